"""`draft`, `rehearse` and `confirm`."""

from enum import StrEnum, auto
from typing import Annotated

import typer

from ambient_cli.remote import answers
from ambient_cli.remote.following import follow
from ambient_cli.remote.server import AsJson, Json, Server, Token, Url
from ambient_cli.statuses import BAD_INPUT
from ambient_cli.terminal import fail, narrate, print_json, print_line

DraftId = Annotated[str, typer.Argument(metavar="DRAFT", help="From `ambient draft`.")]

_WITHOUT_A_LIMIT = {
    "no_limit": "None: any price is accepted",
    "not_needed": "No price is asked for",
}


class Kind(StrEnum):
    BOOK = auto()
    MOVE = auto()
    CANCEL = auto()
    ASK = auto()
    CHASE = auto()
    CHECK_ON = auto()


def draft(
    who: Annotated[
        str, typer.Argument(help="A contact or a number. To move or cancel, a booking's id.")
    ],
    job: Annotated[str, typer.Argument(help="As it will be spoken. To ask, the question.")] = "",
    limit: Annotated[str | None, typer.Option(help="An amount, no_limit or not_needed.")] = None,
    times: Annotated[str, typer.Option(help='The times that suit, such as "Friday morning".')] = "",
    also: Annotated[
        list[str] | None, typer.Option(help="Another to call. It can be repeated.")
    ] = None,
    kind: Annotated[Kind, typer.Option(help="What the call is for.")] = Kind.BOOK,
    problem: Annotated[str, typer.Option(help="To chase: what went wrong.")] = "",
    account_number: Annotated[str, typer.Option(help="To chase: yours with them.")] = "",
    address: Annotated[
        str, typer.Option(help="If the household has none. `none` goes without.")
    ] = "",
    party_size: Annotated[int | None, typer.Option(help="For a table.")] = None,
    call_at: Annotated[str | None, typer.Option(help="Call later: 2027-01-15T09:00.")] = None,
    language: Annotated[str, typer.Option(help="For a number that is no contact.")] = "en",
    look_up: Annotated[
        bool, typer.Option("--look-up", help="Search for a name that is no contact.")
    ] = False,
    urgent: Annotated[bool, typer.Option("--urgent", help="Allow a call at night.")] = False,
    keep_trying: Annotated[bool, typer.Option("--keep-trying", help="Up to three tries.")] = False,
    as_json: AsJson = False,
    url: Url = "",
    token: Token = "",
) -> None:
    """Prepare a call, and see what it will say. Nothing is dialled.

    \b
    ambient draft "Joe's Plumbing" "fix the kitchen sink" --limit 150
    ambient draft "the pharmacy" "whether they're open on Friday" --kind ask
    """
    is_change = kind in (Kind.MOVE, Kind.CANCEL)
    request = {
        "kind": kind,
        "who": [] if is_change else [who, *(also or ())],
        "booking": who if is_change else "",
        **({"questions": [job]} if kind is Kind.ASK else {"job": job}),
        "limit": limit,
        "times": times,
        "problem": problem,
        "account_number": account_number,
        "address": address,
        "party_size": party_size,
        "call_at": call_at,
        "language": language,
        "look_up": look_up,
        "is_urgent": urgent,
        "keeps_trying": keep_trying,
    }
    drafted = Server(url, token).call("draft_call", request=request)
    (print_json if as_json else _show)(drafted)
    raise typer.Exit(0 if drafted["draft_id"] else BAD_INPUT)


def rehearse(draft_id: DraftId, as_json: AsJson = False, url: Url = "", token: Token = "") -> None:
    """Play the business in a draft's call, one line at a time. Nothing is dialled.

    \b
    ambient rehearse draft-1a2b3c4d5e6f
    """
    server, played = Server(url, token), Json()
    while not played.get("result"):
        try:
            if played.get("question"):
                given = answers.ask(played["question"], err=as_json)
            else:
                given = {"business_says": input("" if as_json else "You, as the business: ")}
        except EOFError:
            return
        reply = server.attempt("rehearse_call", draft_id=draft_id, restart=not played, **given)
        if isinstance(reply, str):
            if not played.get("question"):
                fail(reply)
            print_line(reply, err=as_json)
            continue
        played = reply
        (print_json if as_json else _show_the_lines)(played)


def confirm(
    draft_id: DraftId,
    detach: Annotated[
        bool, typer.Option("--detach", help="Start it, and do not follow it.")
    ] = False,
    as_json: AsJson = False,
    url: Url = "",
    token: Token = "",
) -> None:
    """Dial a draft, follow it with live captions, and answer its questions.

    \b
    ambient confirm draft-1a2b3c4d5e6f
    """
    server = Server(url, token)
    state = server.call("confirm_call", draft_id=draft_id)
    if not detach:
        follow(server, state["id"], as_json=as_json)
    elif as_json:
        print_json(state)
    else:
        print_line(state["id"])


def _show(drafted: Json) -> None:
    faults = [
        f"{words} Give {'JOB' if name == 'job' else '--' + name.replace('_', '-')}."
        for name, words in drafted["missing"].items()
    ]
    if not drafted["draft_id"]:
        fail(" ".join([*faults, *drafted["refusals"]]))
    rows = [
        ("Plan", drafted["summary"]),
        (
            "Dials",
            ", ".join(each or "a number that you approve first" for each in drafted["numbers"]),
        ),
        *(("Opens with", line) for line in drafted["opening_lines"]),
        ("Limit", _WITHOUT_A_LIMIT.get(drafted["limit"]) or drafted["limit"]),
        *(("Shares", f"{name}: {value}") for name, value in drafted["shared"].items()),
        *(("Asks you first", name) for name in drafted["asked_first"]),
        *(("Left out", refusal) for refusal in drafted["refusals"]),
    ]
    for label, words in rows:
        narrate(label, words)
    print_line(f"\nTo dial: ambient confirm {drafted['draft_id']}")


def _show_the_lines(played: Json) -> None:
    for line in played["ambient_says"]:
        narrate("Ambient", line)
    if played["result"]:
        print_line(f"Rehearsal over. It would have said: {played['result']}")
