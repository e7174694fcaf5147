"""The function behind a link: one small page with the captions and buttons of a call or errand.

Opening the link changes nothing, because a phone or a mail scanner may fetch it unasked.
"""

import base64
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
from ambient.errand.record import Errand
from ambient.handlers.entry import MOST_BODY_CHARS, Handler, Json, body_of, lazily
from ambient.handlers.page import calendar
from ambient.owner import telling
from ambient.owner.amounts import read_amount
from ambient.owner.cards.calls import caption
from ambient.owner.cards.household import card_of
from ambient.owner.desk import Desk, id_for
from ambient.owner.dialogs.again import brief_to_ring_back, key_to_ring_back
from ambient.owner.dialogs.answering import split_question
from ambient.owner.home import Home, Item
from ambient.owner.reasons import REFUSALS
from ambient.owner.refusal import Refusal, RefusedError
from ambient.services.clips import Clips
from ambient.services.clock import Clock
from ambient.services.links import Links
from ambient.services.logs import concern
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
    " media-src 'self';"
    " form-action 'self'; frame-ancestors 'none'; base-uri 'none'"
)


@dataclass(frozen=True)
class _Page:
    desk: Desk
    links: Links

    def handle(self, event: Json, _context: Any) -> Json:
        named = self.links.read(event["rawPath"].removeprefix("/call/"), self.desk.clock())
        home = self.desk.look(named[0], [named[1]]) if named else None
        item = home.subject(named[1]) if home and named else None
        if home is None or item is None:
            return _html(HTTPStatus.NOT_FOUND)
        concern(item.id)
        if len(body_of(event)) > MOST_BODY_CHARS:
            return _reply(
                HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "text/plain", REFUSALS[Refusal.TOO_LONG]
            )
        if event["requestContext"]["http"]["method"] == "POST":
            return self._post(home, item, dict(parse_qsl(body_of(event))))
        query, shown = event.get("rawQueryString"), _shown(item, home)
        if query in ("ics", "clip"):
            return self._download(query, shown["proven"])
        if query == "live":
            shown["actions"] = _TEMPLATES.get_template("actions.html").render(shown, typed={})
            live = {name: shown[name] for name in ("phase", "texts", "captions", "actions")}
            return _reply(HTTPStatus.OK, "application/json", json.dumps(live))
        return _html(HTTPStatus.OK, **shown, notice="", typed={})

    def _post(self, home: Home, item: Item, form: dict[str, str]) -> Json:
        try:
            if form.get("press") == "ring back":
                return self._ring_back(home, item)
            notice, form = self._press(home, item, form), {}
        except RefusedError as refused:
            notice = REFUSALS[refused.why]
        except (ValueError, KeyError):
            notice = "I didn't get one clear answer from that, so nothing has changed."
        home = self.desk.look(home.id, home.ids)
        return _html(
            HTTPStatus.OK, **_shown(home.subject(item.id) or item, home), notice=notice, typed=form
        )

    def _download(self, what: str, call: Call | None) -> Json:
        if what == "ics" and call and call.booking and (entry := calendar.entry(call.booking)):
            reply = _reply(HTTPStatus.OK, "text/calendar", entry.decode())
            reply["headers"]["content-disposition"] = 'attachment; filename="booking.ics"'
            return reply
        if what == "clip" and call and (sound := Clips(self.desk.table).of(call.id)):
            headers, body = (
                _HEADERS | {"content-type": "audio/wav"},
                base64.b64encode(sound).decode(),
            )
            return {
                "statusCode": HTTPStatus.OK.value,
                "headers": headers,
                "body": body,
                "isBase64Encoded": True,
            }
        return _html(HTTPStatus.NOT_FOUND)

    def _press(self, home: Home, item: Item, form: Mapping[str, str]) -> str:
        """A button's value is its action, and then its question and amount if it has them.

        An errand's link shows one of its calls after another, so a form also names its own.
        """
        action, _, rest = form["press"].partition(":")
        meant = home.item(form.get("for", item.id))
        if meant is None or (meant.id != item.id and not _is_kin(meant, item)):
            raise RefusedError(Refusal.NO_CALL)
        if action == "hang up":
            self.desk.hang_up(meant)
            return telling.HANGING_UP if isinstance(meant, Call) else telling.CANCELLING
        if isinstance(meant, Call):
            return self._press_on_a_call(meant, action, rest, form)
        is_yes = {Choice.ALLOW: True, Choice.DECLINE: False}[Choice(action)]
        self.desk.answer_errand(meant, int(rest.partition(":")[0]), is_yes=is_yes)
        return "Okay."

    def _press_on_a_call(self, call: Call, action: str, rest: str, form: Mapping[str, str]) -> str:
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

    def _ring_back(self, home: Home, item: Item) -> Json:
        """One link rings back once, however often it is pressed."""
        keys = {id_for(key_to_ring_back(call)) for call in home.calls_of(item)}
        started = next((job.call_id for job in home.activity.jobs if job.call_id in keys), None)
        if started is None:
            if (old := home.kept_quote(item)) is None:
                raise ValueError("there is nothing to ring back about")
            started = self.desk.start(home, brief_to_ring_back(old, home), key_to_ring_back(old)).id
        link = self.links.to(home.id, started, home.now)
        return {"statusCode": HTTPStatus.SEE_OTHER.value, "headers": _HEADERS | {"location": link}}


def _is_kin(one: Item, other: Item) -> bool:
    """Whether both are one errand, or its calls."""
    errands = {each.id if isinstance(each, Errand) else each.brief.errand for each in (one, other)}
    return len(errands) == 1 and None not in errands


def _shown(item: Item, home: Home) -> Json:
    card, calls, kept = card_of(item, home), home.calls_of(item), home.kept_quote(item)
    proven = next((call for call in calls if call.result and call.result.proof), None)
    columns = [f"{each.title}: {each.headline}. {each.detail}" for each in card.columns]
    is_call = isinstance(item, Call)
    detail = "" if card.phase == "live" else " ".join([*columns, *card.lines])
    talk = calls[0] if len(calls) == 1 else proven
    return {
        "card": card,
        "phase": card.phase if card.phase == "over" else f"{card.phase} {item.id}",
        "texts": {"note": card.note, "headline": card.headline, "detail": detail},
        "captions": [caption(talk, turn) for turn in talk.transcript] if talk else [],
        "is_open": is_call and item.is_open(home.now),
        "limit": brief_to_ring_back(kept, home).limit if kept else None,
        "proven": proven,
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
