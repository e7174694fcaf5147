"""Prints other people's words, so that none can act on the terminal."""

import unicodedata
from typing import NoReturn

import typer
from rich.console import Console
from rich.table import Table
from rich.text import Text

from ambient_cli.rows import BAD_INPUT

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
    row = Table.grid(padding=(0, 2))
    row.add_column(width=_NAME_COLUMNS, justify="right", style=f"bold {_COLOURS.get(speaker, '')}")
    row.add_column(overflow="fold")
    row.add_row(Text(printable(speaker)), Text(printable(words)))
    Console().print(row)


def say(text: str) -> None:
    typer.echo(printable(text))


def fail(cause: object, status: int = BAD_INPUT) -> NoReturn:
    typer.echo(f"error: {printable(str(cause))}", err=True)
    raise typer.Exit(status)
