from pathlib import Path

from motifgauge.commands.common import options
from motifgauge.commands.common.step import step
from motifgauge.settings.select_genes import SelectionRule, TableChoice


@step
@options.experiment
@options.settings(SelectionRule, "rule")
@options.settings(TableChoice, "choice")
@options.output("--out", "The selection: each measured gene and its class.")
@options.output("--out-plot", "A volcano plot.")
def select_genes(
    expression_path: Path | None,
    genes_path: Path | None,
    universe_path: Path | None,
    rule: SelectionRule,
    choice: TableChoice,
    seed: int,
    out: Path,
    out_plot: Path | None,
) -> None:
    """Choose up, down and background genes from an expression table.

    Tables from DESeq2, edgeR, limma, Cuffdiff, GEO2R, sleuth and Seurat are recognised, as text or workbook.
    """
    from motifgauge.commands.common.experiment_inputs import load_experiment
    from motifgauge.formats.selection import write_selection

    selection = load_experiment(expression_path, genes_path, universe_path, choice, rule, seed)
    write_selection(selection, out)
    if out_plot:
        from motifgauge.formats.images import write_figure
        from motifgauge.plots.volcano import volcano

        write_figure(volcano(selection), out_plot)
