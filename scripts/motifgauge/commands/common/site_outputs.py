"""The outputs of every tool that reports sites: their table, BED, a map, and tests of position and strand."""

from __future__ import annotations

import functools
import inspect
import logging
from collections.abc import Callable, Sequence
from dataclasses import astuple, dataclass, fields, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from motifgauge.commands.common.options import output
from motifgauge.errors import InputError
from motifgauge.settings import flag_of

if TYPE_CHECKING:
    import pandas as pd

    from motifgauge.core.motif import Motif
    from motifgauge.core.study import Study

log = logging.getLogger(__name__)

Pairs = Sequence[tuple[str, str]]

_HELP = {
    "out_sites": "Each site's position.",
    "out_bed": "The sites on the genome, as BED.",
    "out_site_map": "A map of the sites in each gene set.",
    "out_site_tests": "Tests that sites gather at one distance or on one strand.",
}


@dataclass(frozen=True)
class SiteFiles:
    out_sites: Path | None = None
    out_bed: Path | None = None
    out_site_map: Path | None = None
    out_site_tests: Path | None = None

    @property
    def wanted(self) -> bool:
        return any(astuple(self))

    def write(
        self, sites: pd.DataFrame, motifs: Sequence[Motif], study: Study, pairs: Pairs | None = None
    ) -> None:
        """`sites` covers all of the study's promoters, because the background's sites are the null.

        `pairs` holds a motif's id and a set's name, best first. Without it every site is listed, and every
        motif is tested in every set.
        """
        from motifgauge.core.sites import with_sequences
        from motifgauge.formats.tsv import write_table
        from motifgauge.methods.sites.in_sets import sites_in_sets

        if self.out_sites or self.out_bed:
            listed = sites if pairs is None else sites_in_sets(sites, study.searched_sets, pairs)
            if self.out_sites:
                write_table(with_sequences(listed, study.promoters), self.out_sites)
            if self.out_bed:
                from motifgauge.formats.bed import write_bed

                once = listed if pairs is None else listed.drop(columns="set").drop_duplicates()
                write_bed([once], study.promoters, self.out_bed)
        if self.out_site_tests or self.out_site_map:
            self._write_tests_and_map(sites, motifs, study, pairs)

    def _write_tests_and_map(
        self, sites: pd.DataFrame, motifs: Sequence[Motif], study: Study, pairs: Pairs | None
    ) -> None:
        from motifgauge.core.gene_sets import GeneSets
        from motifgauge.formats.tsv import write_table
        from motifgauge.methods.sites.gathering import site_tests

        if study.selection is None and study.gene_sets is None:
            if self.out_site_tests:
                raise InputError("--out-site-tests needs genes to test; give --gene-sets or --selection.")
            study = replace(study, gene_sets=GeneSets({"all promoters": study.promoters.genes}))
        tests = site_tests(sites, motifs, study, pairs)
        if self.out_site_tests:
            write_table(tests, self.out_site_tests)
        if self.out_site_map:
            if pairs is None:
                tests = tests.iloc[
                    tests[["position_p", "strand_p"]].min(axis=1).fillna(2).argsort(kind="stable")
                ]
            _write_map(sites, motifs, study, tests, self.out_site_map)


def _write_map(
    sites: pd.DataFrame, motifs: Sequence[Motif], study: Study, tests: pd.DataFrame, path: Path
) -> None:
    from motifgauge.formats.images import write_figure
    from motifgauge.methods.sites.gathering import palindromes
    from motifgauge.methods.sites.in_sets import sites_in_sets
    from motifgauge.plots.site_map import MOST_PANELS, plot_site_map

    if len(tests) > MOST_PANELS:
        log.info(f"The site map shows the best {MOST_PANELS} of {len(tests):,} pairs of a motif and a set.")
    shown, sets = tests.head(MOST_PANELS), study.searched_sets
    drawn = sites_in_sets(sites, sets, zip(shown["motif"], shown["set"], strict=True))
    drawn["strand"] = drawn["strand"].astype(str).mask(drawn["motif"].isin(palindromes(motifs)), ".")
    write_figure(plot_site_map(drawn, study.promoters, sets, shown), path)


def options(function: Callable[..., None]) -> Callable[..., None]:
    """The four output options, which reach the function together as `site_files`."""
    names = [field.name for field in fields(SiteFiles)]

    @functools.wraps(function)
    def bundled(**values: Any) -> None:
        site_files = SiteFiles(**{name: values.pop(name) for name in names})
        function(**values, site_files=site_files)

    own = [name for name in inspect.signature(function).parameters if name != "site_files"]
    parameters = [inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY) for name in own + names]
    bundled.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    for name in reversed(names):
        output(flag_of(name), _HELP[name])(bundled)
    return bundled
