"""What a check finds, and how it is printed."""

from dataclasses import dataclass
from enum import Enum

import typer

from ambient_cli.terminal import printable


class DeployError(Exception):
    """Its message is one line, and holds no key."""


class Status(Enum):
    SOUND = ("ok", "green")
    NOTE = ("note", "yellow")
    BROKEN = ("FAIL", "red")


@dataclass(frozen=True)
class Finding:
    status: Status
    what: str
    mend: str = ""


def sound(what: str) -> Finding:
    return Finding(Status.SOUND, what)


def note(what: str, mend: str = "") -> Finding:
    return Finding(Status.NOTE, what, mend)


def broken(what: str, mend: str) -> Finding:
    return Finding(Status.BROKEN, what, mend)


def show(finding: Finding) -> None:
    label, colour = finding.status.value
    typer.echo(f"{typer.style(f'{label:4}', fg=colour)}  {printable(finding.what)}")
    if finding.mend:
        typer.echo(f"      {printable(finding.mend)}")
