"""The look that all figures share."""

import matplotlib
from matplotlib.figure import Figure

INK = "#1f2933"
MUTED = "#7b8794"
FAINT = "#d5dae0"
ACCENT = "#0b7a75"
CLASS_COLOURS = {"up": "#d1495b", "down": "#2e6fbb", "all": ACCENT, "background": "#9aa5b1", "other": FAINT}

matplotlib.rcParams.update(
    {
        "text.parse_math": False,  # a dollar sign in a gene's name is a dollar sign
        "font.size": 9,
        "text.color": INK,
        "axes.labelcolor": INK,
        "axes.edgecolor": MUTED,
        "axes.spines.top": False,
        "axes.spines.right": False,
        "axes.titlelocation": "left",
        "axes.titleweight": "bold",
        "axes.titlesize": 10,
        "xtick.color": MUTED,
        "ytick.color": MUTED,
        "xtick.labelcolor": INK,
        "ytick.labelcolor": INK,
        "legend.frameon": False,
        "svg.hashsalt": "motifgauge",
    }
)


def new_figure(width: float, height: float) -> Figure:
    """Sizes are in inches."""
    return Figure(figsize=(width, height), dpi=150, layout="constrained")


def message_figure(message: str) -> Figure:
    """What stands in for a plot with nothing to show."""
    figure = new_figure(6, 1)
    figure.text(0.5, 0.5, message, ha="center", va="center", color=MUTED, wrap=True)
    return figure


def shortened(label: str, most: int = 48) -> str:
    return label if len(label) <= most else label[: most - 1] + "…"
