name: motifgauge
owner: motifgauge
type: unrestricted
description: Find and judge transcription-factor motifs from expression data
long_description: |
  From a differential expression table or from gene clusters to promoter motifs: cuts promoters,
  selects genes, groups them by Gene Ontology or by profile, finds new motifs, ranks known factors,
  checks the results against random controls and binding data, and writes a report.
categories:
  - Sequence Analysis
  - Statistics
  - Transcriptomics
  - Data Managers
include:
  - source: tools/*.xml
    strip_components: 1
  - scripts/**
  - test-data/**
  - tool_data/**
  - tool_data_table_conf.xml.*
  - data_manager_conf.xml
  - LICENSE
exclude:
  - scripts/**/__pycache__/*
