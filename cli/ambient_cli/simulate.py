"""`ambient simulate`: plays scenario files through the real code."""

import json
from pathlib import Path
from typing import Annotated

import typer

from ambient_cli.statuses import NOT_DONE
from ambient_cli.terminal import fail, narrate, print_line, printable


def simulate(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="Scenarios, in TOML.")],
    as_json: Annotated[bool, typer.Option("--json", help="One report line for each file.")] = False,
    export: Annotated[
        Path | None,
        typer.Option(metavar="FOLDER", file_okay=False, help="Write each call's log here."),
    ] = None,
) -> None:
    """Run calls on simulated time. Exits 1 if an [expect] table is not met, 2 on a bad file.

    \b
    ambient simulate examples/dinner.toml --export logs
    """
    from ambient.services.exports import export_call
    from ambient_simulator.files import BadFileError
    from ambient_simulator.scenario import Scenario
    from ambient_simulator.simulation import simulation

    try:
        scenarios = [Scenario.read(file) for file in files]
    except BadFileError as error:
        fail(error)
    all_met = True
    for file, scenario in zip(files, scenarios, strict=True):
        if not as_json:
            typer.secho(f"\n{printable(str(file))}", bold=True)
        with simulation(scenario, (lambda *_: None) if as_json else narrate) as running:
            report = running.run()
            if export:
                for call in running.calls:
                    log = export_call(running.cloud.calls, call.id)
                    _write(export / f"{file.stem}-{call.id[-8:]}.json", log)
        typer.echo(
            json.dumps(report.model_dump(mode="json")) if as_json else f"Outcome: {report.outcome}"
        )
        for fault in report.against(scenario.expect):
            print_line(f"{file}: {fault}", err=True)
            all_met = False
    raise typer.Exit(0 if all_met else NOT_DONE)


def _write(path: Path, text: str) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")
    except OSError as error:
        fail(f"{path}: {error.strerror}")
    print_line(f"Wrote {path}", err=True)
