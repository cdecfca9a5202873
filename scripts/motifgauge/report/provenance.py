"""How the results came about, told from the steps' notes."""

from collections import defaultdict
from collections.abc import Iterator

import pandas as pd

from motifgauge import __version__
from motifgauge.report.blocks import Block, Heading, Paragraph
from motifgauge.report.results import Results

_LONGEST_LIST = 500

_METHODS = {
    "select-genes": "Genes that changed at least {min-fold}-fold, with p < {max-p} where the table "
    "had p-values, were selected.",
    "cluster-profiles": "Expression profiles were scaled and clustered.",
    "go-clusters": "They were grouped into functional clusters of at least {min-genes} genes by the "
    "hypergeometric test, following Chen et al. (2004).",
    "enrich-words": "Words of {word-length} bases were tested in each cluster's promoters by Fisher's exact "
    "test on occurrences (Chen et al. 2004).",
    "discover-motifs": "New motifs were sought among degenerate and spaced patterns and refined into "
    "matrices; their q-values allow for the whole search, composition and shared promoters.",
    "compare-motifs": "The motifs were compared with a library of known motifs.",
    "rank-factors": "Known factors were ranked by how well the promoters' total affinity "
    "explains the changes, allowing for promoter composition.",
    "assess-motifs": "Known motifs were assessed against the gene sets by the hypergeometric test at "
    "several sample sizes (Jakt et al. 2001).",
    "random-controls": "The rate of chance findings was measured by repeating the analysis on random data.",
}
_REFERENCES = {
    "Chen et al.": "Chen G, Hata N, Zhang MQ (2004). Transcription factor binding element detection using "
    "functional clustering of mutant expression data. Nucleic Acids Res 32(8):2362–71.",
    "Jakt et al.": "Jakt LM, Cao L, Cheah KSE, Smith DK (2001). Assessing clusters and motifs from gene "
    "expression data. Genome Res 11(1):112–23. doi:10.1101/gr.148301.",
    "JASPAR": "JASPAR CORE, by the JASPAR team, CC BY 4.0. https://jaspar.elixir.no",
    "Ontology version": "The Gene Ontology, by the Gene Ontology Consortium, CC BY 4.0. https://geneontology.org",
}
_DATA_USED = r"Columns used: |Ontology version|Promoters: |GO \w+: release|Motif library"


def messages(results: Results) -> Iterator[Block]:
    said = results.notes[results.notes["kind"].isin(["note", "warning", "detail"])].drop_duplicates("text")
    if said.empty:
        return
    yield Heading("What was used, dropped or unmatched")
    for step, own in said[said["kind"] != "detail"].groupby("step", sort=False):
        yield Paragraph(" ".join(own["text"]), lead=f"{step}.", small=True)
    for text in said["text"][(said["kind"] == "detail") & said["text"].str.contains(": ")]:
        lead, _, names = text.partition(": ")
        cut = names[:_LONGEST_LIST].rpartition(" ")[0] + " … (the step's notes list them all)"
        yield Paragraph(cut if len(names) > _LONGEST_LIST else names, lead=f"{lead}:", small=True)


def methods(results: Results) -> Iterator[Block]:
    notes = results.notes
    settings = {step: _parameters(own) for step, own in notes.groupby("step", sort=False)}
    versions = ", ".join(notes["text"][notes["kind"] == "version"].unique()) or __version__
    sentences = [f"The analysis used motifgauge {versions}."]
    for step, sentence in _METHODS.items():
        if step == "select-genes" and results.is_list:
            sentences.append("The genes were given as a list.")
        elif step in settings:
            sentences.append(sentence.format_map(defaultdict(lambda: "(not recorded)", settings[step])))
    if length := next((own["length"] for own in settings.values() if "length" in own), None):
        sentences.append(f"Promoters were searched over {length} bases before the start site.")
    sentences += notes["text"][notes["text"].str.match(_DATA_USED)].unique().tolist()
    sentences.append(f"Results with q ≤ {results.max_q:g} are called significant.")
    paragraph = " ".join(sentences)
    yield Heading("Methods")
    yield Paragraph(paragraph)
    for step, own in settings.items():
        if own:
            yield Paragraph(", ".join(map(" ".join, own.items())), lead=f"{step}:", small=True)
    if cited := [reference for sign, reference in _REFERENCES.items() if sign in paragraph]:
        yield Heading("References")
        yield from (Paragraph(reference, small=True) for reference in cited)


def _parameters(notes: pd.DataFrame) -> dict[str, str]:
    pairs = (text.partition(" = ") for text in notes["text"][notes["kind"] == "parameter"])
    return {name: value for name, _, value in pairs}
