"""What the attributes of GTF and GFF3 say about a gene, in the dialects of the main databases."""

import re
from collections.abc import Mapping

Attributes = Mapping[str, list[str]]

_SYMBOLS = ("gene_name", "gene", "gene_symbol", "symbol", "locus", "Name")
_SYNONYMS = ("locus_tag", "sequence_name", "gene_synonym", "Alias", "old_locus_tag")
_REFERENCES = ("Dbxref", "dbxref", "db_xref")
_GENE_DATABASES = {
    "araport", "ensembl", "flybase", "geneid", "hgnc", "mgi", "pombase", "rgd", "sgd", "tair", "wormbase",
    "zfin",
}  # fmt: skip
_TAG_PRIORITIES = {
    "Ensembl_canonical": 4, "MANE_Select": 3, "MANE Select": 3, "RefSeq Select": 2, "appris_principal": 1,
    "mRNA_start_NF": -1,
}  # fmt: skip


def first(attributes: Attributes, *keys: str) -> str:
    return next((value for key in keys for value in attributes.get(key, ()) if value), "")


def gene_id(given: str, attributes: Attributes) -> str:
    """Without the suffix that NCBI and GENCODE give a gene's copy on another chromosome."""
    if (symbol := first(attributes, "gene")) and re.fullmatch(r"_\d+", given.removeprefix(symbol)):
        return symbol
    return given.removesuffix("_PAR_Y")


def other_names(gene: str, attributes: Attributes) -> tuple[str, ...]:
    """The symbol first; a gene without one has its id there, so that no synonym passes for a symbol."""
    references = (value.partition(":") for key in _REFERENCES for value in attributes.get(key, ()))
    names = [
        first(attributes, *_SYMBOLS) or gene,
        *(name for key in _SYNONYMS for name in attributes.get(key, ()) if " " not in name),
        *(name for database, _, name in references if database.lower() in _GENE_DATABASES),
    ]
    return () if set(names) <= {gene, ""} else tuple(dict.fromkeys(filter(None, names)))


def priority(attribute_column: str) -> int:
    """How strongly a transcript's tags mark it as its gene's representative."""
    for tag, value in _TAG_PRIORITIES.items():
        if tag in attribute_column:
            return value
    return 0
