"""Genes as an annotation describes them. Coordinates are zero-based, with the end excluded."""

from dataclasses import dataclass, field

STRANDS = ("+", "-")


@dataclass(slots=True)
class Transcript:
    """`priority` is how strongly the annotation marks it as its gene's representative."""

    chromosome: str
    strand: str
    start: int
    end: int
    priority: int = 0
    coding_start: int = 0
    coding_end: int = 0
    coding_length: int = 0

    def add_part(self, start: int, end: int) -> None:
        if start < self.start:
            self.start = start
        if end > self.end:
            self.end = end

    def add_coding_part(self, start: int, end: int, length: int | None = None) -> None:
        """`length` is for a part that has introns."""
        if start < self.coding_start or not self.coding_length:
            self.coding_start = start
        if end > self.coding_end:
            self.coding_end = end
        self.coding_length += end - start if length is None else length

    def join(self, other: "Transcript") -> None:
        self.add_part(other.start, other.end)
        if other.coding_length:
            self.add_coding_part(other.coding_start, other.coding_end, other.coding_length)


@dataclass(slots=True)
class Gene:
    """`names` are its other names, the symbol first."""

    id: str
    names: tuple[str, ...] = ()
    transcripts: list[Transcript] = field(default_factory=list)
