"""Progress of a long run, shown only on a terminal."""

import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from tqdm import tqdm


@contextmanager
def progress(total: int, unit: str) -> Iterator[Callable[[int], object]]:
    """Gives a function to call with the number of units just finished."""
    # Left to itself, tqdm draws nothing on a terminal that reports no size.
    columns, lines = shutil.get_terminal_size()
    with tqdm(total=total, unit=f" {unit}", disable=None, leave=False, ncols=columns - 1, nrows=lines) as bar:
        yield bar.update
