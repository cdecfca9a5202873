- doc: The direct motif is found falling in the deletion and rising in the overexpression, and recurs.
  job:
    Expression tables:
      class: Collection
      collection_type: list
      elements:
        - {class: File, identifier: deletion, path: test-data/expression.tsv}
        - {class: File, identifier: overexpression, path: test-data/overexpression.tsv}
    Organism: simulated
    Known motifs: jaspar:fungi
  outputs:
    Motifs across experiments:
      asserts:
        - {that: has_line_matching, expression: '\w*TTA[CGS]TAA.*\tdeletion, overexpression'}
    New motifs:
      element_tests:
        deletion:
          asserts:
            - {that: has_line_matching, expression: '[12]\t\S+\t\w*TTA[CGS]TAA.*\tdown\t.*'}
        overexpression:
          asserts:
            - {that: has_line_matching, expression: '[12]\t\S+\t\w*TTA[CGS]TAA.*\tup\t.*'}
