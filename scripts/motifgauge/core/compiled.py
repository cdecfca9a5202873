"""How every numba kernel is compiled and cached.

numba's own cache does not suit a server. It needs a writable source folder or home, it unpickles whatever
it finds there, and two jobs that compile at once can leave its index pointing at each other's code.
"""

import hashlib
import inspect
import os
import pickle
import secrets
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache, partial
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.core.caching import NullCache
from numba.core.compiler import CompileResult
from numba.core.runtime import rtsys
from numba.core.serialize import dumps

Function = TypeVar("Function", bound=Callable[..., Any])


def kernel(function: Function) -> Function:
    """Compile on first use, cache on disk, and release the interpreter lock while running.

    A kernel may use only its own module and `core`: no other change makes it compile again.
    Allocating an array inside one adds much to that time; pass arrays in.
    """
    dispatcher = numba.njit(nogil=True, error_model="numpy", no_cfunc_wrapper=True)(function)
    dispatcher._cache = _PrivateCache(function)
    return cast(Function, dispatcher)


class _PrivateCache(NullCache):  # type: ignore[misc]
    """A file for each kernel and signature, named after all that went into it, and put in place whole.

    A cache that cannot be used, or trusted, only costs the time to compile.
    """

    def __init__(self, function: Callable[..., Any]) -> None:
        self.function = function

    def load_overload(self, signature: Any, context: Any) -> Any:
        with suppress(OSError), _private_folder() as folder:
            opener = partial(os.open, dir_fd=folder)
            with open(self._name(signature, context), "rb", opener=opener) as file:
                _require_private(file.fileno())
                checksum, content = file.read(hashlib.sha256().digest_size), file.read()
            if hashlib.sha256(content).digest() == checksum:
                # Compiled code needs numba's runtime, but not its compiler, which is slow to load.
                rtsys.initialize(context)
                return CompileResult._rebuild(context, *pickle.loads(content))
        return None

    def save_overload(self, signature: Any, compiled: Any) -> None:
        if compiled.library.has_dynamic_globals:
            return  # the code holds addresses of this process
        content, draft = dumps(compiled._reduce()), f"partial-{secrets.token_hex(8)}"
        with suppress(OSError), _private_folder() as folder:
            with open(draft, "xb", opener=partial(os.open, mode=0o600, dir_fd=folder)) as file:
                file.write(hashlib.sha256(content).digest() + content)
            name = self._name(signature, compiled.target_context)
            os.replace(draft, name, src_dir_fd=folder, dst_dir_fd=folder)

    def _name(self, signature: Any, context: Any) -> str:
        sources = _source_digest(inspect.getfile(self.function))
        platform = (sys.version, numba.__version__, np.__version__, context.codegen().magic_tuple())
        ingredients = repr((self.function.__module__, sources, signature, platform))
        return f"{self.function.__name__}-{hashlib.sha256(ingredients.encode()).hexdigest()[:32]}"


@cache
def _source_digest(module_file: str) -> str:
    files = [Path(module_file), *sorted(Path(__file__).parent.glob("*.py"))]
    return hashlib.sha256(b"\0".join(file.read_bytes() for file in files)).hexdigest()


@contextmanager
def _private_folder() -> Iterator[int]:
    """It is used through its descriptor, so that nobody can swap it after the check."""
    path = Path(numba.config.CACHE_DIR or tempfile.gettempdir(), f"motifgauge-kernels-{os.geteuid()}")
    path.mkdir(mode=0o700, parents=True, exist_ok=True)
    folder = os.open(path, os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW)
    try:
        _require_private(folder)
        yield folder
    finally:
        os.close(folder)


def _require_private(descriptor: int) -> None:
    status = os.fstat(descriptor)
    if status.st_uid != os.geteuid() or status.st_mode & 0o022:
        raise PermissionError("another user could have written this")
