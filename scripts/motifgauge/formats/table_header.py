"""Finds a table among its cells: the header, if it has one, and the rows below, less titles and footnotes."""

import logging
import re
from collections import Counter
from collections.abc import Iterator
from itertools import accumulate, takewhile

import numpy as np
import pandas as pd

from motifgauge.core.arrays import Integers, Mask
from motifgauge.errors import InputError
from motifgauge.formats.text import FilePath

log = logging.getLogger(__name__)

ID_COLUMNS = (
    "geneid", "ensemblgeneid", "ensemblid", "ensembl", "ensemblgene", "ensgene", "genestableid", "orf",
    "orfname", "platformorf", "systematicname", "systematic", "yorf", "locustag", "gene", "genes", "geneids",
    "targetid", "id", "rownames",
)  # fmt: skip
GENE_COLUMNS = (
    *ID_COLUMNS, "genesymbol", "symbol", "hgncsymbol", "mgisymbol", "genename", "externalgenename",
    "geneshortname", "name", "names", "entrez", "entrezid", "entrezgeneid",
)  # fmt: skip

MISSING = (
    "", "na", "nan", "n/a", "#n/a", "#num!", "#div/0!", "#value!", "null", "none", "-", "--", ".", "<na>",
)  # fmt: skip
_ANY_NUMBER = re.compile(r"<?\s*[+−-]?([\d.,' ]*\d\.?(e[+−-]?\d+)?|inf|infinity)", re.IGNORECASE)
SAMPLE_ROWS = 200
_TITLE_ROWS = 100
_FOOTNOTE_ROWS = 20
_FEWEST_TIMES = 3


def plain(name: str) -> str:
    """A column name without case and punctuation, for comparing."""
    return re.sub(r"[\W_]", "", name.casefold())


def shape(name: str) -> str:
    """What names of one kind share: YAL001C and YBR123W are both A9A."""
    return re.sub(r"\d+", "9", re.sub("[a-z]+", "a", re.sub("[A-Z]+", "A", name)))


def looks_numeric(cells: pd.Series) -> bool:
    filled = [cell for cell in cells.iloc[:SAMPLE_ROWS].tolist() if cell.strip().lower() not in MISSING]
    return 2 * sum(bool(_ANY_NUMBER.fullmatch(cell.strip())) for cell in filled) > len(filled)


def is_prose(text: str) -> bool:
    """Several words, not all of which could be gene names, and not with commas between them all."""
    words = re.findall(r"\w+", text)
    is_spaced = re.search(r"[^,;\s] +\S", text) is not None
    return is_spaced and any(word.isalpha() and not word.isupper() for word in words)


def are_alike(names: pd.Series, others: pd.Series) -> bool:
    """Whether most of `others` differ from each other, and have the shape and length of one of `names`."""
    known, judged = (list(filter(None, cells.iloc[:SAMPLE_ROWS].str.strip())) for cells in (names, others))
    forms = {(shape(name), len(name)) for name in known}
    return 2 * sum((shape(name), len(name)) in forms for name in set(judged)) > len(judged)


def find_header(
    cells: pd.DataFrame, path: FilePath, header: bool | None, names: tuple[str, ...]
) -> tuple[list[str] | None, pd.DataFrame]:
    """The columns' names, or None where there is no header, and the rows of values."""
    rows = _without_surroundings(cells, names)
    if rows.empty:
        raise InputError(f"{path} has no rows; check the step that made it.")
    first, body = _row(rows, 0), rows.iloc[1:]
    if header is None:
        header = _is_header(first, body, names)
    if not header:
        return None, rows
    if first[0] and not first[-1] and all(first[1:-1]) and len(body) and body.iloc[:, -1].ne("").mean() > 0.5:
        first = ["", *first[:-1]]  # R does not name the column of row names
    elif len(body) > 1 and _continues_header(_row(body, 0), body.iloc[1:]):
        first, body = _joined(first, _row(body, 0)), body.iloc[1:]
    elif len(set(first)) < len(first) and rows.index[0] - 1 in cells.index:
        first = _joined(cells.loc[rows.index[0] - 1, rows.columns].tolist(), first)
    return first, body


def _row(cells: pd.DataFrame, index: int) -> list[str]:
    return [cell.strip() for cell in cells.iloc[index].tolist()]


def _without_surroundings(cells: pd.DataFrame, names: tuple[str, ...]) -> pd.DataFrame:
    """Without empty rows and columns, comments, the title above the table and the footnotes below."""
    filled = np.array([(column.str.strip() != "").to_numpy() for _, column in cells.items()]).T
    counts = filled.sum(axis=1)
    kept = (counts > 0) & ~cells.iloc[:, 0].str.match(r"#|sep=.?$").to_numpy()
    usual = float(np.median(counts[kept])) if kept.any() else 0
    top = cells.iloc[:_TITLE_ROWS].to_numpy().tolist()
    start = _header_below_a_gap(top, counts, usual) or _first_full_row(top, counts, kept, usual)
    if start and not _is_header(_row(cells, start), cells.iloc[start + 1 :], names):
        while start and not (kept[start - 1] and is_prose(" ".join(top[start - 1]))):
            start -= 1  # a short first row is a gene too
    else:
        kept[start] |= 2 * counts[start] > usual and _has_name(top[start], GENE_COLUMNS)
    if usual == 1 and kept[:start].any():  # in a plain list it might have been genes
        log.info(f"Skipped as a title: {' '.join(top[kept.argmax()]).strip()[:60]!r}.")
    kept[:start] = False
    kept[start + _footnotes(cells.iloc[start:], counts[start:]) :] = False
    return cells.loc[kept, filled[kept].any(axis=0)]


def _header_below_a_gap(top: list[list[str]], counts: Integers, usual: float) -> int:
    """Above an empty row, a title may fill any number of cells. 0 where there is no such header."""
    for row, texts in enumerate(top):
        if counts[row] >= usual:
            if _has_numbers(texts):
                break
            if _has_name(texts, GENE_COLUMNS):
                return row if usual > 1 and not counts[row - 1] else 0
    return 0


def _first_full_row(top: list[list[str]], counts: Integers, kept: Mask, usual: float) -> int:
    for row, texts in enumerate(top):
        is_content = kept[row] and (usual > 1 or not is_prose("".join(texts)))
        if 2 * counts[row] > usual and (is_content or _has_name(texts, GENE_COLUMNS)):
            return row
    return 0


def _footnotes(cells: pd.DataFrame, counts: Integers) -> int:
    """Where they begin: prose without numbers, below an empty row, under a table of numbers."""
    start = len(cells)
    for row in range(len(cells) - 1, max(len(cells) - _FOOTNOTE_ROWS, 0), -1):
        texts = _row(cells, row)
        if _has_numbers(texts[1:]):
            return start
        if not counts[row]:
            start = row
        elif not any(map(is_prose, texts)):
            break
    return len(cells)


def _has_numbers(row: list[str]) -> bool:
    return any(_ANY_NUMBER.fullmatch(cell) for cell in row)


def _has_name(row: list[str], names: tuple[str, ...]) -> bool:
    """Beside numbers, a name counts only in front: elsewhere it may be an annotation's value."""
    return bool(set(map(plain, names)) & set(map(plain, row[:1] if _has_numbers(row) else row)))


def _text_over_numbers(row: list[str], body: pd.DataFrame) -> Iterator[bool]:
    for cell, (_, column) in zip(row, body.items(), strict=True):
        if cell.lower() not in MISSING and looks_numeric(column):
            yield not _ANY_NUMBER.fullmatch(cell)


def _is_header(first: list[str], body: pd.DataFrame, names: tuple[str, ...]) -> bool:
    named = _has_name(first, GENE_COLUMNS + names if len(first) > 1 else GENE_COLUMNS)
    return not first[0] or named or any(_text_over_numbers(first, body)) or _lists_times(first, body)


def _lists_times(first: list[str], body: pd.DataFrame) -> bool:
    """Rising numbers, in a row that does not begin like the genes below it."""
    labels = first if _ANY_NUMBER.fullmatch(first[0]) else first[1:]
    cells = [label.replace(",", ".") for label in labels if label]
    if body.empty or not all(re.fullmatch(r"-?\d+(\.\d+)?", cell) for cell in cells):
        return False
    times, names = list(map(float, cells)), body.iloc[:SAMPLE_ROWS, 0].str.strip()
    is_gene = shape(first[0]) in set(map(shape, names)) and plain(first[0]) != "time"
    return len(set(times)) >= _FEWEST_TIMES and times == sorted(times) and not is_gene


def _continues_header(second: list[str], body: pd.DataFrame) -> bool:
    texts = list(takewhile(bool, _text_over_numbers(second, body)))
    return len(texts) > 1 and all(_text_over_numbers(second, body))


def _joined(groups: list[str], names: list[str]) -> list[str]:
    """A header of two rows, in which an experiment's name stands over one or all of its columns."""
    spread: Iterator[str] = accumulate((group.strip() for group in groups), lambda last, group: group or last)
    repeated = {name for name, count in Counter(names).items() if name and count > 1}
    joined = []
    for group, over, name in zip(groups, spread, names, strict=True):
        if name in repeated:
            joined.append(f"{over} {name}".strip())
        else:
            joined.append(group if not name or _has_name([group], GENE_COLUMNS) else name)
    return joined
