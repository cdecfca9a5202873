"""The XML of MEME, DREME and STREME."""

from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from motifgauge.core.motif import Motif
from motifgauge.errors import InputError
from motifgauge.formats.motifs.numbers import to_matrix, to_motif

_ALPHABETS = (set("ACGT"), set("ACGU"))


def parse_meme_xml(text: str) -> list[Motif]:
    try:
        root = fromstring(text.lstrip())
    except DefusedXmlException as error:
        raise InputError("The XML declares entities, which motif files never need; remove them.") from error
    except ParseError as error:
        raise InputError(f"The XML is damaged or cut short ({error}); fetch it again.") from error
    if root.tag.upper() not in ("MEME", "DREME", "STREME"):
        raise InputError(f"The file begins with <{root.tag[:40]}>; give the XML of MEME, DREME or STREME.")
    return [_parse_motif(element) for element in root.iterfind("motifs/motif")]


def _parse_motif(element: Element) -> Motif:
    id = element.get("name") or element.get("seq") or element.get("id") or "motif"
    columns = [position.attrib for position in element.iterfind("pos")] or [
        {value.get("letter_id", "").removeprefix("letter_"): value.text or "" for value in position}
        for position in element.iterfind("probabilities/alphabet_matrix/alphabet_array")
    ]
    rows = []
    for column in columns:
        letters = sorted(set(column) - {"i"})
        if set(letters) not in _ALPHABETS:
            raise InputError(f"Motif {id[:60]} has letters other than A, C, G and T; give DNA motifs.")
        rows.append([column[letter] for letter in letters])
    sites = element.get("sites") or element.get("nsites") or element.get("train_pos_count")
    return to_motif(id, to_matrix(id, rows), element.get("alt", ""), sites)
