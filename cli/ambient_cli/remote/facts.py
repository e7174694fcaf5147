"""`ambient facts`."""

from enum import StrEnum, auto
from typing import Annotated

import typer

from ambient_cli.remote.server import AsJson, Json, Server, Token, Url
from ambient_cli.terminal import print_json, print_table

facts = typer.Typer(help="What Ambient may tell a business.", no_args_is_help=True)


class Sharing(StrEnum):
    SHARE = auto()
    ASK = auto()
    NEVER = auto()


@facts.command("list")
def list_facts(as_json: AsJson = False, url: Url = "", token: Token = "") -> None:
    """List them, without their values.

    \b
    ambient facts list
    """
    _show(Server(url, token).call("get_household"), as_json=as_json)


@facts.command("set")
def set_fact(
    name: str,
    value: str,
    sharing: Annotated[
        Sharing, typer.Option(help="With ask, you are asked each time.")
    ] = Sharing.ASK,
    as_json: AsJson = False,
    url: Url = "",
    token: Token = "",
) -> None:
    """Keep one.

    \b
    ambient facts set "date of birth" "March 3, 1980" --sharing ask
    """
    fact = {"name": name, "value": value, "sharing": sharing}
    _show(Server(url, token).call("update_household", save_facts=[fact]), as_json=as_json)


@facts.command("forget")
def forget_fact(name: str, as_json: AsJson = False, url: Url = "", token: Token = "") -> None:
    """Forget one.

    \b
    ambient facts forget "date of birth"
    """
    _show(Server(url, token).call("update_household", forget_facts=[name]), as_json=as_json)


def _show(kept: Json, *, as_json: bool) -> None:
    if as_json:
        print_json(kept["facts"])
    else:
        print_table(("Fact", "Sharing"), list(kept["facts"].items()), "There are no facts.")
