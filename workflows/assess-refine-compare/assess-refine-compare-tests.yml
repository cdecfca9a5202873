- doc: A poor description of cluster 1's motif becomes the planted one, which resembles Rap1's.
  job:
    Clusters: {class: File, path: test-data/clusters.tsv}
    Promoters: {class: File, path: test-data/promoters.fa}
    Motifs: {class: File, path: test-data/weak_motif.meme, filetype: txt}
    Motif to refine: W1
    Cluster to refine on: "1"
    Known motifs: jaspar:fungi
  outputs:
    Motifs by cluster:
      asserts:
        - {that: has_n_lines, n: 6}
    Refinement stages:
      asserts:
        - {that: has_line_matching, expression: 'returned\t\w*ACACCCATACAT\w*\t.*'}
    Matches to known motifs:
      asserts:
        - {that: has_line_matching, expression: 'W1_refined\t.*\tRAP1\t.*'}
