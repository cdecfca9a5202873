class: GalaxyWorkflow
label: Many expression tables to motifs
doc: >-
  This workflow finds the motifs behind each contrast of a collection, and marks those that recur in
  unrelated experiments as a general response.
release: 0.1.0
tags: [transcriptomics, motifs]

inputs:
  Expression tables:
    type: collection
    collection_type: list
    doc: One table a contrast, each with all measured genes. The elements' names become the experiments' names.
  Related experiments:
    type: data
    optional: true
    doc: An experiment and its group on each line. A motif that recurs only within a group is not general.
  Organism:
    type: string
    restrictOnConnections: true
    doc: Its promoters and GO annotations come from this server, or are downloaded.
  Known motifs:
    type: string
    restrictOnConnections: true
    doc: The JASPAR library that covers the organism.
  Least fold change:
    type: float
    default: 1.5
    doc: A changed gene rises or falls at least this many times.
  Largest p-value:
    type: float
    default: 0.05
    doc: A changed gene's raw p-value is below this.

steps:
  Get reference data:
    doc: The organism's promoters and GO files.
    tool_id: motifgauge_reference
    in:
      organism: Organism
  Analyse each:
    doc: Each contrast is a set of jobs of its own.
    run: {"@import": parts/contrast.gxwf.yml}
    in:
      Expression table: Expression tables
      Promoters: Get reference data/promoters
      Gene Ontology: Get reference data/ontology
      GO annotations: Get reference data/annotations
      Reference notes: Get reference data/notes
      Known motifs: Known motifs
      Least fold change: Least fold change
      Largest p-value: Largest p-value
  Summarise:
    doc: Which motifs recur, and in which experiments.
    tool_id: motifgauge_summarise_experiments
    in:
      results: Analyse each/New motifs
      groups: Related experiments
      library_source|library: Known motifs
    state:
      library_source: {source: bundled}

outputs:
  Motifs across experiments: {outputSource: Summarise/out}
  Experiment plot: {outputSource: Summarise/plot}
  Report: {outputSource: Analyse each/Report}
  Overview: {outputSource: Analyse each/Overview}
  New motifs: {outputSource: Analyse each/New motifs}
  New motifs in MEME format: {outputSource: Analyse each/New motifs in MEME format}
  Likely targets: {outputSource: Analyse each/Likely targets}
  Sites for a genome browser: {outputSource: Analyse each/Sites for a genome browser}
  Site map: {outputSource: Analyse each/Site map}
  Matches to known motifs: {outputSource: Analyse each/Matches to known motifs}
  Known factors: {outputSource: Analyse each/Known factors}
  GO clusters: {outputSource: Analyse each/GO clusters}
  Selected genes: {outputSource: Analyse each/Selected genes}

report:
  markdown: |
    ## Motifs across experiments

    A motif found in unrelated experiments is a general response, and says little about any one factor.
    The collection named Report holds a PDF for each experiment.

    ```galaxy
    history_dataset_as_image(output="Experiment plot")
    ```

    ```galaxy
    history_dataset_as_table(output="Motifs across experiments", compact=true)
    ```
