class: GalaxyWorkflow
label: Assess, refine and compare a motif
doc: >-
  This workflow tests motifs against gene clusters, improves one of them on one cluster, judges the
  improvement on genes that it was not built from, and looks the result up among known motifs.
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
  Motifs:
    type: data
    doc: A motif file in any common format.
  Motif to refine:
    type: string
    doc: Its id or name in that file.
  Cluster to refine on:
    type: string
    doc: One cluster, or several merged as in 7+11+14.
  Known motifs:
    type: string
    restrictOnConnections: true
    doc: The JASPAR library in which to look the result up.
  Promoter length:
    type: int
    default: 600
    doc: Bases to search before the start site.
  Gene names:
    type: data
    optional: true
    doc: A GTF, GFF or two-column table, if the clusters and the promoters name genes differently.

steps:
  Assess the motifs:
    doc: Every motif against every cluster.
    tool_id: motifgauge_assess_motifs
    in:
      gene_sets: Clusters
      motifs_source|motifs: Motifs
      promoters_source|promoters: Promoters
      length: Promoter length
      gene_names: Gene names
  Refine the motif:
    doc: Rebuilds the motif from the cluster's matches, with cross-validation.
    tool_id: motifgauge_refine_motif
    in:
      motifs_source|motifs: Motifs
      motif: Motif to refine
      promoters_source|promoters: Promoters
      length: Promoter length
      gene_sets: Clusters
      set: Cluster to refine on
      gene_names: Gene names
    state:
      extra_outputs: [motifs, plot]
  Compare the result:
    doc: The known motifs that the refined one resembles, and how far they pick the same genes.
    tool_id: motifgauge_compare_motifs
    in:
      motifs_source|motifs: Refine the motif/motifs
      library_source|library: Known motifs
      promoters_source|promoters: Promoters
      length: Promoter length
    state:
      library_source: {source: bundled}
      promoters_source: {source: history}

outputs:
  Motifs by cluster: {outputSource: Assess the motifs/summary}
  Heat map: {outputSource: Assess the motifs/heat_map}
  Refinement stages: {outputSource: Refine the motif/out}
  Refinement plot: {outputSource: Refine the motif/plot}
  Refined motif: {outputSource: Refine the motif/motifs}
  Matches to known motifs: {outputSource: Compare the result/out}
  Aligned logos: {outputSource: Compare the result/plot}

report:
  markdown: |
    ## The motifs as given

    ```galaxy
    history_dataset_as_image(output="Heat map")
    ```

    ## Refinement

    Judge it by the held-out p-value. The other is circular: it improves on random genes too.

    ```galaxy
    history_dataset_as_image(output="Refinement plot")
    ```

    ## Known motifs that resemble the result

    ```galaxy
    history_dataset_as_image(output="Aligned logos")
    ```
