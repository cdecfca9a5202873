from pathlib import Path

from motifgauge.commands.analyse import analyse
from motifgauge.commands.common import options
from motifgauge.commands.common.step import step
from motifgauge.commands.simulate import simulate


@step
@options.output("--out-dir", "Gets the simulated experiment in input/, and report.html.")
def demo(out_dir: Path, seed: int, threads: int) -> None:
    """Simulate an experiment and analyse it, to show what motifgauge does."""
    files = out_dir / "input"
    simulate.run(out_dir=files, seed=seed, threads=threads)
    analyse.run(
        expression_path=files / "expression.tsv",
        genome_path=files / "genome.fa.gz",
        annotation_path=files / "annotation.gff3.gz",
        ontology_path=files / "ontology.obo",
        annotations_path=files / "annotations.gaf",
        motifs_source=files / "motifs.meme",
        title="A simulated experiment",
        pdf=True,
        out_dir=out_dir,
        seed=seed,
        threads=threads,
    )
