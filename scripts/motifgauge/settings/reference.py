"""The organisms whose reference data can be downloaded, and from where."""

from dataclasses import dataclass

PROMOTERS, ONTOLOGY, ANNOTATIONS, MOTIFS = "promoters.fa", "ontology.obo", "annotations.gaf", "motifs.txt"

_GO = "https://current.geneontology.org"
_ENSEMBL_GENOMES = "https://ftp.ensemblgenomes.ebi.ac.uk/pub"

ONTOLOGY_URL = f"{_GO}/ontology/go-basic.obo"


@dataclass(frozen=True)
class Archive:
    """One release of one of Ensembl's divisions."""

    name: str
    url: str
    release: int


@dataclass(frozen=True)
class Organism:
    name: str
    species: str
    assembly: str
    dbkey: str
    archive: Archive
    go_file: str
    sequence_set: str = "toplevel"

    @property
    def release(self) -> str:
        return f"{self.assembly}, {self.archive.name} {self.archive.release}"

    @property
    def genome_url(self) -> str:
        """Soft-masked, so that repeats can be told."""
        return self._url("fasta", f"dna/{self.species}.{self.assembly}.dna_sm.{self.sequence_set}.fa.gz")

    @property
    def genes_url(self) -> str:
        return self._url("gtf", f"{self.species}.{self.assembly}.{self.archive.release}.gtf.gz")

    @property
    def annotations_url(self) -> str:
        return f"{_GO}/annotations/gaf/{self.go_file}.gaf.gz"

    def _url(self, kind: str, file: str) -> str:
        return f"{self.archive.url}/release-{self.archive.release}/{kind}/{self.species.lower()}/{file}"


_MAIN = Archive("Ensembl", "https://ftp.ensembl.org/pub", 115)
_FUNGI = Archive("Ensembl Fungi", f"{_ENSEMBL_GENOMES}/fungi", 62)
_PLANTS = Archive("Ensembl Plants", f"{_ENSEMBL_GENOMES}/plants", 62)

ORGANISMS = {
    "yeast": Organism("Budding yeast", "Saccharomyces_cerevisiae", "R64-1-1", "sacCer3", _MAIN, "YEAST-mod"),
    "fission_yeast": Organism(
        "Fission yeast", "Schizosaccharomyces_pombe", "ASM294v2", "ASM294v2", _FUNGI, "SCHPO-mod"
    ),
    "human": Organism("Human", "Homo_sapiens", "GRCh38", "hg38", _MAIN, "HUMAN-uniprot", "primary_assembly"),
    "mouse": Organism("Mouse", "Mus_musculus", "GRCm39", "mm39", _MAIN, "MOUSE-mod", "primary_assembly"),
    "fly": Organism("Fruit fly", "Drosophila_melanogaster", "BDGP6.54", "dm6", _MAIN, "DROME-mod"),
    "worm": Organism("Worm", "Caenorhabditis_elegans", "WBcel235", "ce11", _MAIN, "CAEEL-mod"),
    "arabidopsis": Organism("Arabidopsis", "Arabidopsis_thaliana", "TAIR10", "araTha1", _PLANTS, "ARATH-mod"),
}
