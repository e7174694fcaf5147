"""The commands that work on a deployed stack, with the shell's own AWS credentials."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum, auto
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from ambient_cli.terminal import fail, print_line

if TYPE_CHECKING:
    from ambient.services.household import Household
    from ambient.services.table import Table

TableName = Annotated[
    str | None, typer.Option("--table", envvar="AMBIENT_TABLE", help="Default: the stack's.")
]
Region = Annotated[str | None, typer.Option(metavar="NAME", help="Default: the stack's.")]
HouseholdId = Annotated[str, typer.Argument(metavar="ID", help="From `ambient household list`.")]

_LONGEST_LABEL = 100

household = typer.Typer(help="Change a household on a deployed stack.", no_args_is_help=True)
token = typer.Typer(help="Make and revoke a household's access tokens.", no_args_is_help=True)


class Switch(StrEnum):
    ON = auto()
    OFF = auto()


@household.command("list")
def list_all(table: TableName = None, region: Region = None) -> None:
    """Print the id and the name of each household that has been set up.

    \b
    ambient household list
    """
    from ambient.services.households import Households

    with _opened(table, region) as opened:
        for household_id, settings in Households(opened).everyone():
            print_line(f"{household_id}  {settings.name}")


@household.command()
def put(
    household_id: HouseholdId, file: Path, table: TableName = None, region: Region = None
) -> None:
    """Store settings and contacts from a TOML file. What the file leaves out stays as it is.

    \b
    ambient household put 6cd2b758aa521d14 examples/household.toml
    """
    from ambient.services.household import Household
    from ambient.services.households import Households
    from ambient_simulator.files import BadFileError, read_toml

    try:
        settings = read_toml(file, Household)
    except BadFileError as error:
        fail(error)
    with _opened(table, region) as opened:
        given = {name: getattr(settings, name) for name in settings.model_fields_set}
        settings = Households(opened).change(household_id, settings, lambda old: old.but(**given))
    typer.echo(f"Stored the settings and {len(settings.contacts)} contact(s).")


@household.command()
def show(household_id: HouseholdId, table: TableName = None, region: Region = None) -> None:
    """Print a household's settings and contacts.

    \b
    ambient household show 6cd2b758aa521d14
    """
    with _opened(table, region) as opened:
        settings = _settings(opened, household_id)
    private: Any = {"spending_code": True, "alerts": {"voice_monkey": {"token"}}}
    typer.echo(settings.model_dump_json(indent=2, exclude=private))


@token.command("create")
def create_token(
    household_id: HouseholdId,
    label: Annotated[str, typer.Argument(help="Who will hold it.")],
    approve: Annotated[bool, typer.Option("--approve", help="It may approve money.")] = False,
    manage: Annotated[bool, typer.Option("--manage", help="It may change the household.")] = False,
    table: TableName = None,
    region: Region = None,
) -> None:
    """Print a new token. It is not stored, so it cannot be shown again.

    \b
    ambient token create 6cd2b758aa521d14 laptop --approve
    """
    from ambient.services.clock import system_clock
    from ambient.services.tokens import Right, Tokens

    given = {Right.CALLS: True, Right.APPROVE: approve, Right.MANAGE: manage}
    with _opened(table, region) as opened:
        _settings(opened, household_id)
        rights = frozenset(right for right in Right if given[right])
        typer.echo(
            Tokens(opened).make(household_id, label[:_LONGEST_LABEL], rights, system_clock())
        )


@token.command("list")
def list_tokens(household_id: HouseholdId, table: TableName = None, region: Region = None) -> None:
    """Print the id, the rights and the label of each.

    \b
    ambient token list 6cd2b758aa521d14
    """
    from ambient.services.tokens import Tokens

    with _opened(table, region) as opened:
        for each in Tokens(opened).of(household_id):
            print_line(f"{each.id}  {','.join(sorted(each.rights))}  {each.label}")


@token.command()
def revoke(
    household_id: HouseholdId, token_id: str, table: TableName = None, region: Region = None
) -> None:
    """Revoke one. Its next request gets 401.

    \b
    ambient token revoke 6cd2b758aa521d14 1a2b3c4d5e6f
    """
    from ambient.services.tokens import Tokens

    with _opened(table, region) as opened:
        if not Tokens(opened).revoke(household_id, token_id):
            fail(f"there is no token {token_id}")


def dialling(
    state: Annotated[Switch, typer.Argument()], table: TableName = None, region: Region = None
) -> None:
    """Stop or allow all dialling on a stack. Calls in progress go on.

    \b
    ambient dialling off
    """
    from ambient.services.deployment import Deployment

    with _opened(table, region) as opened:
        Deployment(opened).set_dialling(is_on=state is Switch.ON)
    typer.echo(f"Dialling is {state}.")


def log_of(call_id: str, table: str) -> str:
    from ambient.services.calls import Calls
    from ambient.services.exports import export_call
    from ambient.services.journal import UnknownRecordError

    with _opened(table, None) as opened:
        try:
            return export_call(Calls(opened), call_id)
        except UnknownRecordError:
            fail(f"there is no call {call_id}")


def _settings(table: "Table", household_id: str) -> "Household":
    from ambient.services.households import Households

    return Households(table).get(household_id) or fail(f"there is no household {household_id}")


@contextmanager
def _opened(name: str | None, region: str | None) -> Iterator["Table"]:
    import boto3
    from botocore.exceptions import BotoCoreError, ClientError

    from ambient.services import aws
    from ambient.services.table import Table
    from ambient_cli.deploying.cloud import Cloud, shells_region
    from ambient_cli.deploying.findings import DeployError

    try:
        if name is None:
            cloud = Cloud.with_the_stack(region)
            yield cloud.table(cloud.deployed())
        else:
            region = region or boto3.Session().region_name or shells_region()
            yield Table(name, aws.dynamodb(region))
    except DeployError as error:
        fail(error)
    except (BotoCoreError, ClientError) as error:
        fail(f"table {name}: {error}" if name else f"AWS: {error}")
