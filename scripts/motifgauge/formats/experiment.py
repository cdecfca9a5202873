"""Writes a simulated experiment as the files that a laboratory would have, with its truth beside them."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from motifgauge.core.alphabet import decode
from motifgauge.core.experiment import Experiment, Processes, SyntheticGenome
from motifgauge.core.gene_names import GeneNames
from motifgauge.core.gene_sets import GeneSets
from motifgauge.formats.gene_sets import write_gene_sets
from motifgauge.formats.motifs import write_meme
from motifgauge.formats.promoters import write_promoters
from motifgauge.formats.selection import write_selection
from motifgauge.formats.text import create_text
from motifgauge.formats.tsv import write_table

_README = """\
# Simulated data

motifgauge simulated this experiment. Nothing here was measured.

| File | Holds |
|---|---|
| `genome.fa.gz`, `annotation.gff3.gz` | The genome, when the promoters are synthetic |
| `promoters.fa` | The promoters, with the sites planted |
| `expression.tsv` | The factor deleted: direct targets fall, indirect targets rise |
| `overexpression.tsv` | The factor overexpressed: both rise |
| `ontology.obo`, `annotations.gaf`, `processes.gmt` | Processes; each kind of target has its own |
| `profiles.tsv`, `clusters.tsv` | A time course and its co-expression clusters |
| `binding.tsv` | Binding p-values of the direct and the indirect factor |
| `motifs.meme` | The direct and the indirect motif, one for each cluster, and decoys |
| `weak_motif.meme` | A poor description of the first cluster's motif, for refinement |
| `selection.tsv`, `gene_sets.tsv`, `sites.tsv` | The truth: changed genes, targets and planted sites |
"""


def write_experiment(experiment: Experiment, folder: Path) -> None:
    names = experiment.promoters.names
    texts = {
        "README.md": _README.splitlines(),
        "ontology.obo": _obo(experiment.processes),
        "annotations.gaf": _gaf(experiment.processes, names),
        "processes.gmt": _gmt(experiment.processes.gene_sets),
    }
    if genome := experiment.genome:
        texts |= {"genome.fa.gz": _fasta(genome), "annotation.gff3.gz": _gff3(genome, names)}
    for name, lines in texts.items():
        _write_lines(lines, folder / name)
    write_promoters(experiment.promoters, folder / "promoters.fa")
    write_table(experiment.deletion.reset_index(), folder / "expression.tsv")
    write_table(experiment.overexpression.reset_index(), folder / "overexpression.tsv")
    write_table(experiment.profiles.reset_index(), folder / "profiles.tsv")
    write_table(experiment.binding.reset_index(), folder / "binding.tsv")
    write_table(experiment.sites, folder / "sites.tsv")
    write_gene_sets(experiment.clusters, folder / "clusters.tsv")
    write_gene_sets(experiment.targets, folder / "gene_sets.tsv")
    write_selection(experiment.selection, folder / "selection.tsv")
    write_meme(experiment.motifs, folder / "motifs.meme")
    write_meme([experiment.weak_motif], folder / "weak_motif.meme")


def _write_lines(lines: Iterable[str], path: Path) -> None:
    with create_text(path) as file:
        file.writelines(f"{line}\n" for line in lines)


def _fasta(genome: SyntheticGenome) -> Iterator[str]:
    for name, bases in genome.chromosomes.items():
        yield f">{name} simulated"
        sequence = decode(bases)
        yield from (sequence[start : start + 80] for start in range(0, len(sequence), 80))


def _gff3(genome: SyntheticGenome, names: GeneNames) -> Iterator[str]:
    yield "##gff-version 3"
    for name, bases in genome.chromosomes.items():
        yield f"##sequence-region {name} 1 {len(bases)}"
    for gene, (chromosome, start, end, strand) in genome.coding_regions.items():
        features = (
            ("gene", ".", f"ID={gene};Name={names[gene][0]}"),
            ("mRNA", ".", f"ID={gene}_mRNA;Parent={gene}"),
            ("CDS", "0", f"Parent={gene}_mRNA"),
        )
        for kind, phase, attributes in features:
            yield f"{chromosome}\tsimulated\t{kind}\t{start + 1}\t{end}\t.\t{strand}\t{phase}\t{attributes}"


def _obo(processes: Processes) -> Iterator[str]:
    yield from ("format-version: 1.2", "data-version: simulated", "ontology: go")
    for term, name, relation, parent in processes.terms.itertuples(index=False):
        yield from ("", "[Term]", f"id: {term}", f"name: {name}", "namespace: biological_process")
        if parent:
            yield f"is_a: {parent}" if relation == "is_a" else f"relationship: {relation} {parent}"


def _gaf(processes: Processes, names: GeneNames) -> Iterator[str]:
    yield from ("!gaf-version: 2.2", "!generated-by: motifgauge (simulated)")
    for gene, term, evidence in processes.annotations.itertuples(index=False):
        symbol = (*names[gene], gene)[0]
        yield (
            f"SIM\t{gene}\t{symbol}\tinvolved_in\t{term}\tSIM:1\t{evidence}\t\tP\t\t\tgene\t"
            "taxon:32630\t20000101\tSIM\t\t"
        )


def _gmt(gene_sets: GeneSets) -> Iterator[str]:
    return ("\t".join([name, gene_sets.descriptions[name], *genes]) for name, genes in gene_sets.items())
