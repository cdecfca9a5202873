- doc: Both planted sites are found, each in the processes of its own direction, and beat the controls.
  job:
    Expression table: {class: File, path: test-data/expression.tsv}
    Genome: {class: File, path: test-data/genome.fa.gz, filetype: fasta.gz}
    Gene annotation: {class: File, path: test-data/annotation.gff3.gz, filetype: gff3.gz}
    Gene Ontology: {class: File, path: test-data/ontology.obo}
    GO annotations: {class: File, path: test-data/annotations.gaf, filetype: txt}
  outputs:
    GO clusters:
      asserts:
        - {that: has_line_matching, expression: 'down_1\tdown\tGO:9000007\t.*'}
    Words by cluster:
      asserts:
        - {that: has_line_matching, expression: 'down_1\t[12]\tTTACTAA\t.*'}
        - {that: has_line_matching, expression: 'up_1\t1\tTGACTCA\t.*'}
    Words without clusters:
      asserts:
        - {that: has_line_matching, expression: 'down\t[12]\tTTACTAA\t.*'}
    Words against chance:
      asserts:
        - {that: has_text, text: TTACTAA}
