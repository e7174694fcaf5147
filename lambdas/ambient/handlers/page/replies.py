"""What the page function sends: the page, its live parts, and its downloads."""

import base64
import json
import secrets
from collections.abc import Mapping
from http import HTTPStatus
from typing import Any

from jinja2 import Environment as Templates
from jinja2 import PackageLoader

from ambient.call.record import Call
from ambient.handlers.entry import Json
from ambient.owner.cards.calls import caption
from ambient.owner.cards.household import card_of
from ambient.owner.home import Home, Item
from ambient.owner.ringing_back import brief_to_ring_back

_TEMPLATES = Templates(
    loader=PackageLoader("ambient.handlers.page", "."), autoescape=True, trim_blocks=True
)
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


def page(item: Item, home: Home, notice: str = "", typed: Mapping[str, str] | None = None) -> Json:
    return _html(HTTPStatus.OK, **_shown(item, home), notice=notice, typed=typed or {})


def live(item: Item, home: Home) -> Json:
    """The parts that the page's script keeps current."""
    shown = _shown(item, home)
    parts = {name: shown[name] for name in ("phase", "texts", "captions")}
    parts["actions"] = _TEMPLATES.get_template("actions.html").render(shown, typed={})
    return text(HTTPStatus.OK, "application/json", json.dumps(parts))


def not_found() -> Json:
    return _html(HTTPStatus.NOT_FOUND)


def calendar_file(entry: bytes) -> Json:
    disposition = {"content-disposition": 'attachment; filename="booking.ics"'}
    return text(HTTPStatus.OK, "text/calendar", entry.decode(), disposition)


def sound(wav: bytes) -> Json:
    reply = _reply(HTTPStatus.OK, {"content-type": "audio/wav"})
    return reply | {"body": base64.b64encode(wav).decode(), "isBase64Encoded": True}


def redirect(link: str) -> Json:
    return _reply(HTTPStatus.SEE_OTHER, {"location": link})


def text(status: HTTPStatus, kind: str, body: str, more: Mapping[str, str] | None = None) -> Json:
    headers = {"content-type": f"{kind}; charset=utf-8", **(more or {})}
    return _reply(status, headers) | {"body": body}


def proven_call(item: Item, home: Home) -> Call | None:
    return next((call for call in home.calls_of(item) if call.result and call.result.proof), None)


def _shown(item: Item, home: Home) -> Json:
    card, calls, kept = card_of(item, home), home.calls_of(item), home.kept_quote(item)
    proven = proven_call(item, home)
    columns = [f"{each.title}: {each.headline}. {each.detail}" for each in card.columns]
    detail = "" if card.phase == "live" else " ".join([*columns, *card.lines])
    talk = calls[0] if len(calls) == 1 else proven
    return {
        "card": card,
        "phase": card.phase if card.phase == "over" else f"{card.phase} {item.id}",
        "texts": {"note": card.note, "headline": card.headline, "detail": detail},
        "captions": [caption(talk, turn) for turn in talk.transcript] if talk else [],
        "is_open": isinstance(item, Call) and item.is_open(home.now),
        "limit": brief_to_ring_back(kept, home).limit if kept else None,
        "proven": proven,
    }


def _html(status: HTTPStatus, **shown: Any) -> Json:
    nonce = secrets.token_urlsafe(12)
    body = _TEMPLATES.get_template("page.html").render(shown, nonce=nonce)
    return text(status, "text/html", body, {"content-security-policy": _POLICY.format(nonce)})


def _reply(status: HTTPStatus, headers: Mapping[str, str]) -> Json:
    return {"statusCode": status.value, "headers": {**_HEADERS, **headers}}
