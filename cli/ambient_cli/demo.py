"""`ambient demo`: one call on this machine, with you as the owner."""

import sys
import time
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import ambient_simulator
from ambient_cli.terminal import narrate

if TYPE_CHECKING:
    from ambient_simulator.alexa.device import EchoDevice
    from ambient_simulator.scenario import Answer

# Slow enough to follow, and much faster than speech.
_SECONDS_A_WORD = 0.06


def demo(
    _terminal: Annotated[
        bool, typer.Option("--terminal", help="Play it in this terminal.")
    ] = False,
) -> None:
    """Play a call to a plumber. Nothing leaves this machine, and no account is needed."""
    typer.echo("Starting local AWS and the stand-in phone network...\n")
    from ambient.call.audit import audit
    from ambient_simulator.scenario import Scenario
    from ambient_simulator.simulation import simulation

    scenario = Scenario.read(Path(ambient_simulator.__file__).with_name("demo.toml"))
    with simulation(scenario, _narrate_slowly) as running:
        running.run(_ask_the_user)
        if (call := running.call) and call.booking:
            links = running.cloud.calls.read_log(call.id)
            breaches = "; ".join(map(str, audit(links, call.log))) or "every promise was kept"
            typer.echo("\nThe proof:")
            narrate("Ambient", call.booking.proof.read_back)
            narrate(call.booking.business, call.booking.proof.reply)
            typer.echo(f"\nThe audit of {len(links)} log entries: {breaches}.")


def _narrate_slowly(speaker: str, words: str) -> None:
    narrate(speaker, words)
    if sys.stdout.isatty():
        time.sleep(len(words.split()) * _SECONDS_A_WORD)


def _ask_the_user(device: "EchoDevice") -> "Answer | None":
    from ambient_simulator.scenario import Answer

    buttons = {str(number): button.label for number, button in enumerate(device.buttons, start=1)}
    menu = "  ".join(f"{number}: {label}" for number, label in buttons.items())
    typer.echo(f"\nTap ({menu}), type what you would say, or press Enter to stay silent.")
    while True:
        try:
            typed = input("> ").strip()
        except EOFError:
            typed = ""
        if not typed.isdecimal() or typed in buttons:
            break
        typer.echo(f"There is no button {typed}. To offer an amount, type: offer {typed}")
    typer.echo()
    if typed in buttons:
        return Answer(tap=buttons[typed])
    return Answer(say=typed) if typed else None
