version: 1.2
workflows:
  - name: main
    subclass: Galaxy
    publish: true
    primaryDescriptorPath: /assess-clusters.ga
    testParameterFiles:
      - /assess-clusters-tests.yml
    authors:
      - name: The motifgauge developers
