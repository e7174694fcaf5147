"""Finds the language folders, so that adding a language means adding one folder."""

import importlib
import pkgutil
from functools import cache
from pathlib import Path
from types import ModuleType

OWNER_LANGUAGE = "en"


class UnknownLanguageError(ValueError):
    pass


@cache
def languages() -> tuple[str, ...]:
    """The ISO 639-1 code of each language that Ambient speaks."""
    modules = pkgutil.iter_modules([str(Path(__file__).parent)])
    return tuple(sorted(m.name for m in modules if m.ispkg and len(m.name) == 2))


def check_language(code: str) -> str:
    if code not in languages():
        raise UnknownLanguageError(f"unknown language {code!r}: use {', '.join(languages())}")
    return code


@cache
def part(language: str, name: str) -> ModuleType:
    """One module of a language's folder, imported on first use."""
    return importlib.import_module(f"{__package__}.{check_language(language)}.{name}")


def tag(language: str) -> str:
    """The BCP 47 tag that the carrier's voice and recogniser use."""
    return str(importlib.import_module(f"{__package__}.{check_language(language)}").TAG)
