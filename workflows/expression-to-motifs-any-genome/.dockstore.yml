version: 1.2
workflows:
  - name: main
    subclass: Galaxy
    publish: true
    primaryDescriptorPath: /expression-to-motifs-any-genome.ga
    testParameterFiles:
      - /expression-to-motifs-any-genome-tests.yml
    authors:
      - name: The motifgauge developers
