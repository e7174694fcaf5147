"""Builds each function's code for Lambda without Docker, from the locked versions."""

import hashlib
import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from uv import find_uv_bin

from infra.bytecode import interpreter, precompile

ROOT = Path(__file__).parents[1]
PYTHON = "3.13"

_LOCK = ROOT / "requirements.lock"
_BUILD = ROOT / ".build"
_SHARED = ("aws-lambda-powertools", "boto3", "num2words", "pydantic", "text2num", "tzdata")
_PHONE = ("phonenumbers", "requests", "twilio")
PACKAGES = {
    "skill": (*_SHARED, "ask-sdk-core", "ask-sdk-model", "phonenumbers"),
    "page": (*_SHARED, "icalendar", "jinja2", "phonenumbers"),
    "mcp": (*_SHARED, "mangum", "mcp", "phonenumbers", "pyjwt[crypto]"),
    "alerts": (*_SHARED, *_PHONE),
    "line": (*_SHARED, *_PHONE),
    "steps": (*_SHARED, *_PHONE),
    "think": (*_SHARED, *_PHONE, "anthropic"),
}
_LEFT_OUT = shutil.ignore_patterns("__pycache__")
# Commands, and tables of places and carriers that are most of phonenumbers and are never imported.
_UNUSED = ("bin", "phonenumbers/geodata", "phonenumbers/carrierdata")
# Twilio imports each of its products on first use. The others are three quarters of it.
_TWILIO_PRODUCTS = ("api", "lookups")


@dataclass(frozen=True)
class Target:
    python: str
    platform: str | None
    """None for this machine's."""


LAMBDA = Target(PYTHON, "aarch64-manylinux_2_28")


def local_target() -> Target:
    return Target(f"{sys.version_info.major}.{sys.version_info.minor}", platform=None)


def bundle(name: str, target: Target = LAMBDA) -> Path:
    folder = _BUILD / "bundles" / f"{target.python}-{target.platform or 'local'}" / name
    shutil.rmtree(folder, ignore_errors=True)
    python = interpreter(target.python)
    # Compiling is slow, so all the libraries are compiled once, and each bundle takes its own.
    everything = tuple(sorted({each for packages in PACKAGES.values() for each in packages}))
    compiled = _installed(everything, target, python)
    wanted = {each.stem for each in _installed(PACKAGES[name], target).iterdir()}
    wanted.add("__pycache__")

    def unwanted(parent: str, names: list[str]) -> list[str]:
        return [n for n in names if Path(parent) == compiled and Path(n).stem not in wanted]

    shutil.copytree(compiled, folder, ignore=unwanted, copy_function=os.link)
    shutil.copytree(ROOT / "lambdas/ambient", folder / "ambient", ignore=_LEFT_OUT)
    shutil.copytree(ROOT / "skill-package", folder / "ambient/shipped/skill-package")
    if python:
        precompile(python, folder / "ambient", root=folder)
    return folder


def _installed(packages: tuple[str, ...], target: Target, python: str | None = None) -> Path:
    """The libraries alone, compiled if `python` is given. They are kept until the lock changes."""
    recipe = repr((packages, target, bool(python), _UNUSED, _TWILIO_PRODUCTS)).encode()
    folder = _BUILD / "libraries" / hashlib.sha256(recipe + _LOCK.read_bytes()).hexdigest()[:16]
    if not folder.exists():
        partial = folder.with_suffix(".partial")
        shutil.rmtree(partial, ignore_errors=True)
        subprocess.run(
            [
                *(find_uv_bin(), "pip", "install", "--quiet", "--target", str(partial)),
                *("--python", sys.executable, "--python-version", target.python),
                *(("--python-platform", target.platform) if target.platform else ()),
                # docopt, which num2words needs only for its own command, has no wheel.
                *("--only-binary", ":all:", "--no-binary", "docopt"),
                *("--constraint", str(_LOCK), *packages),
            ],
            check=True,
        )
        products = (e for e in partial.glob("twilio/rest/*/") if e.name not in _TWILIO_PRODUCTS)
        for unused in (*products, *(partial / each for each in _UNUSED)):
            shutil.rmtree(unused, ignore_errors=True)
        if python:
            precompile(python, partial, root=partial)
        partial.rename(folder)
    return folder
