version: 1.2
workflows:
  - name: main
    subclass: Galaxy
    publish: true
    primaryDescriptorPath: /many-experiments.ga
    testParameterFiles:
      - /many-experiments-tests.yml
    authors:
      - name: The motifgauge developers
