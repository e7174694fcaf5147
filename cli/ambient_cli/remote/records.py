"""`show`, `list`, `export` and `delete`."""

import csv
import json
import sys
from typing import Annotated
from urllib.parse import quote

import typer

from ambient_cli import deployed
from ambient_cli.remote.following import CallId, report, show_line
from ambient_cli.remote.server import AsJson, Json, Server, Token, Url
from ambient_cli.terminal import narrate, print_json, print_table, printable


def show(call_id: CallId, as_json: AsJson = False, url: Url = "", token: Token = "") -> None:
    """Print a call's transcript, proof, duration and estimated cost.

    \b
    ambient show 3f9a1c0b7d2e4f6a8b0c1d2e
    """
    server = Server(url, token)
    state = server.call("get_call", call_id=call_id)
    lines = [] if state["kind"] == "errand" else _transcript(server, call_id)
    if as_json:
        print_json(state | {"transcript": lines})
        return
    for line in lines:
        show_line(line, state["title"])
    proof, (minutes, seconds) = state["proof"], divmod(state["seconds"], 60)
    rows = [
        ("Result", state["status"]),
        *([("Read back", proof["read_back"]), ("Their yes", proof["reply"])] if proof else []),
        *(("Call", each) for each in state["calls"]),
        ("Duration", f"{minutes} min {seconds} s"),
        ("Cost", f"about ${state['estimated_cost_usd']}"),
    ]
    typer.echo()
    for label, words in rows:
        narrate(label, words)


def list_calls(
    most: Annotated[int, typer.Option(min=1, max=1000)] = 20,
    as_json: AsJson = False,
    url: Url = "",
    token: Token = "",
) -> None:
    """List what is under way, finished calls, and drafts.

    \b
    ambient list --most 5
    """
    listing = Server(url, token).call("list_calls", most=most)
    if as_json:
        print_json(listing)
        return
    rows = [
        (c["id"], c["title"], c["job"], c["outcome"] or "under way", c["total"] or "")
        for c in listing["calls"]
    ]
    rows += [(name, title, "", "draft", "") for name, title in listing["drafts"].items()]
    print_table(("Id", "Who", "Job", "Outcome", "Total"), rows, "There are no calls yet.")


def export(
    call_id: CallId,
    as_csv: Annotated[
        bool, typer.Option("--csv", help="The transcript, for a spreadsheet.")
    ] = False,
    table: Annotated[
        str,
        typer.Option(
            envvar="AMBIENT_TABLE", help="Read the log from this table, with AWS credentials."
        ),
    ] = "",
    url: Url = "",
    token: Token = "",
) -> None:
    """Print a call's log as JSON, for `ambient verify`.

    \b
    ambient export 3f9a1c0b7d2e4f6a8b0c1d2e > call.json
    """
    if not as_csv:
        log = (
            deployed.log_of(call_id, table)
            if table
            else Server(url, token).read(_uri(call_id, "log"))
        )
        typer.echo(json.dumps(json.loads(log), indent=1))
        return
    from ambient.owner.spreadsheet import as_text

    lines, columns = _transcript(Server(url, token), call_id), ("at", "speaker", "text", "english")
    rows = ([as_text(printable(line[name] or "")) for name in columns] for line in lines)
    csv.writer(sys.stdout).writerows([columns, *rows])


def delete(call_id: CallId, as_json: AsJson = False, url: Url = "", token: Token = "") -> None:
    """Delete a finished call and its transcript, or a draft. It cancels no booking.

    \b
    ambient delete 3f9a1c0b7d2e4f6a8b0c1d2e
    """
    report(Server(url, token).call("delete_call", call_id=call_id), as_json=as_json)


def _transcript(server: Server, call_id: str) -> list[Json]:
    return list(json.loads(server.read(_uri(call_id, "transcript")))["lines"])


def _uri(call_id: str, part: str) -> str:
    return f"ambient://calls/{quote(call_id, safe='')}/{part}"
