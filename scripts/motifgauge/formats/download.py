"""The only code that uses the network."""

import hashlib
from http.client import HTTPException
from pathlib import Path
from urllib.error import URLError
from urllib.request import Request, urlopen

from tqdm import tqdm

from motifgauge import __version__
from motifgauge.errors import InputError

MAX_DOWNLOAD_BYTES = 10_000_000_000
_PATIENCE_SECONDS = 120
_HEADERS = {"User-Agent": f"motifgauge/{__version__}"}  # GO's server is known to refuse Python's default


def mirrored(url: str, mirror: str | None) -> str:
    """A mirror holds each file under its host's name and its path, as `wget -x` lays them out."""
    return url if mirror is None else f"{mirror.rstrip('/')}/{url.partition('://')[2]}"


def download(url: str, path: Path) -> str:
    """Returns the file's SHA-256. A transfer that breaks off is an error."""
    digest = hashlib.sha256()
    try:
        with urlopen(Request(url, headers=_HEADERS), timeout=_PATIENCE_SECONDS) as response:
            expected = int(response.headers.get("Content-Length", 0))
            name = url.rpartition("/")[2]
            progress = tqdm(desc=name, total=expected, unit="B", unit_scale=True, disable=None, leave=False)
            with progress, path.open("wb") as file:
                while block := response.read(1 << 20):
                    file.write(block)
                    digest.update(block)
                    progress.update(len(block))
                    if file.tell() > MAX_DOWNLOAD_BYTES:
                        raise InputError(f"it is over {MAX_DOWNLOAD_BYTES // 10**9} GB, the limit")
                if file.tell() < expected:
                    raise InputError(f"it broke off after {file.tell():,} of {expected:,} bytes")
    except (URLError, HTTPException, ConnectionError, TimeoutError, ValueError) as error:
        raise InputError(
            f"Could not download {url} ({error}); try again, use --mirror, or give your own copy of the file."
        ) from error
    return digest.hexdigest()
