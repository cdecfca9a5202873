version: 1.2
workflows:
  - name: main
    subclass: Galaxy
    publish: true
    primaryDescriptorPath: /profiles-to-motifs.ga
    testParameterFiles:
      - /profiles-to-motifs-tests.yml
    authors:
      - name: The motifgauge developers
