from motifgauge.cli import main

main(prog_name="motifgauge")
