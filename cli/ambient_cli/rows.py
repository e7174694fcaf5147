"""Reads the JSON Lines that `ambient judge` and `ambient hear` take on standard input."""

import json
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime

from ambient_cli.terminal import fail

# Far enough from the ends of the calendar for any day to be counted from.
_YEARS = range(1900, 9000)


class RowError(ValueError):
    """A line that cannot be used. The message names the line and the cause."""


@dataclass(frozen=True)
class Row:
    text: str
    language: str
    now: datetime


def read_rows(lines: Iterable[bytes], *, language: str, now: datetime) -> Iterator[Row]:
    """Each row in turn. `language` and `now` stand in where a row does not give its own."""
    for number, line in enumerate(lines, start=1):
        try:
            if source := line.decode("utf-8-sig").strip():
                yield _row(json.loads(source), language, now)
        except UnicodeDecodeError:
            raise RowError(f"line {number}: not UTF-8 text") from None
        except json.JSONDecodeError as error:
            raise RowError(f"line {number}: not JSON: {error.msg} (column {error.colno})") from None
        except RecursionError:
            raise RowError(f"line {number}: nested too deeply") from None
        except ValueError as error:
            raise RowError(f"line {number}: {error}") from None


def answer_rows(
    answer: Callable[[Row], Mapping[str, object]], *, language: str, now: datetime
) -> None:
    """Prints one JSON object for each row of standard input, and stops at a bad line."""
    try:
        for row in read_rows(sys.stdin.buffer, language=language, now=now):
            print(json.dumps(answer(row)), flush=True)
    except RowError as error:
        fail(error)


def local_time(text: str) -> datetime:
    """An ISO 8601 time as the wall clock shows it. An offset changes nothing that is heard."""
    try:
        moment = datetime.fromisoformat(text).replace(tzinfo=None)
    except ValueError:
        moment = None
    if moment is None or moment.year not in _YEARS:
        raise ValueError(f"{text!r} is not a time such as 2027-01-14T09:00")
    return moment


def _row(fields: object, language: str, now: datetime) -> Row:
    from ambient.speech.languages import check_language

    if not isinstance(fields, dict):
        raise ValueError('expected an object such as {"text": "Yes."}')
    text, own_language, own_now = (_string(fields, name) for name in ("text", "lang", "now"))
    if text is None:
        raise ValueError('"text" is missing')
    return Row(
        text=text,
        language=language if own_language is None else check_language(own_language),
        now=now if own_now is None else local_time(own_now),
    )


def _string(fields: Mapping[str, object], name: str) -> str | None:
    value = fields.get(name)
    if value is None or isinstance(value, str):
        return value
    raise ValueError(f'"{name}" must be a string')
