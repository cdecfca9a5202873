from pathlib import Path
from typing import Any

from motifgauge.commands.common import options
from motifgauge.commands.common.step import step
from motifgauge.settings import flag_of
from motifgauge.settings.report import ReportRule

_ONE_FILE = {
    "discovered": "The table from discover-motifs.",
    "discovered_motifs": "Its matrices, for the logos.",
    "targets": "Its targets, for the view of clusters by motifs.",
    "site_map": "A site map, as PNG.",
    "matches": "The table from compare-motifs, for the new motifs against a library.",
    "ranked": "The table from rank-factors.",
    "ranked_motifs": "Its matrices, for the logos.",
    "words": "The words from enrich-words.",
    "assessment": "The summary from assess-motifs.",
    "selection": "The table from select-genes.",
    "gene_sets": "The GO clusters or co-expression clusters.",
    "clusters": "The summary from go-clusters.",
}
_SEVERAL_FILES = {
    "controls": "A table from random-controls; may be repeated.",
    "control_plots": "Its plot, as PNG; may be repeated.",
    "step_notes": "A step's --out-notes, for the methods and what was dropped; may be repeated.",
}


@step
@options.together(*(options.input_file(flag_of(name), help) for name, help in _ONE_FILE.items()))
@options.together(
    *(options.input_file(flag_of(n), help, multiple=True) for n, help in _SEVERAL_FILES.items())
)
@options.gene_names
@options.settings(ReportRule, "rule")
@options.output("--out", "The report.")
@options.output("--out-html", "The report as a web page too, when --out is a PDF.")
@options.output("--out-overview", "The answer and its motifs as one picture.")
def report(
    values: dict[str, Any],
    gene_names_path: Path | None,
    rule: ReportRule,
    out: Path,
    out_html: Path | None,
    out_overview: Path | None,
) -> None:
    """Write the other steps' results as one document that opens with the answer."""
    from motifgauge.commands.common.inputs import load_gene_names
    from motifgauge.report.html import render_html
    from motifgauge.report.results import Results
    from motifgauge.report.sections import blocks

    files = {name: [path] for name in _ONE_FILE if (path := values[f"{name}_path"])}
    files |= {name: list(values[f"{name}_paths"]) for name in _SEVERAL_FILES}
    title = rule.title[:200]
    content = blocks(Results.read(files, rule.max_q, load_gene_names(gene_names_path) or {}))
    if rule.format == "pdf" or (rule.format == "auto" and out.suffix.lower() == ".pdf"):
        from motifgauge.report.pdf import render_pdf

        out.write_bytes(render_pdf(title, content))
    else:
        out.write_bytes(render_html(title, content))
    if out_html:
        out_html.write_bytes(render_html(title, content))
    if out_overview:
        from motifgauge.formats.images import write_figure
        from motifgauge.report.overview import overview

        write_figure(overview(content), out_overview)
