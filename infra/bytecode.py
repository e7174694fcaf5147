"""Compiles a bundle ahead of time. Lambda's disk is read-only, so it would at each cold start."""

import os
import subprocess
import sys
from functools import cache
from pathlib import Path

from uv import find_uv_bin

_TASK_ROOT = "/var/task"


@cache
def interpreter(version: str) -> str | None:
    """Bytecode suits one minor version of Python, on any processor. Nothing is downloaded."""
    if version == f"{sys.version_info.major}.{sys.version_info.minor}":
        return sys.executable
    found = subprocess.run(
        [find_uv_bin(), "python", "find", "--no-project", "--no-python-downloads", version],
        # pyenv's shim runs only a version that has been selected.
        env=os.environ | {"PYENV_VERSION": version},
        capture_output=True,
        text=True,
    )
    if found.returncode == 0:
        return found.stdout.strip()
    print(
        f"No Python {version} was found, so the functions are not precompiled and will start more"
        f" slowly. Put python{version} on the PATH, or run: .venv/bin/uv python install {version}",
        file=sys.stderr,
    )
    return None


def precompile(python: str, folder: Path, root: Path) -> None:
    """The CDK's zip resets every file's time, which would make ordinary bytecode stale."""
    subprocess.run(
        [
            *(python, "-W", "ignore", "-m", "compileall", "-q", "-j", "0"),
            *("--invalidation-mode", "unchecked-hash", "-s", str(root), "-p", _TASK_ROOT),
            str(folder),
        ],
        # The same source must give the same bytes, or every deploy would replace every function.
        env={"PYTHONHASHSEED": "0", "PYTHONWARNINGS": "ignore", "PYTHONDONTWRITEBYTECODE": "1"},
        check=True,
    )
