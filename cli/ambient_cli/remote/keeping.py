"""`contacts`, `facts` and `settings`."""

import base64
import json
from enum import StrEnum, auto
from pathlib import Path
from typing import Annotated, Any

import typer

from ambient_cli.remote.server import AsJson, Json, Server, Token, Url
from ambient_cli.statuses import NOT_DONE
from ambient_cli.terminal import fail, print_json, print_line, print_table

# In base64 this fits the server's limit on a request.
_LARGEST_FILE_BYTES = 1_400_000

contacts = typer.Typer(help="List, add, import, export and forget contacts.", no_args_is_help=True)
facts = typer.Typer(help="What Ambient may tell a business.", no_args_is_help=True)


class Sharing(StrEnum):
    SHARE = auto()
    ASK = auto()
    NEVER = auto()


@contacts.command("list")
def list_contacts(as_json: AsJson = False, url: Url = "", token: Token = "") -> None:
    """List them."""
    _show_contacts(Server(url, token).call("get_household"), as_json=as_json)


@contacts.command("add")
def add_contact(
    name: str,
    phone: Annotated[str, typer.Argument(help="With its country code.")],
    language: str = "en",
    alias: Annotated[list[str] | None, typer.Option(help="Another name for it.")] = None,
    as_json: AsJson = False,
    url: Url = "",
    token: Token = "",
) -> None:
    """Add one, or replace the one of that name.

    \b
    ambient contacts add "Joe's Plumbing" "+1 415 555 0134" --alias "the plumber"
    """
    contact = {"name": name, "phone": phone, "language": language, "aliases": alias or []}
    _show_contacts(
        Server(url, token).call("update_household", save_contacts=[contact]), as_json=as_json
    )


@contacts.command("forget")
def forget_contact(name: str, as_json: AsJson = False, url: Url = "", token: Token = "") -> None:
    """Forget one, and what calls have learnt of it."""
    _show_contacts(
        Server(url, token).call("update_household", forget_contacts=[name]), as_json=as_json
    )


@contacts.command("import")
def import_contacts(file: Path, as_json: AsJson = False, url: Url = "", token: Token = "") -> None:
    """Add those in a vCard or CSV file. Exits 1 if a row was bad; the good ones are kept.

    \b
    ambient contacts import contacts.vcf
    """
    try:
        data = file.read_bytes()
    except OSError as error:
        fail(f"{file}: {error.strerror}")
    if len(data) > _LARGEST_FILE_BYTES:
        fail(f"{file} is larger than {_LARGEST_FILE_BYTES:,} bytes. Export it without photos.")
    done = Server(url, token).call("import_contacts", file_base64=base64.b64encode(data).decode())
    if as_json:
        print_json(done)
    else:
        print_line("\n".join([*done["bad_rows"], *done["skipped"], f"Added {len(done['added'])}."]))
    raise typer.Exit(NOT_DONE if done["bad_rows"] else 0)


@contacts.command("export")
def export_contacts(url: Url = "", token: Token = "") -> None:
    """Print them as CSV."""
    from ambient.owner.importing import write_contacts
    from ambient.services.household import Contact

    kept = Server(url, token).call("get_household")["contacts"]
    for row in write_contacts([Contact.model_validate(each) for each in kept]).splitlines():
        print_line(row)


@facts.command("list")
def list_facts(as_json: AsJson = False, url: Url = "", token: Token = "") -> None:
    """List them, without their values."""
    _show_facts(Server(url, token).call("get_household"), as_json=as_json)


@facts.command("set")
def set_fact(
    name: str,
    value: str,
    sharing: Sharing = Sharing.ASK,
    as_json: AsJson = False,
    url: Url = "",
    token: Token = "",
) -> None:
    """Keep one.

    \b
    ambient facts set "date of birth" "March 3, 1980" --sharing ask
    """
    fact = {"name": name, "value": value, "sharing": sharing}
    _show_facts(Server(url, token).call("update_household", save_facts=[fact]), as_json=as_json)


@facts.command("forget")
def forget_fact(name: str, as_json: AsJson = False, url: Url = "", token: Token = "") -> None:
    """Forget one."""
    _show_facts(Server(url, token).call("update_household", forget_facts=[name]), as_json=as_json)


def settings(
    changes: Annotated[list[str] | None, typer.Argument(metavar="[NAME=VALUE]...")] = None,
    as_json: AsJson = False,
    url: Url = "",
    token: Token = "",
) -> None:
    """Print the household's settings and bookings, after any changes.

    \b
    ambient settings outside_agents=true limits.hold_minutes=20
    """
    server = Server(url, token)
    kept = (
        server.call("update_household", settings=_read_changes(changes))
        if changes
        else server.call("get_household")
    )
    if as_json:
        print_json({name: kept[name] for name in ("settings", "bookings")})
        return
    flat = kept["settings"] | {
        f"limits.{name}": v for name, v in kept["settings"]["limits"].items()
    }
    rows: list[tuple[str, ...]] = [
        (name, json.dumps(v, ensure_ascii=False)) for name, v in flat.items() if name != "limits"
    ]
    print_table(
        ("Setting", "Value"),
        [*rows, *((f"booking {i}", b) for i, b in kept["bookings"].items())],
        "",
    )


def _read_changes(changes: list[str]) -> Json:
    read: Json = {}
    for change in changes:
        path, is_whole, text = change.partition("=")
        if not is_whole:
            fail(f"{change!r} is not NAME=VALUE")
        table, _, name = path.rpartition(".")
        if not isinstance(within := read.setdefault(table, {}) if table else read, dict):
            fail(f"{table} is given twice")
        within[name] = _value(text)
    return read


def _value(text: str) -> Any:
    """The server reads numbers and truth from text. Lists, tables and null are JSON."""
    try:
        return json.loads(text) if text == "null" or text.startswith(("[", "{")) else text
    except ValueError:
        fail(f"{text!r} is not JSON")


def _show_contacts(kept: Json, *, as_json: bool) -> None:
    rows = [
        (c["name"], c["phone"], c["language"], ", ".join(c["aliases"])) for c in kept["contacts"]
    ]
    print_json(kept["contacts"]) if as_json else print_table(
        ("Name", "Phone", "Language", "Also"), [*rows], "There are no contacts."
    )


def _show_facts(kept: Json, *, as_json: bool) -> None:
    print_json(kept["facts"]) if as_json else print_table(
        ("Fact", "Sharing"), [*kept["facts"].items()], "There are no facts."
    )
