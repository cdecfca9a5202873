from dataclasses import replace
from functools import partial
from pathlib import Path

from motifgauge.commands.common import motif_inputs, options, site_outputs
from motifgauge.commands.common.step import step
from motifgauge.settings.scan_motifs import BackgroundRule, ScanRule


@step
@motif_inputs.option()
@options.promoters()
@options.gene_sets()
@options.selection()
@options.gene_names
@options.settings(ScanRule, "rule")
@options.settings(BackgroundRule, "background")
@options.output("--out", "Each gene's score for each motif.")
@site_outputs.options
def scan_motifs(
    motifs_source: motif_inputs.MotifSource,
    promoters_path: Path,
    length: int | None,
    gene_sets_path: Path | None,
    selection_path: Path | None,
    gene_names_path: Path | None,
    rule: ScanRule,
    background: BackgroundRule,
    out: Path,
    site_files: site_outputs.SiteFiles,
    threads: int,
) -> None:
    """Score every promoter for every motif, on both strands, and list sites.

    --gene-sets and --selection serve only the site map and the site tests.
    """
    import pandas as pd

    from motifgauge.commands.common.inputs import load_promoters, load_study
    from motifgauge.core.study import Study
    from motifgauge.formats.bed import write_bed
    from motifgauge.formats.scan_results import write_scores, write_sites
    from motifgauge.methods.scanning import notes, scanner

    motifs, promoters = motif_inputs.load_motifs(motifs_source), load_promoters(promoters_path, length)
    shares = scanner.state_background(promoters, background.shares)
    search = (
        partial(scanner.site_blocks, p_value=rule.site_p) if rule.sites == "all" else scanner.best_site_blocks
    )
    sites_in = partial(search, motifs, background=shares, threads=threads)
    if site_files.wanted and rule.sites == "all":
        notes.note_unreachable(motifs, shares, rule.site_p)

    # A library's sites can outgrow memory, so they are written as they are found.
    scan = sites_in(promoters) if site_files.out_sites or site_files.out_bed else None
    if scan and site_files.out_sites:
        write_sites(scan, promoters, site_files.out_sites, threads)
    if scan and site_files.out_bed:
        write_bed(scan, promoters, site_files.out_bed, threads)

    if rule.score == "affinity":
        scores = scanner.total_affinity(motifs, promoters, shares, threads=threads)
    else:
        scores = (
            scan.best_scores() if scan else scanner.best_scores(motifs, promoters, shares, threads=threads)
        )
    notes.note_scores(scores)
    write_scores(scores, out, threads)

    if site_files.out_site_map or site_files.out_site_tests:
        study = Study(promoters, None, None)
        if selection_path or gene_sets_path:
            study = load_study(promoters_path, length, selection_path, gene_sets_path, gene_names_path)
        sites = pd.concat(sites_in(study.promoters), ignore_index=True)
        replace(site_files, out_sites=None, out_bed=None).write(sites, motifs, study)
