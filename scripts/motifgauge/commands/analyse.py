import logging
from pathlib import Path
from typing import Any

import click

from motifgauge.commands.common import motif_inputs, options
from motifgauge.commands.common.step import Step, step
from motifgauge.commands.compare_motifs import compare_motifs
from motifgauge.commands.discover_motifs import discover_motifs
from motifgauge.commands.go_clusters import go_clusters
from motifgauge.commands.promoters import promoters
from motifgauge.commands.random_controls import random_controls
from motifgauge.commands.rank_factors import rank_factors
from motifgauge.commands.report import report
from motifgauge.commands.select_genes import select_genes
from motifgauge.errors import InputError
from motifgauge.settings.go_clusters import AnnotationRule, ClusterRule
from motifgauge.settings.report import ReportRule
from motifgauge.settings.select_genes import SelectionRule, TableChoice

log = logging.getLogger(__name__)


class Chain:
    """Runs steps with the options given to `analyse`, and gathers their files for the report."""

    def __init__(self, shared: dict[str, Any], folder: Path) -> None:
        self.shared, self.folder = shared, folder
        self.notes: list[Path] = []
        (folder / "notes").mkdir()

    def run(self, command: Step, outputs: dict[str, str], **inputs: Any) -> list[Path]:
        """The paths of `outputs`, which names each output option's file."""
        log.info(f"\n{command.name}")
        paths = {option: self.folder / name for option, name in outputs.items()}
        self.notes.append(self.folder / "notes" / f"{command.name}.tsv")
        command.run(**self.shared | inputs | paths | {"out_notes": self.notes[-1]})
        return list(paths.values())


@step
@options.experiment
@options.promoters(required=False)
@options.input_file("--genome", "Instead of --promoters: a genome to cut them from.")
@options.input_file("--annotation", "The genome's genes, as GTF, GFF3 or BED.")
@options.categories
@motif_inputs.option(help="The known factors.", required=False)
@options.gene_names
@options.settings(SelectionRule, "selection_rule")
@options.settings(TableChoice, "choice")
@options.settings(ClusterRule, "cluster_rule")
@options.settings(AnnotationRule, "annotation_rule")
@options.settings(ReportRule, "report_rule", without=("format",))
@click.option("--pdf", is_flag=True, help="Write report.pdf beside report.html.")
@options.output(
    "--out-dir", "Gets report.html and every step's tables.", varying=("report.pdf", "notes/*.tsv")
)
def analyse(values: dict[str, Any], out_dir: Path) -> None:
    """From an expression table to new motifs, known factors and a report.

    This is the main workflow in one process: select-genes, go-clusters with its control, discover-motifs,
    compare-motifs, rank-factors and report. Without GO files or --motifs, those steps are left out.
    """
    promoters_given, to_cut = values["promoters_path"], values["annotation_path"]
    if (promoters_given and (to_cut or values["genome_path"])) or not (promoters_given or to_cut):
        raise InputError("Give either --promoters, or --genome with --annotation.")
    chain = Chain(dict(values), out_dir)
    [chain.shared["selection_path"]] = chain.run(select_genes, {"out": "selection.tsv"})
    chain.shared |= {"expression_path": None, "genes_path": None, "universe_path": None}
    if to_cut:
        [chain.shared["promoters_path"]] = chain.run(promoters, {"out": "promoters.fa"})
    chain.shared["gene_names_path"] = values["gene_names_path"] or chain.shared["promoters_path"]
    found = _clusters(chain) if any(values[f"{n}_path"] for n in ("ontology", "annotations", "gmt")) else {}
    found |= _new_motifs(chain, found.get("gene_sets_path"))
    if values["motifs_source"]:
        found |= _known_factors(chain, found["discovered_motifs_path"])
    else:
        log.info(
            "\nKnown factors were not looked at; for those, give a library such as --motifs jaspar:fungi."
        )
    outputs = {"out": "report.pdf", "out_html": "report.html"} if values["pdf"] else {"out": "report.html"}
    chain.run(report, outputs, step_notes_paths=tuple(chain.notes), **found)


def _clusters(chain: Chain) -> dict[str, Any]:
    gene_sets, summary = chain.run(go_clusters, {"out": "gene_sets.tsv", "out_summary": "go_clusters.tsv"})
    outputs = {"out": "control.tsv", "out_p_values": "control_p_values.tsv"}
    control, _ = chain.run(random_controls, outputs, results_path=summary, motifs_source=None)
    return {"gene_sets_path": gene_sets, "clusters_path": summary, "controls_paths": (control,)}


def _new_motifs(chain: Chain, gene_sets: Path | None) -> dict[str, Any]:
    outputs = {
        "out": "discovered.tsv",
        "out_motifs": "discovered.meme",
        "out_targets": "targets.tsv",
        "out_site_map": "site_map.png",
    }
    paths = chain.run(discover_motifs, outputs, gene_sets_path=gene_sets)
    names = ("discovered_path", "discovered_motifs_path", "targets_path", "site_map_path")
    return dict(zip(names, paths, strict=True))


def _known_factors(chain: Chain, discovered: Path) -> dict[str, Any]:
    sources = {"motifs_source": discovered, "library_source": chain.shared["motifs_source"]}
    [matches] = chain.run(compare_motifs, {"out": "matches.tsv"}, promoters_path=None, **sources)
    outputs = {"out": "factors.tsv", "out_motifs": "factors.meme", "out_targets": "factor_targets.tsv"}
    ranked, motifs, _ = chain.run(rank_factors, outputs)
    return {"matches_path": matches, "ranked_path": ranked, "ranked_motifs_path": motifs}
