"""Loads the file behind --binding."""

from pathlib import Path

from motifgauge.core.binding import Binding
from motifgauge.core.promoters import Promoters
from motifgauge.formats.binding import read_binding
from motifgauge.methods.binding.peaks import binding_from_peaks
from motifgauge.settings.check_binding import BindingRule


def load_binding(path: Path, rule: BindingRule, promoters: Promoters | None) -> Binding:
    content = read_binding(path, rule)
    return content if isinstance(content, Binding) else binding_from_peaks(content, promoters)
