version: 1.2
workflows:
  - name: main
    subclass: Galaxy
    publish: true
    primaryDescriptorPath: /assess-refine-compare.ga
    testParameterFiles:
      - /assess-refine-compare-tests.yml
    authors:
      - name: The motifgauge developers
