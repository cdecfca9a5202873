class: GalaxyWorkflow
label: Expression profiles to motifs
doc: >-
  This workflow clusters genes by their expression across samples, finds new motifs and known factors for
  each cluster, and writes a report.
release: 0.1.0
tags: [transcriptomics, motifs]

inputs:
  Expression profiles:
    type: data
    doc: A table of genes by samples, with log ratios or counts.
  Number of clusters:
    type: int
    default: 30
    doc: For k-means, on the more variable half of the genes.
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
    doc: A GTF, GFF or two-column table, if the profiles and the promoters name genes differently.

steps:
  Cluster the profiles:
    doc: Groups the genes that vary most.
    tool_id: motifgauge_cluster_profiles
    in:
      profiles: Expression profiles
      clusters: Number of clusters
      promoters: Promoters
      gene_names: Gene names
  Analyse:
    doc: From the clusters to new motifs, known factors and the report.
    run: {"@import": clusters-to-motifs.gxwf.yml}
    in:
      Clusters: Cluster the profiles/out
      Promoters: Promoters
      Known motifs: Known motifs
      Gene names: Gene names

outputs:
  Clusters: {outputSource: Cluster the profiles/out}
  Mean profiles: {outputSource: Cluster the profiles/plot}
  Report: {outputSource: Analyse/Report}
  Overview: {outputSource: Analyse/Overview}
  New motifs: {outputSource: Analyse/New motifs}
  New motifs in MEME format: {outputSource: Analyse/New motifs in MEME format}
  Likely targets: {outputSource: Analyse/Likely targets}
  Matches to known motifs: {outputSource: Analyse/Matches to known motifs}
  Known factors: {outputSource: Analyse/Known factors}
  Known motifs by cluster: {outputSource: Analyse/Known motifs by cluster}
  Heat map: {outputSource: Analyse/Heat map}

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

    ## The clusters

    ```galaxy
    history_dataset_as_image(output="Mean profiles")
    ```
