"""Fills a folder with reference data, checking each file and recording where it came from."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import pandas as pd

from motifgauge.errors import InputError
from motifgauge.formats.annotation import read_annotation
from motifgauge.formats.download import download, mirrored
from motifgauge.formats.gaf import read_gaf
from motifgauge.formats.genome import read_genome
from motifgauge.formats.motifs import read_motifs
from motifgauge.formats.obo import read_obo
from motifgauge.formats.promoters import read_promoters, write_promoters
from motifgauge.formats.text import read_bytes
from motifgauge.formats.tsv import write_table
from motifgauge.methods.promoters.cutting import cut_promoters
from motifgauge.methods.promoters.windows import canonical_transcripts
from motifgauge.settings.promoters import PromoterRule
from motifgauge.settings.reference import ANNOTATIONS, MOTIFS, ONTOLOGY, ONTOLOGY_URL, PROMOTERS, Organism

log = logging.getLogger(__name__)


class Source(NamedTuple):
    file: str
    release: str = ""
    source: str = "a file at hand"
    retrieved: str = ""
    sha256: str = ""


@dataclass
class ReferenceFolder:
    path: Path
    mirror: str | None = None
    sources: list[Source] = field(default_factory=list)

    def fill(self, organism: Organism | None, promoters: Path | None, go: tuple[Path, Path] | None) -> None:
        """With the files at hand, and the rest by download. GO is small, so it goes first and fails early."""
        if go:
            self._keep_go(go[0], Source(ONTOLOGY))
            self._keep_go(go[1], Source(ANNOTATIONS))
        elif organism:
            self._download_go(organism)
        if promoters:
            self._copy_promoters(promoters)
        elif organism:
            self._download_promoters(organism)

    def copy_motifs(self, motifs: Path) -> None:
        log.info(f"Motifs: {len(read_motifs(motifs)):,}, from a file at hand.")
        self._unpack(motifs, MOTIFS)
        self.sources.append(Source(MOTIFS))

    def write_sources(self) -> None:
        write_table(pd.DataFrame(self.sources), self.path / "sources.tsv")

    def _copy_promoters(self, promoters: Path) -> None:
        log.info(f"Promoters: {len(read_promoters(promoters)):,} genes, from a file at hand.")
        self._unpack(promoters, PROMOTERS)
        self.sources.append(Source(PROMOTERS))

    def _download_promoters(self, organism: Organism) -> None:
        with self._downloaded(organism.genes_url, PROMOTERS) as (genes, genes_source):
            transcripts = canonical_transcripts(read_annotation(genes))
        with self._downloaded(organism.genome_url, PROMOTERS) as (genome, genome_source):
            cut = cut_promoters(transcripts, read_genome(genome), PromoterRule())
        write_promoters(cut.promoters, self.path / PROMOTERS, cut.remarks)
        log.info(f"Promoters: {organism.name}, {organism.release}.")
        self.sources += [s._replace(release=organism.release) for s in (genes_source, genome_source)]

    def _download_go(self, organism: Organism) -> None:
        for url, name in ((ONTOLOGY_URL, ONTOLOGY), (organism.annotations_url, ANNOTATIONS)):
            with self._downloaded(url, name) as (file, source):
                self._keep_go(file, source)

    def _keep_go(self, file: Path, source: Source) -> None:
        release = (read_obo(file) if source.file == ONTOLOGY else read_gaf(file)).version
        self._unpack(file, source.file)
        log.info(f"GO {Path(source.file).stem}: release {release}, from {source.source}.")
        self.sources.append(source._replace(release=release))

    def _unpack(self, file: Path, name: str) -> None:
        (self.path / name).write_bytes(read_bytes(file))

    @contextmanager
    def _downloaded(self, url: str, name: str) -> Iterator[tuple[Path, Source]]:
        url = mirrored(url, self.mirror)
        log.info(f"Downloading {url}")
        # Beside the results, since the system's temporary folder may be too small for a genome.
        with TemporaryDirectory(dir=self.path) as folder:
            file = Path(folder) / "download"
            digest = download(url, file)
            try:
                yield file, Source(name, "", url, datetime.now(UTC).date().isoformat(), digest)
            except InputError as error:
                raise InputError(str(error).replace(str(file), url)) from error
