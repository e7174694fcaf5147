"""Following and steering a call: `watch`, `answer`, `say` and `end`."""

from typing import Annotated

import typer

from ambient_cli.remote import answers
from ambient_cli.remote.server import AsJson, Json, Server, Token, Url
from ambient_cli.statuses import INTERRUPTED, NOT_DONE, UNREACHABLE
from ambient_cli.terminal import fail, narrate, print_json, print_line

CallId = Annotated[
    str, typer.Argument(metavar="CALL", help="A call or errand, from `ambient list`.")
]

_DONE = ("booked", "called_off", "answered", "promised", "fine")


def watch(call_id: CallId, as_json: AsJson = False, url: Url = "", token: Token = "") -> None:
    """Follow a call from its start, and answer its questions. Ctrl-C leaves it running.

    \b
    ambient watch 3f9a1c0b7d2e4f6a8b0c1d2e
    """
    follow(Server(url, token), call_id, as_json=as_json)


def answer(
    call_id: CallId,
    question: Annotated[int, typer.Argument(help="Its number.")],
    words: Annotated[list[str], typer.Argument(help="Such as book, offer 150 or decline.")],
    as_json: AsJson = False,
    url: Url = "",
    token: Token = "",
) -> None:
    """Answer a call's open question, for a script that follows it with --json.

    \b
    ambient answer 3f9a1c0b7d2e4f6a8b0c1d2e 1 offer 150
    """
    server = Server(url, token)
    asked = server.call("get_call", call_id=call_id)["question"]
    if asked is None or asked["number"] != question:
        fail(f"question {question} is not open")
    given = answers.read(" ".join(words), asked) or fail(f"answer with {answers.choices(asked)}")
    report(
        server.call("answer", call_id=asked["call_id"], question=question, **given), as_json=as_json
    )


def say(
    call_id: CallId, words: str, as_json: AsJson = False, url: Url = "", token: Token = ""
) -> None:
    """Have Ambient tell the business something, or ask it something.

    \b
    ambient say 3f9a1c0b7d2e4f6a8b0c1d2e "do you take cards?"
    """
    report(
        Server(url, token).call("send_instruction", call_id=call_id, words=words), as_json=as_json
    )


def end(call_id: CallId, as_json: AsJson = False, url: Url = "", token: Token = "") -> None:
    """End a call with a goodbye, or cancel an errand.

    \b
    ambient end 3f9a1c0b7d2e4f6a8b0c1d2e
    """
    report(Server(url, token).call("end_call", call_id=call_id), as_json=as_json)


def follow(server: Server, call_id: str, *, as_json: bool) -> None:
    try:
        state = _until_it_is_over(server, call_id, as_json=as_json)
    except KeyboardInterrupt:
        _leave_running(call_id, "The call goes on.")
        raise typer.Exit(INTERRUPTED) from None
    except typer.Exit as failure:
        if failure.exit_code == UNREACHABLE:
            _leave_running(call_id, "That does not end the call.")
        raise
    if not as_json:
        print_line(state["status"])
    raise typer.Exit(0 if state["outcome"] in _DONE else NOT_DONE)


def report(done: Json, *, as_json: bool) -> None:
    if as_json:
        print_json(done)
    else:
        print_line(done["message"])


def show_line(line: Json, business: str) -> None:
    english = f" ({line['english']})" if line["english"] else ""
    narrate("Ambient" if line["speaker"] == "ambient" else business, line["text"] + english)


def _leave_running(call_id: str, words: str) -> None:
    print_line(f"\n{words} To end it: ambient end {call_id}", err=True)
    print_line(f"To follow it: ambient watch {call_id}", err=True)


def _until_it_is_over(server: Server, call_id: str, *, as_json: bool) -> Json:
    cursor, status, may_ask, has_asked = "", "", not as_json, False
    while True:
        # A refused answer is asked for again at once, since someone is holding.
        seconds = 0 if has_asked else None
        news = server.call("wait_for_event", call_id=call_id, cursor=cursor, seconds=seconds)
        state: Json = news["state"]
        if not as_json:
            for line in news["lines"]:
                show_line(line, state["title"])
        elif news["cursor"] != cursor:
            print_json(news)
        if state["is_over"]:
            return state
        cursor, has_asked = news["cursor"], bool(may_ask and state["question"])
        if has_asked:
            may_ask = _answer_here(server, state["question"])
        elif not as_json and (state["calls"] or state["question"]) and state["status"] != status:
            print_line(status := state["status"])


def _answer_here(server: Server, asked: Json) -> bool:
    """False when there is no input. The user can still answer at another door."""
    call_id, number = asked["call_id"], asked["number"]

    def is_open() -> bool:
        now = server.call("get_call", call_id=call_id)["question"]
        return now is not None and (now["call_id"], now["number"]) == (call_id, number)

    try:
        given = answers.ask(asked, is_open)
    except EOFError:
        return False
    except answers.ClosedError:
        print_line("\nThat question has been answered elsewhere, or has lapsed.")
        return True
    reply = server.attempt("answer", call_id=call_id, question=number, **given)
    print_line(reply if isinstance(reply, str) else reply["message"])
    return True
