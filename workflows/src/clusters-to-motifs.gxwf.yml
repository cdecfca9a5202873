class: GalaxyWorkflow
label: Gene clusters to motifs
doc: >-
  This workflow finds new motifs and known factors for each of a set of gene clusters, tests a library of
  motifs against all of them, and writes a report.
release: 0.1.0
tags: [transcriptomics, motifs]

inputs:
  Clusters:
    type: data
    doc: A gene and its cluster on each line, or GMT.
  Promoters:
    type: data
    format: [fasta, fasta.gz]
    doc: One sequence a gene, from Cut promoters or Get reference data.
  Known motifs:
    type: string
    restrictOnConnections: true
    doc: The JASPAR library that covers the organism.
  Gene names:
    type: data
    optional: true
    doc: A GTF, GFF or two-column table, if the clusters and the promoters name genes differently.

steps:
  Discover motifs:
    doc: New motifs for each cluster, against all other promoters.
    tool_id: motifgauge_discover_motifs
    in:
      promoters_source|promoters: Promoters
      gene_sets: Clusters
      gene_names: Gene names
    state:
      extra_outputs: [motifs, targets, site_map, notes]
  Name the motifs:
    doc: The known motifs that each new one resembles.
    tool_id: motifgauge_compare_motifs
    in:
      motifs_source|motifs: Discover motifs/motifs
      library_source|library: Known motifs
    state:
      library_source: {source: bundled}
      extra_outputs: [notes]
  Rank factors:
    doc: The known factors whose motifs best explain each cluster.
    tool_id: motifgauge_rank_factors
    in:
      promoters_source|promoters: Promoters
      motifs_source|motifs: Known motifs
      gene_sets: Clusters
      gene_names: Gene names
    state:
      motifs_source: {source: bundled}
      extra_outputs: [motifs, notes]
  Assess known motifs:
    doc: Every known motif against every cluster, without a score threshold.
    tool_id: motifgauge_assess_motifs
    in:
      gene_sets: Clusters
      motifs_source|motifs: Known motifs
      promoters_source|promoters: Promoters
      gene_names: Gene names
    state:
      motifs_source: {source: bundled}
      extra_outputs: [summary, heat_map, notes]
  Permute the clusters:
    doc: Counts the matches that chance gives.
    tool_id: motifgauge_random_controls
    in:
      control|gene_sets: Clusters
      control|motifs_source|motifs: Known motifs
      control|promoters_source|promoters: Promoters
      results: Assess known motifs/summary
      gene_names: Gene names
    state:
      control: {mode: assessment, motifs_source: {source: bundled}}
      extra_outputs: [plot, notes]
  Write the report:
    doc: The answer in plain words, with the evidence and the methods.
    tool_id: motifgauge_report
    in:
      discovered: Discover motifs/out
      discovered_motifs: Discover motifs/motifs
      targets: Discover motifs/targets
      site_map: Discover motifs/site_map
      matches: Name the motifs/out
      ranked: Rank factors/out
      ranked_motifs: Rank factors/motifs
      assessment: Assess known motifs/summary
      gene_sets: Clusters
      gene_names: Promoters
      controls_0|rates: Permute the clusters/out
      controls_0|plot: Permute the clusters/plot
      step_notes_0|notes: Discover motifs/notes
      step_notes_1|notes: Name the motifs/notes
      step_notes_2|notes: Rank factors/notes
      step_notes_3|notes: Assess known motifs/notes
      step_notes_4|notes: Permute the clusters/notes
    state:
      controls: [{}]
      title: Motifs behind the clusters
      step_notes: [{}, {}, {}, {}, {}]

outputs:
  Report: {outputSource: Write the report/out}
  Overview: {outputSource: Write the report/overview}
  New motifs: {outputSource: Discover motifs/out}
  New motifs in MEME format: {outputSource: Discover motifs/motifs}
  Likely targets: {outputSource: Discover motifs/targets}
  Matches to known motifs: {outputSource: Name the motifs/out}
  Known factors: {outputSource: Rank factors/out}
  Known motifs by cluster: {outputSource: Assess known motifs/summary}
  Heat map: {outputSource: Assess known motifs/heat_map}

report:
  markdown: |
    ```galaxy
    history_dataset_as_image(output="Overview")
    ```

    ```galaxy
    history_dataset_link(output="Report", label="Download the report")
    ```

    ## Known motifs by cluster

    ```galaxy
    history_dataset_as_image(output="Heat map")
    ```
