"""Progress of a long run, shown only on a terminal."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from tqdm import tqdm

DELAY_SECONDS = 1.0


@contextmanager
def progress(total: int, unit: str) -> Iterator[Callable[[int], object]]:
    """Gives a function to call with the number of units just finished."""
    with tqdm(total=total, unit=f" {unit}", disable=None, leave=False, delay=DELAY_SECONDS) as bar:
        yield bar.update
