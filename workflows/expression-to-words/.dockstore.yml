version: 1.2
workflows:
  - name: main
    subclass: Galaxy
    publish: true
    primaryDescriptorPath: /expression-to-words.ga
    testParameterFiles:
      - /expression-to-words-tests.yml
    authors:
      - name: The motifgauge developers
