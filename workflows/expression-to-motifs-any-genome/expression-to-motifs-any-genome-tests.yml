- doc: From a genome and its annotation, the two planted motifs come first.
  job:
    Expression table: {class: File, path: test-data/expression.tsv}
    Genome: {class: File, path: test-data/genome.fa.gz, filetype: fasta.gz}
    Gene annotation: {class: File, path: test-data/annotation.gff3.gz, filetype: gff3.gz}
    Gene Ontology: {class: File, path: test-data/ontology.obo}
    GO annotations: {class: File, path: test-data/annotations.gaf, filetype: txt}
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
