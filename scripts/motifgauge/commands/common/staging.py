"""Outputs are written under hidden names, and take their own only when the whole command has succeeded."""

import secrets
import shutil
from pathlib import Path
from types import TracebackType
from typing import Self

from motifgauge.errors import InputError
from motifgauge.formats.text import STANDARD_OUTPUT


class Staging:
    def __init__(self, inputs: list[Path]) -> None:
        self._inputs = {path.resolve() for path in inputs}
        self._drafts: dict[Path, Path] = {}
        self._earlier: list[Path] = []

    def file(self, path: Path) -> Path:
        """Where to write what is to become `path`."""
        if path == STANDARD_OUTPUT or (path.exists() and not path.is_file()):
            return path  # a stream cannot be replaced
        final = path.resolve()
        if not final.parent.is_dir():
            raise InputError(f"{path}: the folder {path.parent} does not exist; create it first.")
        self._claim(final)
        draft = self._drafts[final] = final.with_name(f".partial-{secrets.token_hex(4)}-{path.name}")
        draft.touch()
        return draft

    def folder(self, path: Path, varying: tuple[str, ...]) -> Path:
        """Where to write the files that are to join the folder `path`.

        Its files that fit `varying` must all be replaced, or they would pass for results of this run.
        """
        final = path.resolve()
        self._claim(final)
        self._earlier += sorted(file for pattern in varying for file in final.glob(pattern))
        home = next(folder for folder in (final, *final.parents) if folder.exists())
        draft = self._drafts[final] = home / f".partial-{secrets.token_hex(4)}"
        draft.mkdir()
        return draft

    def _claim(self, final: Path) -> None:
        if final in self._inputs:
            raise InputError(f"{final} is an input and would be overwritten; choose another output path.")
        if final in self._drafts:
            raise InputError(f"{final} is named for two outputs; give each its own path.")

    def _publish(self) -> None:
        moves = {}
        for final, draft in self._drafts.items():
            if draft.is_file():
                moves[final] = draft
                continue
            for file in filter(Path.is_file, draft.rglob("*")):
                target = final / file.relative_to(draft)
                self._claim(target)
                moves[target] = file
            final.mkdir(parents=True, exist_ok=True)
        if stale := [file for file in self._earlier if file not in moves and file not in self._inputs]:
            raise InputError(
                f"{stale[0]} is from an earlier run, and this one would not replace it; "
                "remove that run's files, or choose another --out-dir."
            )
        for final, draft in moves.items():
            final.parent.mkdir(parents=True, exist_ok=True)
            draft.replace(final)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error: type[BaseException] | None, _: object, __: TracebackType | None) -> None:
        try:
            if error is None:
                self._publish()
        finally:
            for draft in self._drafts.values():
                if draft.is_dir():
                    shutil.rmtree(draft)
                else:
                    draft.unlink(missing_ok=True)
