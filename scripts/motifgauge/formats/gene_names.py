"""Files that link kinds of gene name."""

from motifgauge.core.gene_names import GeneNames
from motifgauge.errors import InputError
from motifgauge.formats.annotation import is_gff, read_annotation
from motifgauge.formats.promoters import parse_promoters
from motifgauge.formats.table_header import plain
from motifgauge.formats.tables import parse_table
from motifgauge.formats.text import FilePath, read_bytes, to_text


def read_gene_names(path: FilePath) -> GeneNames:
    """From a GTF, a GFF, a promoter FASTA, or a table with an id and then its other names."""
    if is_gff(path):
        return {gene.id: gene.names for gene in read_annotation(path)}
    content = read_bytes(path)
    if content.lstrip(b"\xef\xbb\xbf\xff\xfe\0 \r\n").startswith(b">"):
        return parse_promoters(to_text(content, path), path).names
    table = parse_table(content, path).without_row_numbers(keep=2)
    if len(table.columns) < 2:
        raise InputError(f"{path} has one column; give each gene's id and, beside it, its other name.")
    names: dict[str, dict[str, None]] = {}
    columns = [table.texts(column).tolist() for column in table.columns if plain(column) != "taxid"]
    for row in zip(*columns, strict=True):
        if known := [name for name in row if name not in ("", "NA")]:
            names.setdefault(known[0], {}).update(dict.fromkeys(known[1:]))
    return {gene: tuple(others) for gene, others in names.items()}
