class: GalaxyWorkflow
label: Analyse one contrast
doc: This workflow takes one contrast and prepared reference data to new motifs, known factors and a report.

inputs:
  Expression table: {type: data, doc: One contrast for all measured genes.}
  Promoters: {type: data, doc: They also link the kinds of gene name.}
  Gene Ontology: {type: data, doc: An OBO file.}
  GO annotations: {type: data, doc: A GAF file.}
  Reference notes: {type: data, doc: Where the promoters came from.}
  Known motifs: {type: string, restrictOnConnections: true, doc: A built-in JASPAR library.}
  Least fold change: {type: float, doc: A changed gene rises or falls at least this many times.}
  Largest p-value: {type: float, doc: A changed gene's raw p-value is below this.}

steps:
  Select genes:
    doc: Up, down and background genes.
    tool_id: motifgauge_select_genes
    in:
      input|expression: Expression table
      input|min_fold: Least fold change
      input|max_p: Largest p-value
    state:
      extra_outputs: [notes]
  Cluster by process:
    doc: The biological processes that the changed genes are enriched in.
    tool_id: motifgauge_go_clusters
    in:
      selection: Select genes/out
      categories|ontology: Gene Ontology
      categories|annotations: GO annotations
      promoters_source|promoters: Promoters
    state:
      extra_outputs: [summary, notes]
  Shuffle the genes:
    doc: Counts the clusters that chance gives.
    tool_id: motifgauge_random_controls
    in:
      control|categories|ontology: Gene Ontology
      control|categories|annotations: GO annotations
      control|promoters_source|promoters: Promoters
      selection: Select genes/out
      results: Cluster by process/summary
    state:
      control: {mode: clusters}
      extra_outputs: [plot, notes]
  Discover motifs:
    doc: New motifs, and the genes that each is likely to regulate.
    tool_id: motifgauge_discover_motifs
    in:
      promoters_source|promoters: Promoters
      selection: Select genes/out
      gene_sets: Cluster by process/out
    state:
      extra_outputs: [motifs, targets, bed, site_map, notes]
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
    doc: The known factors whose motifs best explain the changes.
    tool_id: motifgauge_rank_factors
    in:
      promoters_source|promoters: Promoters
      motifs_source|motifs: Known motifs
      selection: Select genes/out
    state:
      motifs_source: {source: bundled}
      extra_outputs: [motifs, notes]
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
      selection: Select genes/out
      gene_sets: Cluster by process/out
      clusters: Cluster by process/summary
      gene_names: Promoters
      controls_0|rates: Shuffle the genes/out
      controls_0|plot: Shuffle the genes/plot
      step_notes_0|notes: Reference notes
      step_notes_1|notes: Select genes/notes
      step_notes_2|notes: Cluster by process/notes
      step_notes_3|notes: Shuffle the genes/notes
      step_notes_4|notes: Discover motifs/notes
      step_notes_5|notes: Name the motifs/notes
      step_notes_6|notes: Rank factors/notes
    state:
      controls: [{}]
      step_notes: [{}, {}, {}, {}, {}, {}, {}]

outputs:
  Report: {outputSource: Write the report/out}
  Overview: {outputSource: Write the report/overview}
  New motifs: {outputSource: Discover motifs/out}
  New motifs in MEME format: {outputSource: Discover motifs/motifs}
  Likely targets: {outputSource: Discover motifs/targets}
  Sites for a genome browser: {outputSource: Discover motifs/bed}
  Site map: {outputSource: Discover motifs/site_map}
  Matches to known motifs: {outputSource: Name the motifs/out}
  Known factors: {outputSource: Rank factors/out}
  GO clusters: {outputSource: Cluster by process/summary}
  Selected genes: {outputSource: Select genes/out}
