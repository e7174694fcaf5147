"""The commands that work on a deployed stack, with the shell's own AWS credentials."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from ambient_cli.terminal import fail, printable
from ambient_simulator.files import BadFileError, read_toml

if TYPE_CHECKING:
    from ambient.services.table import Table

TableName = Annotated[
    str, typer.Option("--table", envvar="AMBIENT_TABLE", help="The stack's Table output.")
]
HouseholdId = Annotated[str, typer.Argument(metavar="ID", help="From `ambient household list`.")]

household = typer.Typer(help="Change a household on a deployed stack.", no_args_is_help=True)


@household.command("list")
def list_all(table: TableName) -> None:
    """Print the id and the name of each household that has been set up."""
    from ambient.services.households import Households

    with _opened(table) as opened:
        for household_id, settings in Households(opened).everyone():
            typer.echo(printable(f"{household_id}  {settings.name}"))


@household.command()
def put(household_id: HouseholdId, file: Path, table: TableName) -> None:
    """Store settings and contacts from a TOML file. What the file leaves out stays as it is."""
    from ambient.services.household import Household
    from ambient.services.households import Households

    try:
        settings = read_toml(file, Household)
    except BadFileError as error:
        fail(error)
    with _opened(table) as opened:
        given = {name: getattr(settings, name) for name in settings.model_fields_set}
        settings = Households(opened).change(household_id, settings, lambda old: old.but(**given))
    typer.echo(f"Stored the settings and {len(settings.contacts)} contact(s).")


@household.command()
def show(household_id: HouseholdId, table: TableName) -> None:
    """Print a household's settings and contacts."""
    from ambient.services.households import Households

    with _opened(table) as opened:
        settings = Households(opened).get(household_id)
    if settings is None:
        fail(f"there is no household {household_id}")
    private: Any = {"spending_code": True, "alerts": {"voice_monkey": {"token"}}}
    typer.echo(settings.model_dump_json(indent=2, exclude=private))


def export(
    call_id: Annotated[str, typer.Argument(help="The name of the call's execution.")],
    table: TableName,
) -> None:
    """Print a call's log, for `ambient verify`."""
    from ambient.services.calls import Calls
    from ambient.services.exports import export_call
    from ambient.services.journal import UnknownRecordError

    with _opened(table) as opened:
        try:
            typer.echo(export_call(Calls(opened), call_id))
        except UnknownRecordError:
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
