class: GalaxyWorkflow
label: Expression table to motifs
doc: >-
  This workflow finds the motifs behind a change in expression, names the factors that may bind them,
  lists their likely targets and writes a report. It needs only the table and the organism.
release: 0.1.0
tags: [transcriptomics, motifs]

inputs:
  Expression table:
    type: data
    doc: One contrast for all measured genes, not only the significant ones, as DESeq2, edgeR or limma gives it.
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
  Analyse:
    doc: From the table to new motifs, known factors and the report.
    run: {"@import": parts/contrast.gxwf.yml}
    in:
      Expression table: Expression table
      Promoters: Get reference data/promoters
      Gene Ontology: Get reference data/ontology
      GO annotations: Get reference data/annotations
      Reference notes: Get reference data/notes
      Known motifs: Known motifs
      Least fold change: Least fold change
      Largest p-value: Largest p-value

outputs:
  Report: {outputSource: Analyse/Report}
  Overview: {outputSource: Analyse/Overview}
  New motifs: {outputSource: Analyse/New motifs}
  New motifs in MEME format: {outputSource: Analyse/New motifs in MEME format}
  Likely targets: {outputSource: Analyse/Likely targets}
  Sites for a genome browser: {outputSource: Analyse/Sites for a genome browser}
  Site map: {outputSource: Analyse/Site map}
  Matches to known motifs: {outputSource: Analyse/Matches to known motifs}
  Known factors: {outputSource: Analyse/Known factors}
  GO clusters: {outputSource: Analyse/GO clusters}
  Selected genes: {outputSource: Analyse/Selected genes}

report:
  markdown: |
    ```galaxy
    history_dataset_as_image(output="Overview")
    ```

    The dataset named Report is a PDF with the evidence, the controls and a methods paragraph.

    ```galaxy
    history_dataset_link(output="Report", label="Download the report")
    ```

    ## Where the sites lie

    ```galaxy
    history_dataset_as_image(output="Site map")
    ```
