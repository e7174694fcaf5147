"""`ambient demo --terminal`: one call on this machine, with you as the owner."""

import sys
import time
from typing import TYPE_CHECKING

import typer

from ambient_cli.terminal import narrate

if TYPE_CHECKING:
    from ambient_simulator.alexa.device import EchoDevice
    from ambient_simulator.cloud.local import Claude
    from ambient_simulator.scenario import Answer

# Slow enough to follow, and much faster than speech.
_SECONDS_A_WORD = 0.06


def play_in_terminal(claude: "Claude | None") -> None:
    from ambient.call.audit import audit
    from ambient_simulator.scenario import ready_scenarios
    from ambient_simulator.simulation import simulation

    scenario = next(iter(ready_scenarios().values()))
    with simulation(scenario, _narrate_slowly, claude) as running:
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
        if not typed.isdecimal() or typed in buttons or "Next" in buttons.values():
            break
        typer.echo(f"There is no button {typed}. To offer an amount, type: offer {typed}")
    typer.echo()
    if typed in buttons and buttons[typed] != "Next":
        return Answer(tap=buttons[typed])
    is_typed_in = "Next" in buttons.values()
    return (Answer(tap="Next", type=typed) if is_typed_in else Answer(say=typed)) if typed else None
