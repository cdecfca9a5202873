- doc: From the time course alone, the motif planted in cluster 1 is found and recognised as Rap1's.
  job:
    Expression profiles: {class: File, path: test-data/profiles.tsv}
    Number of clusters: 5
    Promoters: {class: File, path: test-data/promoters.fa}
    Known motifs: jaspar:fungi
  outputs:
    New motifs:
      asserts:
        - {that: has_text_matching, expression: 'CCCATAC|GTATGGG'}
    Matches to known motifs:
      asserts:
        - {that: has_text, text: RAP1}
    Report:
      asserts:
        - {that: has_size, min: 30K}
