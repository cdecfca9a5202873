"""The XML of MEME, DREME and STREME."""

from collections.abc import Iterable
from xml.etree.ElementTree import Element, ParseError, SubElement, indent, tostring

import numpy as np
from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from motifgauge.core.alphabet import IUPAC, LETTERS, reverse_complement
from motifgauge.core.motif import Motif
from motifgauge.errors import InputError
from motifgauge.formats.motifs.numbers import one_word, to_matrix, to_motif

_ALPHABETS = (set("ACGT"), set("ACGU"))

# MEME's parser demands each of these, in this order, although FIMO uses none but the strands.
_MODEL = {
    "command_line": "motifgauge edit-motifs", "host": "", "type": "zoops", "nmotifs": "1",
    "evalue_threshold": "inf", "object_function": "", "spfun": "", "min_width": "1", "max_width": "100",
    "wg": "11", "ws": "1", "endgaps": "yes", "substring": "yes", "minsites": "2", "maxsites": "2",
    "wnsites": "0.8", "spmap": "uni", "spfuzz": "0.5", "prior": "dirichlet", "beta": "0.01", "maxiter": "50",
    "distance": "1e-05", "num_positions": "1", "seed": "0", "hsfrac": "0", "searchsize": "0", "maxsize": "0",
    "norand": "no", "csites": "0", "strands": "both", "brief": "0", "psp_file": "", "priors_file": "",
    "reason_for_stopping": "These motifs were converted, not found by MEME.",
}  # fmt: skip
_UNKNOWN_STATISTICS = dict.fromkeys(["llr", "p_value", "e_value", "bayes_threshold", "elapsed_time"], "0")
_EQUAL_BASES = np.full(4, 0.25)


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


def format_meme_xml(motifs: Iterable[Motif]) -> str:
    """As MEME 5 writes it, which is the only form that Galaxy's FIMO takes."""
    root = Element("MEME", version="5.0.1", release="")
    sizes = {"primary_count": "0", "primary_positions": "0", "control_count": "0", "control_positions": "0"}
    training = SubElement(
        root, "training_set", sizes, primary_sequences="--none--", control_sequences="--none--"
    )
    alphabet = SubElement(training, "alphabet", name="DNA", like="dna")
    for letter, bases in IUPAC.items():
        meaning = {"complement": reverse_complement(letter)} if letter in LETTERS else {"equals": bases}
        SubElement(alphabet, "letter", {"id": letter, "symbol": letter, **meaning})
    _add_array(SubElement(training, "letter_frequencies"), _EQUAL_BASES.tolist())
    model = SubElement(root, "model")
    for tag, value in _MODEL.items():
        SubElement(model, tag).text = value
    _add_array(
        SubElement(model, "background_frequencies", source="uniform", order="0"), _EQUAL_BASES.tolist()
    )
    SubElement(root, "motifs").extend(_motif_element(motif, n) for n, motif in enumerate(motifs, 1))
    indent(root, "")
    return f"<?xml version='1.0' encoding='UTF-8' standalone='yes'?>\n{tostring(root, 'unicode')}\n"


def _motif_element(motif: Motif, number: int) -> Element:
    bits = f"{motif.information.sum():.1f}"
    element = Element("motif", id=f"motif_{number}", name=one_word(motif.id), alt=one_word(motif.name))
    element.attrib |= {"width": str(motif.width), "sites": str(round(motif.sites)), "ic": bits, "re": bits}
    element.attrib |= _UNKNOWN_STATISTICS
    scores = np.rint(100 * motif.log_odds(_EQUAL_BASES)).astype(int)
    for tag, matrix in (("scores", scores), ("probabilities", motif.probabilities)):
        rows = SubElement(SubElement(element, tag), "alphabet_matrix")
        for row in matrix.tolist():
            _add_array(rows, row)
    SubElement(element, "contributing_sites")
    return element


def _add_array(parent: Element, values: list[float]) -> None:
    array = SubElement(parent, "alphabet_array")
    for letter, value in zip(LETTERS, values, strict=True):
        SubElement(array, "value", letter_id=letter).text = f"{value:.8g}"
