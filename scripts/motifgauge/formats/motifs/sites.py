"""The sequences of binding sites: FASTA, or one a line with or without a name."""

import logging
import re

from motifgauge.errors import InputError
from motifgauge.formats.motifs.words import fasta_records, named_words, site_in_flanks
from motifgauge.formats.text import FilePath, read_text

log = logging.getLogger(__name__)

_SEQUENCE = re.compile(r"[-.ACGTURYSWKMBDHVNX]+", re.IGNORECASE)


def read_sites(path: FilePath) -> list[str]:
    """Where every site has equally many capitals among lower-case flanks, as in JASPAR, only those."""
    text = read_text(path)
    try:
        if re.search("^>", text, re.MULTILINE):
            sites = [sequence for _, sequence in fasta_records(text)]
        else:
            sites = [word for _, word in named_words(text, _SEQUENCE, "FASTA, or one site a line")]
    except InputError as error:
        raise InputError(f"{path}: {error}") from error
    for number, site in enumerate(sites, 1):
        if not _SEQUENCE.fullmatch(site):
            raise InputError(f"{path}: site {number} is {site[:40]!r}; give DNA only.")
    cores = [site_in_flanks(site) for site in sites]
    if cores != sites and len(set(map(len, cores))) == 1:
        log.info("The capitals were taken as the sites, and the lower-case letters as their flanks.")
        return cores
    return sites
