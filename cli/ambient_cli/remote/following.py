"""Following and steering a call: `watch`, `answer`, `say` and `end`."""

from typing import Annotated

import typer

from ambient_cli.remote.server import AsJson, Json, Server, Token, Url
from ambient_cli.statuses import INTERRUPTED, NOT_DONE
from ambient_cli.terminal import fail, narrate, print_json, print_line

CallId = Annotated[
    str, typer.Argument(metavar="CALL", help="A call or errand, from `ambient list`.")
]

_DONE = ("booked", "called_off", "answered", "promised", "fine")
_HOW = {"offer": "offer AMOUNT", "tell": "tell WORDS", "press": "press NUMBER"}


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
    given = _read_answer(" ".join(words), asked) or fail(f"answer with {_choices(asked)}")
    _report(
        server.call("answer", call_id=asked["call_id"], question=question, **given), as_json=as_json
    )


def say(
    call_id: CallId, words: str, as_json: AsJson = False, url: Url = "", token: Token = ""
) -> None:
    """Have Ambient tell the business something, or ask it something.

    \b
    ambient say 3f9a1c0b7d2e4f6a8b0c1d2e "do you take cards?"
    """
    _report(
        Server(url, token).call("send_instruction", call_id=call_id, words=words), as_json=as_json
    )


def end(call_id: CallId, as_json: AsJson = False, url: Url = "", token: Token = "") -> None:
    """End a call with a goodbye, or cancel an errand.

    \b
    ambient end 3f9a1c0b7d2e4f6a8b0c1d2e
    """
    _report(Server(url, token).call("end_call", call_id=call_id), as_json=as_json)


def follow(server: Server, call_id: str, *, as_json: bool) -> None:
    try:
        state = _until_it_is_over(server, call_id, as_json=as_json)
    except KeyboardInterrupt:
        print_line(f"\nThe call goes on. To end it: ambient end {call_id}", err=True)
        print_line(f"To follow it: ambient watch {call_id}", err=True)
        raise typer.Exit(INTERRUPTED) from None
    if not as_json:
        print_line(state["status"])
    raise typer.Exit(0 if state["outcome"] in _DONE else NOT_DONE)


def ask_for_an_answer(asked: Json) -> Json:
    """The arguments of the answer that the user types."""
    print_line(asked["text"])
    for number, label in enumerate(asked["options"], start=1):
        print_line(f"  {number}. {label}")
    while (given := _read_answer(input(f"{_choices(asked)}: "), asked)) is None:
        continue
    return given


def show_line(line: Json, business: str) -> None:
    english = f" ({line['english']})" if line["english"] else ""
    narrate("Ambient" if line["speaker"] == "ambient" else business, line["text"] + english)


def _until_it_is_over(server: Server, call_id: str, *, as_json: bool) -> Json:
    cursor, may_ask, status = "", not as_json, ""
    wait: Json = {}
    while True:
        news = server.call("wait_for_event", call_id=call_id, cursor=cursor, **wait)
        wait = {}
        is_news, cursor, state = news["cursor"] != cursor, news["cursor"], news["state"]
        if as_json and is_news:
            print_json(news)
        for line in () if as_json else news["lines"]:
            show_line(line, state["title"])
        if state["is_over"]:
            return dict(state)
        if state["question"] and may_ask:
            may_ask = _answer_here(server, state["question"])
            # A refused answer is asked for again at once, since someone is holding.
            wait = {"seconds": 0}
        elif (
            not as_json
            and (state["calls"] or state["question"])
            and status != (status := state["status"])
        ):
            print_line(status)


def _answer_here(server: Server, asked: Json) -> bool:
    """False when there is no input. The user can still answer at another door."""
    try:
        given = ask_for_an_answer(asked)
    except EOFError:
        return False
    reply = server.attempt("answer", call_id=asked["call_id"], question=asked["number"], **given)
    print_line(reply if isinstance(reply, str) else reply["message"])
    return True


def _choices(asked: Json) -> str:
    return ", ".join(_HOW.get(choice, choice) for choice in asked["choices"])


def _read_answer(typed: str, asked: Json) -> Json | None:
    choice, _, rest = typed.strip().partition(" ")
    choice, rest = choice.lower(), rest.strip()
    if choice not in asked["choices"] or bool(rest) != (choice in _HOW):
        return None
    if choice == "press":
        return {"choice": choice, "option": int(rest) - 1} if rest.isdecimal() else None
    details = {
        "book": {"amount": asked["total"]},
        "offer": {"amount": rest.lstrip("$€£")},
        "tell": {"words": rest},
    }
    return {"choice": choice, **details.get(choice, {})}


def _report(done: Json, *, as_json: bool) -> None:
    print_json(done) if as_json else print_line(done["message"])
