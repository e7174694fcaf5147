"""Puts a call's question to the user, and reads what they type as the arguments of `answer`."""

import select
import sys
from collections.abc import Callable

import typer

from ambient_cli.remote.server import Json
from ambient_cli.terminal import print_line

_HOW = {"offer": "offer AMOUNT", "tell": "tell WORDS", "press": "press NUMBER"}
# As often as the call's page looks.
_LOOK_SECONDS = 1.5


class ClosedError(Exception):
    """The question closed before the user had answered it here."""


def ask(asked: Json, is_open: Callable[[], bool] = lambda: True, *, err: bool = False) -> Json:
    """`err` keeps the question off standard output."""
    _drop_what_was_typed()
    print_line(asked["text"], err=err)
    for number, label in enumerate(asked["options"], start=1):
        print_line(f"  {number}. {label}", err=err)
    while True:
        typer.echo(f"{choices(asked)}: ", nl=False, err=err)
        _wait_for_a_line(is_open)
        if given := read(input(), asked):
            return given
        print_line("That is not one of the answers.", err=err)


def choices(asked: Json) -> str:
    return ", ".join(_HOW.get(choice, choice) for choice in asked["choices"])


def read(typed: str, asked: Json) -> Json | None:
    choice, _, rest = typed.strip().partition(" ")
    choice, rest = choice.lower(), rest.strip()
    if choice not in asked["choices"] or bool(rest) != (choice in _HOW):
        return None
    if choice == "press":
        options = {str(at + 1): at for at in range(len(asked["options"]))}
        return {"choice": choice, "option": options[rest]} if rest in options else None
    details = {
        "book": {"amount": asked["total"]},
        "offer": {"amount": rest},
        "tell": {"words": rest},
    }
    return {"choice": choice, **details.get(choice, {})}


def _drop_what_was_typed() -> None:
    """A "book" that was meant for the last price must not approve this one."""
    if sys.platform != "win32" and sys.stdin.isatty():
        import termios

        termios.tcflush(sys.stdin, termios.TCIFLUSH)


def _wait_for_a_line(is_open: Callable[[], bool]) -> None:
    """Windows cannot select on a terminal, so there the prompt stays until it is answered."""
    if sys.platform != "win32" and sys.stdin.isatty():
        while not select.select([sys.stdin], [], [], _LOOK_SECONDS)[0]:
            if not is_open():
                raise ClosedError
