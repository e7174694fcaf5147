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


def printable(text: str) -> str:
    return "".join(
        "\ufffd" if unicodedata.category(c) in ("Cc", "Cs") and c != "\n" else c for c in text
    )


def narrate(speaker: str, words: str) -> None:
    row = Table.grid(padding=(0, 2))
    row.add_column(width=_NAME_COLUMNS, justify="right", style=f"bold {_COLOURS.get(speaker, '')}")
    row.add_column(overflow="fold")
    row.add_row(Text(printable(speaker)), Text(printable(words)))
    Console().print(row)


def fail(cause: object) -> NoReturn:
    typer.echo(f"error: {printable(str(cause))}", err=True)
    raise typer.Exit(BAD_INPUT)
