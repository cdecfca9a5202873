"""CIS-BP downloads: fields such as `Motif` and `TF Name`, then a table headed `Pos A C G T`."""

import logging
import re

from motifgauge.core.motif import Motif
from motifgauge.errors import InputError, examples
from motifgauge.formats.motifs.numbers import to_matrix, to_motif

log = logging.getLogger(__name__)

_RECORD = re.compile(r"^Pos\tA\tC\tG\tT[ \t]*\n((?:\s*+\d.*\n)*+)", re.MULTILINE | re.IGNORECASE)


def parse_cisbp(text: str) -> list[Motif]:
    """CIS-BP repeats a matrix for each factor that it is inferred for; those become one motif."""
    *parts, rest = _RECORD.split(text)
    if "motif" in _fields(rest):
        raise InputError("The last motif has no table headed 'Pos A C G T'; the file may be cut short.")
    matrices: dict[tuple[str, tuple[str, ...]], list[str]] = {}
    for heading, body in zip(parts[::2], parts[1::2], strict=True):
        fields = _fields(heading)
        key = (fields.get("motif") or "motif", tuple(line for line in body.split("\n") if line.strip()))
        matrices.setdefault(key, []).append(fields.get("tf name", ""))
    if withheld := [id for id, lines in matrices if not lines]:
        log.warning("Left out %d motifs whose matrices are empty: %s.", len(withheld), examples(withheld))
    return [
        to_motif(id, to_matrix(id, [line.split()[1:] for line in lines]), "/".join(dict.fromkeys(names)))
        for (id, lines), names in matrices.items()
        if lines
    ]


def _fields(heading: str) -> dict[str, str]:
    return {
        key.lower(): value.strip() for key, value in re.findall(r"^([^\t\n]+)\t(.*)", heading, re.MULTILINE)
    }
