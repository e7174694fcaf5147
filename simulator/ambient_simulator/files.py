"""Reads a file that a user brings. An error names the file, the place in it and the cause."""

import tomllib
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError

Model = TypeVar("Model", bound=BaseModel)

_MOST_FAULTS = 5


class BadFileError(ValueError):
    pass


def read_text(path: Path) -> str:
    try:
        return path.read_bytes().decode("utf-8-sig")
    except OSError as error:
        raise BadFileError(f"{path}: {error.strerror}") from None
    except UnicodeDecodeError as error:
        raise BadFileError(f"{path}: byte {error.start} is not UTF-8 text") from None


def read_toml(path: Path, model: type[Model]) -> Model:
    try:
        return model.model_validate(tomllib.loads(read_text(path)))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise BadFileError(f"{path}: not TOML: {error}") from None
    except ValidationError as error:
        raise _explained(path, error) from None


def read_json(path: Path, model: type[Model]) -> Model:
    try:
        return model.model_validate_json(read_text(path))
    except ValidationError as error:
        raise _explained(path, error) from None


def _explained(path: Path, error: ValidationError) -> BadFileError:
    faults = []
    for fault in error.errors()[:_MOST_FAULTS]:
        steps = (f"[{at + 1}]" if isinstance(at, int) else f".{at}" for at in fault["loc"])
        place = "".join(steps).removeprefix(".")
        cause = "unknown key" if fault["type"] == "extra_forbidden" else fault["msg"]
        faults.append(
            ": ".join(filter(None, (str(path), place, cause.removeprefix("Value error, "))))
        )
    return BadFileError("\n".join(faults))
