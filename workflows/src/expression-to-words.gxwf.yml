class: GalaxyWorkflow
label: Expression table to words (Chen 2004)
doc: >-
  This workflow groups the genes that change in a mutant by Gene Ontology, finds the words that each
  group's promoters share, and tests both steps against random controls, as Chen, Hata and Zhang did.
release: 0.1.0
tags: [transcriptomics, motifs]

inputs:
  Expression table:
    type: data
    doc: One contrast for all measured genes, with fold changes and, if there are any, p-values.
  Genome:
    type: data
    format: [fasta, fasta.gz, twobit]
    doc: The organism's chromosomes.
  Gene annotation:
    type: data
    doc: GTF, GFF3 or BED, with the genome's chromosome names.
  Gene Ontology:
    type: data
    doc: An OBO file, such as go-basic.obo.
  GO annotations:
    type: data
    doc: The organism's GAF file.
  Least fold change:
    type: float
    default: 1.5
    doc: A changed gene rises or falls at least this many times.
  Largest p-value:
    type: float
    default: 0.05
    doc: A changed gene's raw p-value is below this.
  Promoter length:
    type: int
    default: 700
    doc: Bases before the start site.

steps:
  Cut promoters:
    doc: The sequence before each gene, with the gene's other names.
    tool_id: motifgauge_promoters
    in:
      genome_source|genome: Genome
      annotation_source|annotation: Gene annotation
      length: Promoter length
  Select genes:
    doc: Up, down and background genes.
    tool_id: motifgauge_select_genes
    in:
      input|expression: Expression table
      input|min_fold: Least fold change
      input|max_p: Largest p-value
  Cluster by process:
    doc: The biological processes that the changed genes are enriched in.
    tool_id: motifgauge_go_clusters
    in:
      selection: Select genes/out
      categories|ontology: Gene Ontology
      categories|annotations: GO annotations
      promoters_source|promoters: Cut promoters/out
  Search each cluster:
    doc: Each cluster's best two words, against the background genes.
    tool_id: motifgauge_enrich_words
    in:
      promoters_source|promoters: Cut promoters/out
      gene_sets: Cluster by process/out
      selection: Select genes/out
    state:
      extra_outputs: [summary, motifs, sites, site_map]
  Search without clusters:
    doc: The paper's NOGO comparison, on all changed genes, the up genes and the down genes.
    tool_id: motifgauge_enrich_words
    in:
      promoters_source|promoters: Cut promoters/out
      selection: Select genes/out
    state:
      extra_outputs: []
  Shuffle the genes:
    doc: The paper's first control, which counts the clusters that chance gives.
    tool_id: motifgauge_random_controls
    in:
      control|categories|ontology: Gene Ontology
      control|categories|annotations: GO annotations
      control|promoters_source|promoters: Cut promoters/out
      selection: Select genes/out
      results: Cluster by process/summary
    state:
      control: {mode: clusters}
  Draw random sets:
    doc: The paper's second control, which counts the words that chance gives.
    tool_id: motifgauge_random_controls
    in:
      control|promoters_source|promoters: Cut promoters/out
      selection: Select genes/out
      results: Search each cluster/out
    state:
      control: {mode: words}

outputs:
  Selected genes: {outputSource: Select genes/out}
  Volcano plot: {outputSource: Select genes/plot}
  GO clusters: {outputSource: Cluster by process/summary}
  Genes of the GO clusters: {outputSource: Cluster by process/out}
  GO cluster plot: {outputSource: Cluster by process/plot}
  Words by cluster: {outputSource: Search each cluster/out}
  Pooled words: {outputSource: Search each cluster/summary}
  Words as motifs: {outputSource: Search each cluster/motifs}
  Sites: {outputSource: Search each cluster/sites}
  Site map: {outputSource: Search each cluster/site_map}
  Words without clusters: {outputSource: Search without clusters/out}
  Clusters against chance: {outputSource: Shuffle the genes/p_values}
  Cluster control plot: {outputSource: Shuffle the genes/plot}
  Words against chance: {outputSource: Draw random sets/p_values}
  Word control plot: {outputSource: Draw random sets/plot}

report:
  markdown: |
    ## Words

    A word that several clusters of one direction share is the best candidate for the factor's site.

    ```galaxy
    history_dataset_as_table(output="Pooled words", compact=true)
    ```

    ```galaxy
    history_dataset_as_image(output="Site map")
    ```

    ## Changed genes and their processes

    ```galaxy
    history_dataset_as_image(output="Volcano plot")
    ```

    ```galaxy
    history_dataset_as_image(output="GO cluster plot")
    ```

    ## What chance gives

    ```galaxy
    history_dataset_as_image(output="Cluster control plot")
    ```

    ```galaxy
    history_dataset_as_image(output="Word control plot")
    ```
