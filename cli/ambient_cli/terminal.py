"""Prints results and errors, so that nobody's words can act on the terminal."""

import json
import unicodedata
from collections.abc import Sequence
from typing import NoReturn

import typer

from ambient_cli.statuses import BAD_INPUT

_COLOURS = {"Alexa": "cyan", "Screen": "yellow", "Ambient": "green"}
_NAME_COLUMNS = 16
# These would make a terminal show words in another order.
_REORDERING = frozenset({"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"})


def printable(text: str) -> str:
    return "".join("\ufffd" if _is_a_code(c) else c for c in text)


def _is_a_code(character: str) -> bool:
    is_control = unicodedata.category(character) in ("Cc", "Cs") and character != "\n"
    return is_control or unicodedata.bidirectional(character) in _REORDERING


def narrate(speaker: str, words: str) -> None:
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    row = Table.grid(padding=(0, 2))
    row.add_column(width=_NAME_COLUMNS, justify="right", style=f"bold {_COLOURS.get(speaker, '')}")
    row.add_column(overflow="fold")
    row.add_row(Text(printable(speaker)), Text(printable(words)))
    Console().print(row)


def print_table(headings: Sequence[str], rows: Sequence[Sequence[str]], if_empty: str = "") -> None:
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(*headings, box=None, pad_edge=False)
    table.columns[0].no_wrap = True
    for row in rows:
        table.add_row(*(Text(printable(cell)) for cell in row))
    Console().print(table if rows else if_empty)


def print_json(value: object) -> None:
    """In ASCII, so that no control code of any kind reaches the terminal."""
    typer.echo(json.dumps(value))


def print_line(text: str, *, err: bool = False) -> None:
    typer.echo(printable(text), err=err)


def fail(cause: object, status: int = BAD_INPUT) -> NoReturn:
    print_line(f"error: {cause}", err=True)
    raise typer.Exit(status)
