"""Fetches Amazon's APL renderer with npm, once. It is Amazon's, so it is never committed."""

import hashlib
import os
import shutil
import subprocess
import tarfile
import tempfile
from collections.abc import Callable
from pathlib import Path

# Later releases download their engine from elsewhere while they install.
PACKAGE = "apl-viewhost-web@1.4.0"
_SHA256 = "4dc0a5a3cee51b7a7156c64f3f6d2d4ae5d30a0b994bf55b49e3383e3fa3d6e7"
_FETCH_SECONDS = 90


class NoRendererError(Exception):
    pass


def fetch_renderer(say: Callable[[str], None]) -> Path:
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "ambient"
    path = cache / f"{PACKAGE}.js"
    if path.exists() and hashlib.sha256(path.read_bytes()).hexdigest() == _SHA256:
        return path
    npm = shutil.which("npm")
    if npm is None:
        raise NoRendererError("npm is not installed")
    say(f"Fetching {PACKAGE} with npm...")
    try:
        script = _unpacked(npm)
        if hashlib.sha256(script).hexdigest() != _SHA256:
            raise NoRendererError(f"{PACKAGE} is not the file that was expected")
        cache.mkdir(parents=True, exist_ok=True)
        path.write_bytes(script)
    except (OSError, subprocess.SubprocessError, tarfile.TarError) as error:
        raise NoRendererError(f"npm pack {PACKAGE} failed ({type(error).__name__})") from error
    return path


def _unpacked(npm: str) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        command = [npm, "pack", PACKAGE, "--ignore-scripts", "--fetch-retries=0"]
        subprocess.run(command, cwd=folder, check=True, capture_output=True, timeout=_FETCH_SECONDS)
        with tarfile.open(next(Path(folder).glob("*.tgz"))) as archive:
            member = archive.extractfile("package/index.js")
            return member.read() if member else b""
