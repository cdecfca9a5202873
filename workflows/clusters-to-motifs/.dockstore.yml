version: 1.2
workflows:
  - name: main
    subclass: Galaxy
    publish: true
    primaryDescriptorPath: /clusters-to-motifs.ga
    testParameterFiles:
      - /clusters-to-motifs-tests.yml
    authors:
      - name: The motifgauge developers
