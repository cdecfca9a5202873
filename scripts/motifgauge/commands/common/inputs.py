"""Loads the files behind the shared options. An option that was not given loads as None."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any, TypeVar, cast, overload

import click

from motifgauge.core.gene_names import GeneNames
from motifgauge.core.gene_sets import GeneSets
from motifgauge.core.promoters import Promoters
from motifgauge.core.selection import Selection
from motifgauge.core.study import Study
from motifgauge.formats.gene_names import read_gene_names
from motifgauge.formats.gene_sets import read_gene_sets
from motifgauge.formats.promoters import read_promoters
from motifgauge.formats.selection import read_selection

Loader = TypeVar("Loader", bound=Callable[..., Any])


def once_a_run(load: Loader) -> Loader:
    """Steps that one command runs in turn share what they load."""

    @wraps(load)
    def remembered(*arguments: object) -> object:
        context = click.get_current_context(silent=True)
        loaded = context.meta.setdefault(f"{__name__}.{load.__name__}", {}) if context else {}
        if arguments not in loaded:
            loaded[arguments] = load(*arguments)
        return loaded[arguments]

    return cast(Loader, remembered)


@overload
def load_promoters(path: Path, length: int | None) -> Promoters: ...
@overload
def load_promoters(path: Path | None, length: int | None) -> Promoters | None: ...
@once_a_run
def load_promoters(path: Path | None, length: int | None) -> Promoters | None:
    if path is None:
        return None
    promoters = read_promoters(path)
    return promoters if length is None else promoters.upstream(length)


@once_a_run
def load_selection(path: Path | None) -> Selection | None:
    return read_selection(path) if path else None


@once_a_run
def load_gene_sets(path: Path | None) -> GeneSets | None:
    return read_gene_sets(path) if path else None


@once_a_run
def load_gene_names(path: Path | None) -> GeneNames | None:
    return read_gene_names(path) if path else None


def load_study(
    promoters_path: Path,
    length: int | None,
    selection_path: Path | None,
    gene_sets_path: Path | None,
    gene_names_path: Path | None,
) -> Study:
    return Study.assemble(
        load_promoters(promoters_path, length),
        load_selection(selection_path),
        load_gene_sets(gene_sets_path),
        load_gene_names(gene_names_path),
    )
