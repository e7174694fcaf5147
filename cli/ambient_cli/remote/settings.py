"""`ambient settings`."""

import json
from typing import Annotated, Any

import typer

from ambient_cli.remote.server import AsJson, Json, Server, Token, Url
from ambient_cli.terminal import fail, print_json, print_table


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
    kept = server.call("get_household")
    if changes:
        kept = server.call("update_household", settings=_read_changes(changes, kept["settings"]))
    if as_json:
        print_json({name: kept[name] for name in ("settings", "bookings")})
        return
    flat = dict(kept["settings"])
    flat |= {f"limits.{name}": value for name, value in flat.pop("limits").items()}
    rows = [(name, json.dumps(value, ensure_ascii=False)) for name, value in flat.items()]
    rows += [(f"booking {name}", words) for name, words in kept["bookings"].items()]
    print_table(("Setting", "Value"), rows)


def _read_changes(changes: list[str], present: Json) -> Json:
    """A change to one part of a table, such as usual_times.hours, keeps its other parts."""
    read: Json = {}
    for change in changes:
        path, is_whole, text = change.partition("=")
        if not is_whole:
            fail(f"{change!r} is not NAME=VALUE")
        table, _, name = path.rpartition(".")
        within = read.setdefault(table, present.get(table, {})) if table else read
        if not isinstance(within, dict):
            fail(f"{table} has no part named {name}")
        within[name] = _value(text)
    return read


def _value(text: str) -> Any:
    """The server reads numbers and truth from text. Lists, tables and null are JSON."""
    try:
        return json.loads(text) if text == "null" or text.startswith(("[", "{")) else text
    except (ValueError, RecursionError):
        fail(f"{text!r} is not JSON")
