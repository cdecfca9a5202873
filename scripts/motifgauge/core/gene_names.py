"""The one matcher of gene names between files."""

import logging
import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import chain, repeat

from motifgauge.errors import InputError, examples

log = logging.getLogger(__name__)

GeneNames = Mapping[str, Sequence[str]]
"""Each gene's other names, its symbol first."""

_ENSEMBL_VERSION = re.compile(r"(ENS[A-Z]*\d{11})\.\d+", re.IGNORECASE)
_KINDS = {"id": slice(0, 1), "symbol": slice(1, 2), "synonym": slice(2, None)}


def _unversioned(names: list[str]) -> list[str]:
    return [
        found[1] if "." in name and (found := _ENSEMBL_VERSION.fullmatch(name)) else name for name in names
    ]


_SPELLINGS: tuple[tuple[str, Callable[[list[str]], Iterable[str]]], ...] = (
    ("", iter),
    (" without its Ensembl version", _unversioned),
    (" in another letter case", lambda names: map(str.upper, _unversioned(names))),
)


def _look_up(names: Iterable[str], genes: GeneNames) -> dict[str, tuple[str, str]]:
    """Each name's gene and how it was found, the surest first. A name that fits two genes fits none."""
    left = sorted(set(names))
    found: dict[str, tuple[str, str]] = {}

    @cache
    def offered(kind: str) -> tuple[list[str], list[str]]:
        """The names of one kind, and the gene of each."""
        own = [(gene, *more)[_KINDS[kind]] for gene, more in genes.items()]
        return list(chain.from_iterable(own)), list(chain.from_iterable(map(repeat, genes, map(len, own))))

    for spelling, respell in _SPELLINGS:
        for kind in _KINDS:
            if not left:
                return found
            keys, (known, their_genes) = dict(zip(left, respell(left), strict=True)), offered(kind)
            owners = _owners(set(keys.values()), zip(respell(known), their_genes, strict=True))
            found |= {
                name: (owner, kind + spelling) for name, key in keys.items() if (owner := owners.get(key))
            }
            left = [name for name, key in keys.items() if key not in owners]
    return found


def _owners(keys: set[str], offered: Iterable[tuple[str, str]]) -> dict[str, str]:
    """The gene that answers to each key, or the empty name where several do."""
    owners: dict[str, str] = {}
    for key, gene in offered:
        if key in keys:
            owners[key] = gene if owners.get(key, gene) == gene else ""
    return owners


def _through(links: GeneNames, names: Iterable[str], genes: GeneNames) -> Iterator[tuple[str, str]]:
    linked = {name: (gene, *links[gene]) for name, (gene, _) in _look_up(names, links).items()}
    found = _look_up((other for others in linked.values() for other in others), genes)
    for name, others in linked.items():
        for part in _KINDS.values():
            if candidates := {found[other][0] for other in others[part] if other in found}:
                if len(candidates) == 1:
                    yield name, candidates.pop()
                break


def _find(names: Collection[str], genes: GeneNames, links: GeneNames | None) -> dict[str, tuple[str, str]]:
    found = _look_up(names, genes)
    if links:
        # An id or a symbol that the links give is surer than a synonym, which may be another gene's old name.
        unsure = [name for name in names if name not in found or found[name][1].startswith("synonym")]
        found |= {name: (gene, "linked name") for name, gene in _through(links, unsure, genes)}
    return found


def find_genes(names: Collection[str], genes: GeneNames, links: GeneNames | None = None) -> dict[str, str]:
    """The gene for each name that has one, the surest matches first."""
    return {name: gene for name, (gene, _) in _find(names, genes, links).items()}


def match_genes(
    names: Collection[str],
    genes: GeneNames,
    links: GeneNames | None = None,
    *,
    source: str,
    target: str,
    partial: bool = False,
    remedy: str = "check the organism, or link the two kinds of name with --gene-names",
) -> dict[str, str]:
    """As `find_genes`, but it reports the rate and refuses a poor one.

    `source` and `target` name the two sides in messages. A `partial` target, such as annotations, need
    not cover most of the names, as long as the names cover most of it.
    """
    found = _find(names, genes, links)
    covered = len({gene for gene, _ in found.values()})
    lost = sorted(name for name in names if name not in found)
    if len(lost) > len(found) and not (partial and 2 * covered >= len(genes) > 0):
        raise InputError(
            f"Only {len(found):,} of {len(names):,} genes in {source} ({examples(lost, 3)}) match {target} "
            f"({examples(genes, 3)}); {remedy}."
        )
    ways = [way for _, way in found.values()]
    by_way = ", ".join(f"{ways.count(way):,} by {way}" for way in dict.fromkeys(ways))
    if names:
        log.info(f"{len(found):,} of {len(names):,} genes in {source} match {target} ({by_way}).")
    if lost:
        log.info(f"Unmatched: {len(lost):,} ({examples(lost, 10)}).")
        log.debug(f"In {source} but not in {target}: {' '.join(lost)}")
    if covered < len(found):
        log.info(f"Second names of a gene, which counts once: {len(found) - covered:,}.")
    return {name: gene for name, (gene, _) in found.items()}
