"""Options that mean the same in every command."""

from collections.abc import Callable
from dataclasses import Field, fields
from functools import reduce
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, get_args, get_origin

import click

from motifgauge.settings import Settings, flag_of

Decorator = Callable[[Callable[..., None]], Callable[..., None]]

INPUT_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


class Output(click.Path):
    """A path to write; the command's function gets a draft that takes this name on success.

    `varying` has patterns for the files of a folder that only some runs write.
    """

    def __init__(self, folder: bool = False, varying: tuple[str, ...] = ()) -> None:
        super().__init__(file_okay=not folder, dir_okay=folder, readable=False, path_type=Path)
        self.varying = varying


class CommaList(click.ParamType[tuple[Any, ...]]):
    name = "list"

    def __init__(self, item: type) -> None:
        self.item = click.types.convert_type(item)

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        items = value.split(",") if isinstance(value, str) else value
        return tuple(self.item.convert(str(item).strip(), param, ctx) for item in items if str(item).strip())


class SettingOption(click.Option):
    """One field of the settings that reach the command's function as `argument`."""

    def __init__(self, *args: Any, settings_class: type[Settings], argument: str, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.settings_class, self.argument = settings_class, argument


def input_file(flag: str, help: str, *, required: bool = False, multiple: bool = False) -> Decorator:
    """`--gene-sets` reaches the function as `gene_sets_path`, or with `multiple` as `gene_sets_paths`."""
    name = flag.removeprefix("--").replace("-", "_") + ("_paths" if multiple else "_path")
    return click.option(flag, name, type=INPUT_FILE, required=required, multiple=multiple, help=help)


def output(flag: str, help: str, *, varying: tuple[str, ...] = ()) -> Decorator:
    folder = flag.endswith("-dir")
    return click.option(
        flag, type=Output(folder, varying), required=flag in ("--out", "--out-dir"), help=help
    )


def settings(settings_class: type[Settings], argument: str, *, without: tuple[str, ...] = ()) -> Decorator:
    """An option for each field but those `without`; the function gets them together, as `argument`."""

    def decorate(function: Callable[..., None]) -> Callable[..., None]:
        for field in reversed([field for field in fields(settings_class) if field.name not in without]):
            flag = flag_of(field.name)
            function = click.option(
                f"{flag}/--no-{flag[2:]}" if field.type is bool or field.type == bool | None else flag,
                cls=SettingOption,
                settings_class=settings_class,
                argument=argument,
                type=_click_type(field),
                default=field.default,
                help=field.metadata["help"],
            )(function)
        return function

    return decorate


def _click_type(field: Field[Any]) -> Any:
    kind: Any = field.type
    if isinstance(kind, UnionType):
        kind = next(member for member in get_args(kind) if member is not NoneType)
    if get_origin(kind) is Literal:
        return click.Choice(get_args(kind))
    return CommaList(get_args(kind)[0]) if get_origin(kind) is tuple else kind


def together(*decorators: Decorator) -> Decorator:
    return lambda function: reduce(lambda inner, decorate: decorate(inner), reversed(decorators), function)


def promoters(*, required: bool = True) -> Decorator:
    path = input_file("--promoters", "FASTA, one sequence a gene.", required=required)
    length = click.option(
        "--length",
        type=click.IntRange(1),
        show_default="the whole sequence",
        help="Search only this many bases before the start site.",
    )
    return together(path, length)


def gene_sets(*, required: bool = False) -> Decorator:
    return input_file("--gene-sets", "A set/gene table, a gene/cluster table or GMT.", required=required)


def selection(*, required: bool = False) -> Decorator:
    return input_file("--selection", "The table from select-genes.", required=required)


gene_names = input_file(
    "--gene-names", "Links kinds of gene name: a GTF, GFF, two-column table or promoter FASTA."
)

experiment = together(
    input_file("--expression", "A table of fold changes, with or without p-values."),
    input_file("--genes", "Or a plain list of genes, the strongest first."),
    input_file("--universe", "With --genes: all the genes that could have been listed."),
)

categories = together(
    input_file("--ontology", "The Gene Ontology, as OBO."),
    input_file("--annotations", "The organism's GO annotations, as GAF."),
    input_file("--gmt", "Or any functional categories, as GMT."),
)
