from pathlib import Path

from motifgauge.commands.common import options, site_outputs
from motifgauge.commands.common.step import step
from motifgauge.settings.enrich_words import WordRule


@step
@options.promoters()
@options.gene_sets()
@options.selection()
@options.gene_names
@options.settings(WordRule, "rule")
@options.output("--out", "Each set's best words, with their counts.")
@options.output("--out-summary", "The words pooled over all sets.")
@options.output("--out-motifs", "The words as motifs, in MEME text.")
@site_outputs.options
def enrich_words(
    promoters_path: Path,
    length: int | None,
    gene_sets_path: Path | None,
    selection_path: Path | None,
    gene_names_path: Path | None,
    rule: WordRule,
    out: Path,
    out_summary: Path | None,
    out_motifs: Path | None,
    site_files: site_outputs.SiteFiles,
) -> None:
    """Find the words enriched in each gene set's promoters.

    The background is the selection's, or else all other promoters. With --selection alone the sets are all
    changed genes, the up genes and the down genes (Chen's NOGO).
    """
    from motifgauge.commands.common.inputs import load_study
    from motifgauge.formats.motifs import write_meme
    from motifgauge.formats.tsv import write_table
    from motifgauge.methods.words import search, summary

    study = load_study(promoters_path, length, selection_path, gene_sets_path, gene_names_path)
    words = search.enrich_words(study, rule)
    write_table(words, out)
    if out_summary:
        write_table(summary.pool_words(words), out_summary)
    if out_motifs:
        write_meme(summary.word_motifs(words), out_motifs)
    if site_files.wanted:
        # Each word's best set comes before any second, so that one word cannot fill the site map.
        best_first = words.sort_values("log10_p", kind="stable")
        best_first = best_first.iloc[best_first.groupby("word").cumcount().argsort(kind="stable")]
        site_files.write(
            summary.word_sites(words, study.promoters),
            summary.word_motifs(words),
            study,
            list(zip(best_first["word"], best_first["set"], strict=True)),
        )
