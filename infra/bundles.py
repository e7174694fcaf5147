"""Builds each function's code for Lambda without Docker, from the locked versions."""

import hashlib
import shutil
import subprocess
from pathlib import Path

from uv import find_uv_bin

ROOT = Path(__file__).parents[1]
PYTHON = "3.13"

_LOCK = ROOT / "requirements.lock"
_BUILD = ROOT / ".build"
_SHARED = ("aws-lambda-powertools", "boto3", "num2words", "pydantic", "text2num", "tzdata")
_PHONE = ("phonenumbers", "requests", "twilio")
PACKAGES = {
    "skill": (*_SHARED, "ask-sdk-core", "ask-sdk-model", "phonenumbers"),
    "page": (*_SHARED, "icalendar", "jinja2", "phonenumbers"),
    "alerts": (*_SHARED, *_PHONE),
    "line": (*_SHARED, *_PHONE),
    "steps": (*_SHARED, *_PHONE),
    "think": (*_SHARED, *_PHONE, "anthropic"),
}
_LEFT_OUT = shutil.ignore_patterns("__pycache__")


def bundle(name: str) -> Path:
    folder = _BUILD / "bundles" / name
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(_installed(PACKAGES[name]), folder, ignore=shutil.ignore_patterns("bin"))
    shutil.copytree(ROOT / "lambdas/ambient", folder / "ambient", ignore=_LEFT_OUT)
    shutil.copytree(ROOT / "skill-package", folder / "ambient/shipped/skill-package")
    return folder


def _installed(packages: tuple[str, ...]) -> Path:
    """The libraries alone, which are kept until the lock changes."""
    key = hashlib.sha256(" ".join((PYTHON, *packages)).encode() + _LOCK.read_bytes()).hexdigest()
    folder = _BUILD / "libraries" / key[:16]
    if not folder.exists():
        partial = folder.with_suffix(".partial")
        shutil.rmtree(partial, ignore_errors=True)
        subprocess.run(
            [
                *(find_uv_bin(), "pip", "install", "--quiet", "--target", str(partial)),
                *("--python-platform", "aarch64-manylinux_2_28", "--python-version", PYTHON),
                # docopt, which num2words needs only for its own command, has no wheel.
                *("--only-binary", ":all:", "--no-binary", "docopt"),
                *("--constraint", str(_LOCK), *packages),
            ],
            check=True,
        )
        partial.rename(folder)
    return folder
