- doc: With installed reference data, the two planted motifs come first.
  job:
    Expression table: {class: File, path: test-data/expression.tsv}
    Organism: simulated
    Known motifs: jaspar:fungi
  outputs:
    New motifs:
      asserts:
        - {that: has_line_matching, expression: '[12]\t\S+\t\w*TTA[CGS]TAA.*'}
        - {that: has_line_matching, expression: '[12]\t\S+\t\w*TGA[CGS]TCA.*'}
    Matches to known motifs:
      asserts:
        - {that: has_text, text: GCN4}
    GO clusters:
      asserts:
        - {that: has_line_matching, expression: 'down_1\tdown\tGO:9000007\t.*'}
    Report:
      asserts:
        - {that: has_size, min: 30K}
