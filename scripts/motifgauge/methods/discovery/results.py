"""The motifs that were found, as tables: each motif's summary, its sites and its likely targets."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import pandas as pd

from motifgauge.core.gene_sets import GeneSets
from motifgauge.core.motif import Motif
from motifgauge.core.sites import sites_table
from motifgauge.core.study import Study
from motifgauge.methods.discovery.pattern_index import PatternIndex
from motifgauge.methods.discovery.ranking import Ranked
from motifgauge.methods.discovery.search import Finding

LIKELY = 0.5

_CARRYING_LOG_FACTOR = np.log(100)
_NAMED_PROCESSES, _NAMED_TARGETS = 3, 10

_COLUMNS = {
    "rank": int, "motif": str, "consensus": str, "q_value": float, "direction": str, "set": str,
    "pattern": str, "strongest_in": str, "genes": int, "genes_with_site": int,
    "share_with_site_elsewhere": float, "sites": int, "median_position": float,
    "targets": int, "best_targets": str, "processes": str,
    "log10_e_value": float, "log10_leading_factor": float,
}  # fmt: skip
_TARGET_COLUMNS = {
    "motif": str, "gene": str, "probability": float, "sites": int, "positions": str,
    "class": str, "log2_fold_change": float, "p_value": float,
}  # fmt: skip


@dataclass(frozen=True, eq=False)
class Discovery:
    """The motifs of a study, by id and best first. Each table is made when it is first asked for."""

    study: Study
    index: PatternIndex
    entries: dict[str, Ranked]

    @property
    def motifs(self) -> list[Motif]:
        matrices = ((id, entry.finding.motif) for id, entry in self.entries.items())
        return [replace(motif, id=id, name=motif.consensus) for id, motif in matrices]

    @property
    def patterns(self) -> list[Motif]:
        """The motifs as the IUPAC patterns that define their sites."""
        return [Motif.from_consensus(entry.finding.pattern, id=id) for id, entry in self.entries.items()]

    @property
    def sets(self) -> GeneSets:
        """The selected genes of each direction or set in which a motif was found."""
        searched = [entry.finding.response for entry in self.entries.values()]
        return GeneSets({response.name: response.genes[: response.selected] for response in searched})

    @cached_property
    def table(self) -> pd.DataFrame:
        rows = [
            {"rank": place, "motif": id, **self._described(id)} for place, id in enumerate(self.entries, 1)
        ]
        return pd.DataFrame(rows, columns=list(_COLUMNS)).astype(_COLUMNS)

    @cached_property
    def sites(self) -> pd.DataFrame:
        """The matches of each motif's pattern in all promoters; of overlapping ones, the first."""
        none = np.zeros(0, np.int64)
        empty = sites_table(self.index.promoters, pd.array([], str), none, none, none, none)
        return pd.concat([empty, *self._sites.values()], ignore_index=True)

    @cached_property
    def targets(self) -> pd.DataFrame:
        """The searched genes that have a site, likeliest target first."""
        table = pd.concat([pd.DataFrame(columns=["gene"]), *self._targets.values()], ignore_index=True)
        if self.study.selection is not None:
            table = table.join(self.study.selection.table, on="gene")
        return table.reindex(columns=list(_TARGET_COLUMNS)).astype(_TARGET_COLUMNS)

    @cached_property
    def _sites(self) -> dict[str, pd.DataFrame]:
        tables, promoters = {}, self.index.promoters
        for id, entry in self.entries.items():
            width, matches = len(entry.finding.pattern), self.index.sites(entry.finding.pattern)
            rows = self.index.rows(matches)
            starts = (matches >> 1) - promoters.offsets[rows]
            tables[id] = sites_table(promoters, id, rows, starts, width, matches % 2)
        return tables

    @cached_property
    def _targets(self) -> dict[str, pd.DataFrame]:
        tables = {}
        for id, entry in self.entries.items():
            genes, sites = entry.finding.response.genes, self._sites[id]
            sites = sites[sites["gene"].isin(genes)]
            positions: dict[str, list[str]] = {}
            for gene, position in zip(sites["gene"].tolist(), sites["position"].tolist(), strict=True):
                positions.setdefault(gene, []).append(str(position))
            table = {
                "motif": id,
                "gene": list(positions),
                "probability": entry.finding.target_probabilities[genes.get_indexer(list(positions))],
                "sites": list(map(len, positions.values())),
                "positions": list(map(", ".join, positions.values())),
            }
            ranked = pd.DataFrame(table).sort_values("probability", ascending=False, kind="stable")
            # A motif that is not real has no targets.
            tables[id] = ranked.assign(
                probability=(ranked["probability"].astype(float) * (1 - entry.q_value)).round(3)
            )
        return tables

    def _described(self, id: str) -> dict[str, object]:
        entry, sites, targets = self.entries[id], self._sites[id], self._targets[id]
        finding, response = entry.finding, entry.finding.response
        inside = sites["gene"].isin(response.genes[: response.selected])
        favoured = response.favoured(finding.best_hypothesis)
        likely = targets["gene"][targets["probability"] >= LIKELY].tolist()
        others = max(1, len(self.index.promoters) - response.selected)
        return {
            "consensus": finding.motif.consensus,
            "q_value": entry.q_value,
            "direction": response.direction,
            "set": response.name,
            "pattern": finding.pattern,
            "strongest_in": response.labels[finding.best_hypothesis],
            "genes": len(favoured),
            "genes_with_site": favoured.isin(targets["gene"]).sum(),
            "share_with_site_elsewhere": round(sites["gene"][~inside].nunique() / others, 4),
            "sites": inside.sum(),
            "median_position": sites["position"][inside].median(),
            "targets": len(likely),
            "best_targets": ", ".join(likely[:_NAMED_TARGETS]),
            "processes": "; ".join(self._processes(finding)),
            "log10_e_value": round(entry.log10_e, 2),
            "log10_leading_factor": round(entry.log10_leading_factor, 2),
        }

    def _processes(self, finding: Finding) -> list[str]:
        """The clusters whose own genes speak clearly for the motif."""
        descriptions = {} if self.study.gene_sets is None else self.study.gene_sets.descriptions
        names, places = finding.response.labels, sorted(set(finding.response.clusters.values()))
        best = sorted(places, key=lambda place: -finding.log_factors[place])[:_NAMED_PROCESSES]
        carriers = [names[place] for place in best if finding.log_factors[place] >= _CARRYING_LOG_FACTOR]
        return [f"{descriptions[name]} ({name})" if descriptions[name] else name for name in carriers]
