version: 1.2
workflows:
  - name: main
    subclass: Galaxy
    publish: true
    primaryDescriptorPath: /expression-to-motifs.ga
    testParameterFiles:
      - /expression-to-motifs-tests.yml
    authors:
      - name: The motifgauge developers
