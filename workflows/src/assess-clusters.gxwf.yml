class: GalaxyWorkflow
label: Assess clusters and motifs (Jakt 2001)
doc: >-
  This workflow tests every motif against every gene cluster without a score threshold, and repeats the
  test on the genes that the clustering left out, as Jakt, Cao, Cheah and Smith did.
release: 0.1.0
tags: [transcriptomics, motifs]

inputs:
  Clusters:
    type: data
    doc: A gene and its cluster on each line.
  Expression profiles:
    type: data
    doc: A table of genes by samples that also holds the genes which were not clustered.
  Profile columns:
    type: string
    optional: true
    doc: The samples that the clusters were made from, such as cdc28_*. Leave empty for all.
  Promoters:
    type: data
    format: [fasta, fasta.gz]
    doc: One sequence a gene, from Cut promoters or Get reference data.
  Motifs:
    type: data
    doc: A motif file in any common format. Edit motifs gives a JASPAR library as a file.
  Promoter length:
    type: int
    default: 600
    doc: Bases to search before the start site.
  Gene names:
    type: data
    optional: true
    doc: A GTF, GFF or two-column table, if the clusters and the promoters name genes differently.

steps:
  Build the secondary set:
    doc: Each gene that was left out joins the cluster with the nearest mean profile.
    tool_id: motifgauge_cluster_profiles
    in:
      profiles: Expression profiles
      columns: Profile columns
      gene_sets: Clusters
      promoters: Promoters
      gene_names: Gene names
    state:
      extra_outputs: [plot, secondary]
  Assess the clusters:
    doc: Every motif against every cluster, at each sample size.
    tool_id: motifgauge_assess_motifs
    in:
      gene_sets: Clusters
      motifs_source|motifs: Motifs
      promoters_source|promoters: Promoters
      length: Promoter length
      profiles: Expression profiles
      columns: Profile columns
      gene_names: Gene names
    state:
      extra_outputs: [summary, heat_map, plot, clusters, pairs]
  Permute the clusters:
    doc: Counts the matches that chance gives.
    tool_id: motifgauge_random_controls
    in:
      control|gene_sets: Clusters
      control|motifs_source|motifs: Motifs
      control|promoters_source|promoters: Promoters
      control|length: Promoter length
      results: Assess the clusters/summary
      gene_names: Gene names
    state:
      control: {mode: assessment}
  Assess the secondary set:
    doc: A motif that is enriched here too shows that the filter threw regulated genes away.
    tool_id: motifgauge_assess_motifs
    in:
      gene_sets: Build the secondary set/secondary
      motifs_source|motifs: Motifs
      promoters_source|promoters: Promoters
      length: Promoter length
      gene_names: Gene names
    state:
      advanced: {population: sets}

outputs:
  Motifs by cluster: {outputSource: Assess the clusters/summary}
  Every test: {outputSource: Assess the clusters/out}
  Heat map: {outputSource: Assess the clusters/heat_map}
  Sample size plot: {outputSource: Assess the clusters/plot}
  Clusters explained: {outputSource: Assess the clusters/clusters}
  Clusters that may be one: {outputSource: Assess the clusters/pairs}
  Motifs against chance: {outputSource: Permute the clusters/p_values}
  Control plot: {outputSource: Permute the clusters/plot}
  Mean profiles: {outputSource: Build the secondary set/plot}
  Secondary set: {outputSource: Build the secondary set/secondary}
  Motifs by cluster in the secondary set: {outputSource: Assess the secondary set/summary}
  Heat map of the secondary set: {outputSource: Assess the secondary set/heat_map}

report:
  markdown: |
    ## Which motifs explain which clusters

    ```galaxy
    history_dataset_as_image(output="Heat map")
    ```

    ```galaxy
    history_dataset_as_image(output="Sample size plot")
    ```

    ## What chance gives

    ```galaxy
    history_dataset_as_image(output="Control plot")
    ```

    ## The clusters

    ```galaxy
    history_dataset_as_image(output="Mean profiles")
    ```

    ```galaxy
    history_dataset_as_table(output="Clusters explained", compact=true)
    ```

    ## The genes that were left out

    A motif that is enriched here too shows that the filter before clustering threw regulated genes away.

    ```galaxy
    history_dataset_as_image(output="Heat map of the secondary set")
    ```
