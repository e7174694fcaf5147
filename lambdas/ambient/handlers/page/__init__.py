"""The function behind a call's link: one small page with its captions and its buttons.

Opening the link changes nothing, because a phone or a mail scanner may fetch it unasked.
"""

import json
import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from http import HTTPStatus
from typing import Any
from urllib.parse import parse_qsl

from jinja2 import Environment as Templates
from jinja2 import PackageLoader

from ambient.call.events import Choice
from ambient.call.record import Call
from ambient.handlers.entry import MOST_BODY_CHARS, Handler, Json, body_of, lazily
from ambient.owner import cards, telling
from ambient.owner.amounts import read_amount
from ambient.owner.briefing import brought_up_to_date
from ambient.owner.desk import Desk, Refusal, RefusedError
from ambient.owner.dialogs.answering import split_question
from ambient.owner.dialogs.calling import brief_to_ring_back
from ambient.owner.home import Home
from ambient.owner.reasons import REFUSALS
from ambient.services.clock import Clock
from ambient.services.links import Links
from ambient.services.settings import Environment
from ambient.speech.values import Money

_TEMPLATES = Templates(loader=PackageLoader(__name__, "."), autoescape=True, trim_blocks=True)
# The address is the key, so it must not be cached, framed or passed on.
_HEADERS = {
    "cache-control": "no-store",
    "referrer-policy": "no-referrer",
    "x-content-type-options": "nosniff",
    "x-robots-tag": "noindex",
}
_POLICY = (
    "default-src 'none'; style-src 'nonce-{0}'; script-src 'nonce-{0}'; connect-src 'self';"
    " form-action 'self'; frame-ancestors 'none'; base-uri 'none'"
)


@dataclass(frozen=True)
class _Page:
    desk: Desk
    links: Links

    def handle(self, event: Json, _context: Any) -> Json:
        named = self.links.read(event["rawPath"].removeprefix("/call/"), self.desk.clock())
        home = self.desk.look(named[0], [named[1]]) if named else None
        call = home.calls.get(named[1]) if home and named else None
        if home is None or call is None:
            return _html(HTTPStatus.NOT_FOUND)
        if len(body_of(event)) > MOST_BODY_CHARS:
            return _reply(
                HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "text/plain", REFUSALS[Refusal.TOO_LONG]
            )
        notice, form = "", {}
        if event["requestContext"]["http"]["method"] == "POST":
            form = dict(parse_qsl(body_of(event)))
            try:
                if form.get("press") == "ring back":
                    return self._ring_back(home, call)
                notice, form = self._press(call, form), {}
            except RefusedError as refused:
                notice = REFUSALS[refused.why]
            except (ValueError, KeyError):
                notice = "I didn't get one clear answer from that, so nothing has changed."
            call = self.desk.look(home.id, list(home.calls)).calls[call.id]
        shown = _shown(call, home)
        if event.get("rawQueryString") == "live":
            shown["actions"] = _TEMPLATES.get_template("actions.html").render(shown, typed={})
            live = {name: shown[name] for name in ("phase", "texts", "captions", "actions")}
            return _reply(HTTPStatus.OK, "application/json", json.dumps(live))
        return _html(HTTPStatus.OK, **shown, notice=notice, typed=form)

    def _press(self, call: Call, form: Mapping[str, str]) -> str:
        """A button's value is its action, and then its question and amount if it has them."""
        action, _, rest = form["press"].partition(":")
        if action == "hang up":
            self.desk.hang_up(call)
            return telling.HANGING_UP
        if action == "say":
            words, is_question = split_question(form["words"].strip())
            self.desk.instruct(call, words, rest, is_question=is_question)
            return telling.passing_on(is_question=is_question)
        choice, (question, _, shown) = Choice(action), rest.partition(":")
        if choice is Choice.PRESS:
            self.desk.answer(call, int(question), choice, None, option=int(shown))
            return telling.answered(choice, None)
        amount = Money.parse(shown) if shown else None
        if choice is Choice.OFFER and amount is None:
            amount = read_amount(form["amount"], call.brief.currency, self.desk.clock())
        if choice is Choice.OFFER and amount is None:
            raise ValueError("not an amount")
        self.desk.answer(call, int(question), choice, amount, form.get("words", "").strip())
        return telling.answered(choice, amount)

    def _ring_back(self, home: Home, old: Call) -> Json:
        """One link rings back once, however often it is pressed."""
        if not telling.may_ring_back(old) or home.settings is None:
            raise ValueError("there is nothing to ring back about")
        brief = brought_up_to_date(brief_to_ring_back(old), home.settings)
        link = self.links.to(home.id, self.desk.start(home, brief, f"after {old.id}").id, home.now)
        return {"statusCode": HTTPStatus.SEE_OTHER.value, "headers": _HEADERS | {"location": link}}


def _shown(call: Call, home: Home) -> Json:
    card = cards.call_card(call, home.now)
    detail = "" if card.phase == "live" else " ".join(card.lines)
    return {
        "card": card,
        "phase": card.phase,
        "texts": {"note": card.note, "headline": card.headline, "detail": detail},
        "captions": [cards.caption(call, turn) for turn in call.transcript],
        "is_open": call.is_open(home.now),
        "limit": brief_to_ring_back(call).limit,
    }


def _html(status: HTTPStatus, **shown: Any) -> Json:
    nonce = shown["nonce"] = secrets.token_urlsafe(12)
    reply = _reply(status, "text/html", _TEMPLATES.get_template("page.html").render(shown))
    reply["headers"]["content-security-policy"] = _POLICY.format(nonce)
    return reply


def _reply(status: HTTPStatus, kind: str, body: str) -> Json:
    headers = _HEADERS | {"content-type": f"{kind}; charset=utf-8"}
    return {"statusCode": status.value, "headers": headers, "body": body}


def build(environment: Environment, clock: Clock) -> Handler:
    return _Page(Desk.named_in(environment, clock), Links.named_in(environment)).handle


handler = lazily(build)
