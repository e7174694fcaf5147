"""`ambient contacts`."""

import base64
from pathlib import Path
from typing import Annotated

import typer

from ambient_cli.remote.server import AsJson, Json, Server, Token, Url
from ambient_cli.statuses import NOT_DONE
from ambient_cli.terminal import fail, print_json, print_line, print_table

# In base64 this fits the server's limit on a request.
_LARGEST_FILE_BYTES = 1_400_000

contacts = typer.Typer(help="List, add, import, export and forget contacts.", no_args_is_help=True)


@contacts.command("list")
def list_contacts(as_json: AsJson = False, url: Url = "", token: Token = "") -> None:
    """List them.

    \b
    ambient contacts list
    """
    _show(Server(url, token).call("get_household"), as_json=as_json)


@contacts.command("add")
def add_contact(
    name: str,
    phone: Annotated[str, typer.Argument(help="With its country code.")],
    language: Annotated[str, typer.Option(help="en, es or de.")] = "en",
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
    _show(Server(url, token).call("update_household", save_contacts=[contact]), as_json=as_json)


@contacts.command("forget")
def forget_contact(name: str, as_json: AsJson = False, url: Url = "", token: Token = "") -> None:
    """Forget one, and what calls have learnt of it.

    \b
    ambient contacts forget "Joe's Plumbing"
    """
    _show(Server(url, token).call("update_household", forget_contacts=[name]), as_json=as_json)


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
    """Print them as CSV.

    \b
    ambient contacts export > contacts.csv
    """
    from ambient.owner.importing import write_contacts
    from ambient.services.household import Contact

    kept = Server(url, token).call("get_household")["contacts"]
    for row in write_contacts([Contact.model_validate(each) for each in kept]).splitlines():
        print_line(row)


def _show(kept: Json, *, as_json: bool) -> None:
    if as_json:
        print_json(kept["contacts"])
        return
    rows = [
        (c["name"], c["phone"], c["language"], ", ".join(c["aliases"])) for c in kept["contacts"]
    ]
    print_table(("Name", "Phone", "Language", "Also"), rows, "There are no contacts.")
