"""memelite's tomtom on two MEME files: writes each query's best target and its p-value."""

import sys
from pathlib import Path

from memelite.io import read_meme
from memelite.tomtom import tomtom

queries, targets = read_meme(sys.argv[1]), read_meme(sys.argv[2])
p_values = tomtom(list(queries.values()), list(targets.values()), n_jobs=1)[0]
ids = [title.split()[0] for title in targets]
lines = [
    f"{title.split()[0]}\t{rank}\t{ids[target]}\t{row[target]}\n"
    for title, row in zip(queries, p_values, strict=True)
    for rank, target in enumerate(row.argsort(kind="stable")[:5], 1)
]
Path(sys.argv[3]).write_text("motif\trank\tmatch\tp_value\n" + "".join(lines))
