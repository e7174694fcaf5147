"""The commands that work on a deployed stack, with the shell's own AWS credentials."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ambient_cli.terminal import fail
from ambient_simulator.files import BadFileError, read_toml

if TYPE_CHECKING:
    from ambient.services.table import Table

TableName = Annotated[
    str, typer.Option("--table", envvar="AMBIENT_TABLE", help="The stack's Table output.")
]
HouseholdId = Annotated[
    str, typer.Argument(metavar="ID", help="From the card that the skill puts in the Alexa app.")
]

household = typer.Typer(help="Set a household up on a deployed stack.", no_args_is_help=True)


@household.command()
def put(household_id: HouseholdId, file: Path, table: TableName) -> None:
    """Store a household's settings and contacts from a TOML file, in place of any it has."""
    from ambient.services.households import Household, Households

    try:
        settings = read_toml(file, Household)
    except BadFileError as error:
        fail(error)
    with _opened(table) as opened:
        Households(opened).put(household_id, settings)
    typer.echo(f"Stored the settings and {len(settings.contacts)} contact(s).")


@household.command()
def show(household_id: HouseholdId, table: TableName) -> None:
    """Print a household's settings and contacts."""
    from ambient.services.households import Households

    with _opened(table) as opened:
        settings = Households(opened).get(household_id)
    typer.echo(settings.model_dump_json(indent=2) if settings else fail("no such household"))


def export(
    call_id: Annotated[str, typer.Argument(help="The name of the call's execution.")],
    table: TableName,
) -> None:
    """Print a call's log, for `ambient verify`."""
    from ambient.services.calls import Calls, UnknownCallError
    from ambient.services.exports import export_call

    with _opened(table) as opened:
        try:
            typer.echo(export_call(Calls(opened), call_id))
        except UnknownCallError:
            fail(f"there is no call {call_id}")


@contextmanager
def _opened(name: str) -> Iterator["Table"]:
    from botocore.exceptions import BotoCoreError, ClientError

    from ambient.services import aws
    from ambient.services.table import Table

    try:
        yield Table(name, aws.dynamodb())
    except (BotoCoreError, ClientError) as error:
        fail(f"table {name}: {error}")
