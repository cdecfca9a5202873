"""GMT: a line holds a set's name, its description and its genes."""

import re
from itertools import zip_longest

from motifgauge.core.gene_sets import GeneSets
from motifgauge.errors import InputError
from motifgauge.formats.table_header import SAMPLE_ROWS, plain, shape
from motifgauge.formats.text import FilePath, read_text

_FEWEST_TO_JUDGE = 10
_WIDEST_TABLE = 12
_ENRICHR_WEIGHT = re.compile(r",\d+\.\d+(?=[\t\n])")


def read_gmt(path: FilePath) -> GeneSets:
    return parse_gmt(read_text(path), path)


def parse_gmt(text: str, path: FilePath) -> GeneSets:
    members: dict[str, list[str]] = {}
    descriptions = {}
    for number, (name, *rest) in _rows(_ENRICHR_WEIGHT.sub("", text)):
        if name in members:
            raise InputError(f"{path}, line {number}: the set {name[:60]!r} appears twice; rename one.")
        members[name], descriptions[name] = list(filter(None, rest[1:])), "".join(rest[:1])
    if not any(members.values()):
        raise InputError(
            f"{path} is not GMT; a line holds a name, a description and genes, with tabs between."
        )
    if _lacks_descriptions(members, descriptions):
        return GeneSets({name: filter(None, [descriptions[name], *genes]) for name, genes in members.items()})
    return GeneSets(members, descriptions)


def _lacks_descriptions(members: dict[str, list[str]], descriptions: dict[str, str]) -> bool:
    """Most of the second cells are genes of other sets."""
    seconds = [text for name, text in descriptions.items() if text not in (name, "NA") and " " not in text]
    if 2 * len(seconds) <= len(members):
        return False
    genes = set().union(*members.values())
    return 2 * sum(text in genes for text in seconds) > len(members)


def is_gmt(text: str, headings: tuple[str, ...]) -> bool:
    """Rather than a list of genes, or a table whose columns may have these `headings`."""
    rows = _first_rows(text)
    wide = [cells for cells in rows if len(cells) >= 3]
    if 2 * len(wide) <= len(rows) or _is_narrow_table(rows):
        return False
    if len(rows) == 1 and _is_all_genes(rows[0]):
        return False
    # A description such as "cluster" recurs on the next line; a column's name does not.
    heads = [cell for cell, below in zip_longest(rows[0], rows[1] if rows[1:] else ()) if cell != below]
    if set(headings) & {plain(cell) for cell in heads if cell}:
        return False
    return not any(re.fullmatch(r"-?\d*[.,]\d+", cell) for cells in wide for cell in cells[2:4])


def has_sets_in_columns(text: str) -> bool:
    """Tall or even, with what look like genes where GMT has its names and descriptions."""
    head, *body = _first_rows(text)
    is_tall = len(body) >= max(_FEWEST_TO_JUDGE, len(head)) and max(map(len, body)) <= len(head)
    is_even = {len(cells) for cells in body[:-1]} == {len(head)}
    if not (is_tall or is_even):
        return False
    shapes = {shape(cell) for cells in body for cell in cells[2:]}
    leading = [cell for cells in body for cell in cells[:2] if cell]
    return sum(shape(cell) in shapes for cell in set(leading)) > 0.8 * len(leading)


def _is_narrow_table(rows: list[list[str]]) -> bool:
    """As GMT, its sets would have one gene each, or a few that recur in the same place."""
    width = max(map(len, rows))
    if width == 3:
        return len(rows) > 1
    if len(rows) < _FEWEST_TO_JUDGE or width > _WIDEST_TABLE or min(map(len, rows)) < width:
        return False
    return any(2 * len({cells[column] for cells in rows}) < len(rows) for column in range(2, width))


def _is_all_genes(cells: list[str]) -> bool:
    name, description, *genes = cells
    return description != name and shape(description) in set(map(shape, filter(None, genes)))


def _rows(text: str) -> list[tuple[int, list[str]]]:
    lines = enumerate(text.replace('"', "").split("\n"), 1)
    rows = [(n, list(map(str.strip, line.rstrip().split("\t")))) for n, line in lines if line.strip()]
    return [(number, cells) for number, cells in rows if not cells[0].startswith("#")]


def _first_rows(text: str) -> list[list[str]]:
    return [cells for _, cells in _rows("\n".join(text.split("\n", SAMPLE_ROWS)[:SAMPLE_ROWS]))]
