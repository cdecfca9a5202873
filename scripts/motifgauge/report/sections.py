"""The report's content, from the answer down to the methods."""

from collections.abc import Iterator

import pandas as pd

from motifgauge.errors import counted
from motifgauge.plots.style import ACCENT, CLASS_COLOURS, shortened
from motifgauge.plots.volcano import volcano
from motifgauge.report import provenance
from motifgauge.report.answer import answer
from motifgauge.report.blocks import Block, Card, Cell, Heading, Paragraph, Picture, Table
from motifgauge.report.results import Results
from motifgauge.report.wording import carriers, count_cell, genes_of, listed, q_cell, q_is, signed

MOST_CARDS = 6
_MOST_ROWS, _MOST_SETS, _MOST_CLUSTERS = 25, 50, 15
_RUNNERS_UP = 5
_PAGE_WIDTH = 7.0


def blocks(results: Results) -> list[Block]:
    sections = (
        _new_motifs, _site_map, _known_factors, _words, _assessment, _selection, _clusters, _controls,
        provenance.messages, provenance.methods,
    )  # fmt: skip
    return [answer(results), *(block for section in sections for block in section(results))]


def _shown(table: pd.DataFrame, results: Results) -> Iterator[pd.Series]:
    """The significant rows, and a few runners-up."""
    doubtful = table["q_value"] > results.max_q
    chosen = table[~doubtful | (doubtful.cumsum() <= _RUNNERS_UP)]
    best = chosen.nsmallest(_MOST_ROWS, "q_value").index
    return (row for label, row in chosen.iterrows() if label in best)


def _new_motifs(results: Results) -> Iterator[Block]:
    if results.discovered is None or results.discovered.empty:
        return
    yield Heading("New motifs")
    yield Paragraph(
        "Found in the promoters alone, with no library. A q-value is the share of false finds to expect "
        "among results this strong, allowing for the whole search.",
        small=True,
    )
    carded = results.significant(results.discovered)[:MOST_CARDS]
    yield from (_card(row, results) for row in carded)
    rest = results.discovered.drop([row.name for row in carded])
    if len(rest):
        yield Paragraph(
            f"Only those with q ≤ {results.max_q:g}, in bold, are findings.", lead="Further candidates."
        )
        rows: list[list[str | Cell | Picture]] = [
            [
                count_cell(row["rank"]),
                Picture.logo(results.logo_of(row, results.discovered_motifs), 1.2),
                row["consensus"],
                genes_of(row, results.is_list),
                listed(results.known_as(row["motif"])[:3]),
                q_cell(row["q_value"], results.max_q),
            ]
            for row in _shown(rest, results)
        ]
        yield Table(["Rank", "Logo", "Consensus", "In the", "Resembles", "q"], [1, 3, 3.4, 3.6, 3, 1.5], rows)


def _card(row: pd.Series, results: Results) -> Card:
    targets = results.symbols(row["best_targets"].split(", ")) if row["best_targets"] else []
    more = row["targets"] - len(targets)
    facts = {
        "Found in": carriers(row, results.is_list),
        "Resembles": listed(results.known_as(row["motif"]))
        or ("" if results.matches is None else "no motif in the library"),
        "Processes": row["processes"],
        "Likely targets": ", ".join(targets) + (f" and {more:,} more" if more > 0 else ""),
        "Median site": f"{signed(row['median_position'], 0)} from the start"
        if row["genes_with_site"]
        else "",
    }
    return Card(
        title=f"{row['rank']}. {row['consensus']}",
        badge=f"{'list' if results.is_list else row['direction'] or shortened(row['set'], 16)}, "
        f"{q_is(row['q_value'])}",
        colour=ACCENT if results.is_list else CLASS_COLOURS.get(row["direction"], ACCENT),
        logo=Picture.logo(results.logo_of(row, results.discovered_motifs), 2.3),
        facts={name: text for name, text in facts.items() if text},
    )


def _site_map(results: Results) -> Iterator[Block]:
    if results.site_map and (results.significant(results.discovered) or results.significant(results.words)):
        yield Heading("Where the sites lie")
        yield Picture(results.site_map, _PAGE_WIDTH, "Site map")


def _known_factors(results: Results) -> Iterator[Block]:
    if results.ranked is None or results.ranked.empty:
        return
    yield Heading("Known factors")
    yield Paragraph(
        "Factors with nearly the same motif form a family, and sequence cannot tell them apart. A member "
        "whose own gene changed is the likelier cause.",
        small=True,
    )
    rows: list[list[str | Cell | Picture]] = [
        [
            listed(row["factors"].split(", "), 5),
            Picture.logo(results.logo_of(row, results.ranked_motifs), 1.2),
            genes_of(row, results.is_list),
            count_cell(row["targets"]),
            f"{row['changed_factor']} {signed(row['factor_log2_fold_change'], 1)}"
            if row["changed_factor"]
            else "",
            q_cell(row["q_value"], results.max_q),
        ]
        for row in _shown(results.ranked, results)
    ]
    yield Table(
        ["Family", "Logo", "Explains the", "Targets", "Own change", "q"], [4, 3, 3.6, 1.5, 2.2, 1.5], rows
    )


def _words(results: Results) -> Iterator[Block]:
    if results.words is None or results.words.empty:
        return
    yield Heading("Words")
    yield Paragraph("Each word in its best set. p is the paper's test; judge by q.", small=True)
    sets = results.words["word"].value_counts()
    rows = [
        [
            row["word"],
            _described(row["set"], results),
            Cell(f"{row['genes_with_word']:,} of {row['genes']:,}", row["genes_with_word"] / row["genes"]),
            count_cell(sets[row["word"]]),
            q_cell(row["p_value"]),
            q_cell(row["q_value"], results.max_q),
        ]
        for row in _shown(results.words.sort_values(["q_value", "p_value"]).drop_duplicates("word"), results)
    ]
    yield Table(["Word", "Best set", "Promoters", "Sets", "p", "q"], [2, 6, 2, 1, 1.5, 1.5], rows)


def _described(name: str, results: Results) -> str:
    description = results.gene_sets.descriptions.get(name) if results.gene_sets else None
    return f"{description} ({name})" if description else name


def _assessment(results: Results) -> Iterator[Block]:
    if results.assessment is not None and len(results.assessment):
        from motifgauge.plots.assessment import plot_heat_map

        yield Heading("Gene sets and known motifs")
        yield Picture.of(plot_heat_map(results.assessment), "Heat map of motifs by gene sets")


def _selection(results: Results) -> Iterator[Block]:
    if results.selection is None:
        return
    yield Heading("The genes")
    up, down = (len(results.selection.genes(name)) for name in ("up", "down"))
    among = (
        f"{len(results.selection.table):,} measured genes" if results.selection.has_universe else "all genes"
    )
    if results.is_list:
        yield Paragraph(f"A list of {up:,} genes was compared with {among}.")
    else:
        yield Paragraph(f"Among {among}, {up:,} went up and {down:,} went down.")
    if results.selection.table["log2_fold_change"].notna().any():
        yield Picture.of(volcano(results.selection, height=3), "Volcano plot")


def _clusters(results: Results) -> Iterator[Block]:
    """Clusters by motifs. It shows shares and no test, since the motifs were found in these very genes."""
    if results.clusters is not None and results.clusters.empty:
        yield from (Heading("Clusters"), Paragraph("No process is enriched among the changed genes."))
    if not results.gene_sets:
        return
    motifs = results.significant(results.discovered)[:MOST_CARDS] if results.targets is not None else []
    if not motifs and results.clusters is None:
        return
    names = _distinct_clusters(results)
    yield Heading("Clusters and motifs" if motifs else "Clusters")
    yield Paragraph(
        ("Under each motif: the share of the cluster's genes that are its likely targets. " if motifs else "")
        + f"Shown: {len(names)} of {counted(len(results.gene_sets), 'cluster')}.",
        small=True,
    )
    likely = results.targets.query("probability >= 0.5") if results.targets is not None else None
    targets = [set(likely["gene"][likely["motif"] == row["motif"]]) for row in motifs if likely is not None]
    ids = results.ids(results.gene_sets.genes)
    tests = results.clusters.set_index("set")["q_value"] if results.clusters is not None else None
    rows: list[list[str | Cell | Picture]] = []
    for name in names:
        genes = {ids[gene] for gene in results.gene_sets[name]}
        shares = [len(genes & own) / max(len(genes), 1) for own in targets]
        tested = [] if tests is None else [q_cell(tests[name])]
        cells = [Cell(f"{share:.0%}" if share else "", share, shade=share) for share in shares]
        rows.append([_described(name, results), count_cell(len(genes)), *tested, *cells])
    columns = ["Cluster", "Genes", *([] if tests is None else ["q"])]
    widths = [8, 2.4, 2.6][: len(columns)] + [3.4] * len(motifs)
    yield Table([*columns, *(shortened(row["consensus"], 11) for row in motifs)], widths, rows)


def _distinct_clusters(results: Results) -> list[str]:
    """The best clusters, without those that only repeat another's genes."""
    assert results.gene_sets is not None
    if results.clusters is None:
        return list(results.gene_sets)[:_MOST_SETS]
    first_with: dict[tuple[str, ...], str] = {}
    for name in results.clusters.sort_values("p_value", kind="stable")["set"]:
        if name in results.gene_sets:
            first_with.setdefault(results.gene_sets[name], name)
    return list(first_with.values())[:_MOST_CLUSTERS]


def _controls(results: Results) -> Iterator[Block]:
    if not results.controls:
        return
    yield Heading("Controls")
    yield Paragraph("What the same steps find in random data.", small=True)
    rows: list[list[str | Cell | Picture]] = [
        [
            row["counted"].replace("<=", "≤"),
            count_cell(row["trials"]),
            Cell(f"{row['rate']:.2g}", row["rate"]),
            Cell(f"{row['rate_low']:.2g} to {row['rate_high']:.2g}", row["rate_high"]),
        ]
        for _, row in pd.concat(results.controls).iterrows()
    ]
    yield Table(["Counted", "Trials", "Found a trial", "95% interval"], [6, 1.5, 2, 3], rows)
    yield from (Picture(plot, 5.5, "Chance findings, and the real ones") for plot in results.control_plots)
