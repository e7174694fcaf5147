"""`ambient dialog`: Amazon's own `ask dialog`, against local mode."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Annotated

import typer

from ambient_cli.terminal import fail, narrate


def dialog(
    options: Annotated[
        list[str] | None, typer.Argument(metavar="[OPTIONS]...", help="Passed on to `ask dialog`.")
    ] = None,
) -> None:
    """Talk to the skill through the ask CLI, with no Amazon account.

    \b
    ambient dialog
    """
    ask = shutil.which("ask", path="node_modules/.bin") or shutil.which("ask")
    if ask is None:
        fail("the ask CLI is not installed. Run `make setup`, or `npm install -g ask-cli`.")
    from ambient_simulator import loopback
    from ambient_simulator.alexa.simulation_api import SimulationApi, prepare_home
    from ambient_simulator.cloud.local import SKILL_ID
    from ambient_simulator.scenario import ready_scenarios
    from ambient_simulator.simulation import simulation

    scenario = next(iter(ready_scenarios().values()))
    typer.echo(f"Try: ask ambient to {scenario.owner.asks}\n")
    with (
        simulation(scenario, narrate) as house,
        loopback.serve(SimulationApi(house).respond) as url,
        tempfile.TemporaryDirectory() as home,
    ):
        kept = {name: value for name, value in os.environ.items() if not name.startswith("ASK_")}
        command = [ask, "dialog", "--skill-id", SKILL_ID, "--locale", "en-US", *(options or ())]
        status = subprocess.run(command, env=kept | prepare_home(Path(home), url)).returncode
    raise typer.Exit(status)
