"""The sizes of the suite's benchmark, and one job for each use of a tool."""

from dataclasses import dataclass
from pathlib import Path

from measure import WORK


@dataclass(frozen=True)
class Size:
    name: str
    genes: int
    promoter_length: int
    targets: int
    clusters: int
    cluster_size: int
    motifs: int
    human_go: bool = False

    @property
    def folder(self) -> Path:
        return WORK / "suite" / self.name


SIZES = {
    size.name: size
    for size in (
        Size("small", 500, 500, targets=30, clusters=5, cluster_size=40, motifs=20),
        Size("yeast", 6000, 700, targets=100, clusters=30, cluster_size=100, motifs=200),
        Size("tenfold", 60_000, 700, targets=1000, clusters=30, cluster_size=1000, motifs=200),
        Size("human", 20_000, 2000, targets=300, clusters=100, cluster_size=100, motifs=1000, human_go=True),
    )
}

_PROMOTERS = "--promoters @promoters.fa"
_GO = "--ontology @ontology.obo --annotations @annotations.gaf --gene-names @symbols.tsv"
_SELECTION = "--selection @selected.tsv"
_SCAN = f"--motifs @library.meme {_PROMOTERS}"
_CLUSTERS = "--gene-sets @clusters.tsv"

# @name is a file in the size's folder. A tool's first job writes the outputs that its Galaxy form gives by
# default, and those that later jobs read.
JOBS = {
    "simulate": "--genes {genes} --promoter-length {promoter_length} --clusters {clusters} "
    "--cluster-size {cluster_size} --out-dir @simulated",
    "promoters": "--genome @genome.fa.gz --annotation @annotation.gff3.gz --length {promoter_length} "
    "--out @cut.fa",
    "select-genes": "--expression @expression.tsv --out @selected.tsv --out-plot @volcano.png",
    "go-clusters": f"{_SELECTION} {_GO} --out @go_sets.tsv --out-summary @go.tsv --out-plot @go.png",
    "enrich-words": f"{_PROMOTERS} {_SELECTION} --gene-sets @go_sets.tsv --out @words.tsv "
    "--out-summary @word_summary.tsv",
    "discover-motifs": f"{_PROMOTERS} {_SELECTION} --gene-sets @go_sets.tsv --out @discovered.tsv "
    "--out-motifs @discovered.meme --out-targets @targets.tsv --out-plot @discovered.png "
    "--out-site-map @site_map.png --out-notes @notes.tsv",
    "discover-motifs, clusters": f"{_PROMOTERS} {_CLUSTERS} --out @cluster_motifs.tsv",
    "rank-factors": f"{_SCAN} {_SELECTION} --out @ranked.tsv --out-motifs @ranked.meme "
    "--out-targets @ranked_targets.tsv --out-plot @ranked.png",
    "rank-factors, clusters": f"{_SCAN} {_CLUSTERS} --out @cluster_factors.tsv",
    "cluster-profiles": "--profiles @profiles.tsv --clusters {clusters} --out @made_clusters.tsv "
    "--out-plot @profiles.png",
    "scan-motifs": f"{_SCAN} --out @scores.tsv",
    "assess-motifs": f"{_SCAN} {_CLUSTERS} --out @assessed.tsv --out-summary @assessment.tsv "
    "--out-heat-map @assessment.png",
    "assess-motifs, scores": f"--scores @scores.tsv {_CLUSTERS} --out @assessed_scores.tsv",
    "refine-motif": f"--motifs @weak_motif.meme {_PROMOTERS} {_CLUSTERS} --set 1 --out @stages.tsv "
    "--out-motifs @refined.meme --out-plot @refined.png",
    "compare-motifs": "--motifs @discovered.meme --library @library.meme --out @matches.tsv "
    "--out-plot @matches.png",
    "edit-motifs": "--motifs @library.meme --trim 0.3 --out-motifs @trimmed.meme --out-plot @trimmed.png",
    "check-binding": f"{_CLUSTERS} --binding @binding.tsv --out @bound.tsv --out-genes @bound_genes.tsv "
    "--out-plot @bound.png",
    "random-controls": f"{_SELECTION} {_GO} --results @go.tsv --out @control.tsv "
    "--out-p-values @control_p.tsv --out-plot @control.png",
    "random-controls, words": f"--mode words {_PROMOTERS} {_SELECTION} --out @word_control.tsv",
    "random-controls, motifs": f"{_SCAN} {_CLUSTERS} --out @motif_control.tsv",
    "export-sequences": f"{_PROMOTERS} {_SELECTION} --out-dir @sequences",
    "summarise-experiments": "--results @discovered.tsv --results @words.tsv --library @library.meme "
    "--out @families.tsv --out-findings @findings.tsv --out-plot @families.png",
    "report": f"{_SELECTION} --gene-sets @go_sets.tsv --clusters @go.tsv --discovered @discovered.tsv "
    "--discovered-motifs @discovered.meme --targets @targets.tsv --site-map @site_map.png "
    "--matches @matches.tsv --ranked @ranked.tsv --ranked-motifs @ranked.meme --controls @control.tsv "
    "--step-notes @notes.tsv --out @report.pdf --out-overview @overview.png",
    "analyse": f"--expression @expression.tsv {_SCAN} {_GO} --out-dir @analysis",
}


def arguments(job: str, size: Size) -> list[str]:
    """What follows `motifgauge` on the command line."""
    words = JOBS[job].format_map(vars(size)).split()
    return [job.split(",")[0], *(str(size.folder / w[1:]) if w.startswith("@") else w for w in words)]


def jobs_before(job: str) -> dict[str, str]:
    """Each of the job's input files that another job writes, and that job."""
    writers = {file: name for name in JOBS for file in _files(name, outputs=True)}
    return {file: writers[file] for file in _files(job, outputs=False) if file in writers}


def _files(job: str, outputs: bool) -> list[str]:
    words = JOBS[job].split()
    pairs = zip(words[::2], words[1::2], strict=True)
    return [value[1:] for flag, value in pairs if value[0] == "@" and flag.startswith("--out") == outputs]
