- doc: Each cluster is explained by the motif planted in it, and the genes left out are assessed too.
  job:
    Clusters: {class: File, path: test-data/clusters.tsv}
    Expression profiles: {class: File, path: test-data/profiles.tsv}
    Promoters: {class: File, path: test-data/promoters.fa}
    Motifs: {class: File, path: test-data/motifs.meme, filetype: txt}
  outputs:
    Clusters explained:
      asserts:
        - {that: has_n_lines, n: 6}
        - {that: has_line_matching, expression: '([1-5])\t.*\tC\1\t.*', n: 5}
    Motifs against chance:
      asserts:
        - {that: has_n_lines, n: 51}
    Motifs by cluster in the secondary set:
      asserts:
        - {that: has_n_lines, n: 51}
