- doc: The motif planted in cluster 1 is found anew, and is recognised as Rap1's.
  job:
    Clusters: {class: File, path: test-data/clusters.tsv}
    Promoters: {class: File, path: test-data/promoters.fa}
    Known motifs: jaspar:fungi
  outputs:
    New motifs:
      asserts:
        - {that: has_text_matching, expression: 'CCCATAC|GTATGGG'}
    Matches to known motifs:
      asserts:
        - {that: has_text, text: RAP1}
    Known factors:
      asserts:
        - {that: has_line_matching, expression: '1\t\S+\tRAP1\t.*'}
    Report:
      asserts:
        - {that: has_size, min: 30K}
