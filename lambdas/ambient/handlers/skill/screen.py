"""Fills the call's APL document, and keeps it current. A skill cannot push, so the screen polls."""

import html
import json
from datetime import datetime
from functools import cache
from typing import Any

from ask_sdk_model.interfaces.alexa.presentation.apl import (
    ExecuteCommandsDirective,
    RenderDocumentDirective,
    SetValueCommand,
)

from ambient.call.brief import PriceRule
from ambient.call.events import Choice
from ambient.call.proposal import Speaker, Turn
from ambient.call.record import Call, Question
from ambient.owner import telling
from ambient.shipped_files import shipped
from ambient.speech.values import Money

TOKEN = "call"
HANG_UP, POLL = "hang_up", "poll"
_CAPTIONS = ("earlier", "latest")


def phase(call: Call, now: datetime) -> str:
    """The screen is drawn anew when this changes. Within a phase only its texts change."""
    if call.result or call.is_lost(now):
        return "over"
    return f"question-{call.question.number}" if call.question else "live"


def render(call: Call, now: datetime) -> RenderDocumentDirective:
    stage = phase(call, now)
    data = {
        "id": call.id,
        "phase": stage,
        "isLive": stage != "over",
        "accent": _accent(call, stage),
        "business": _text(call.brief.business.name),
        "buttons": _buttons(call, stage),
        **_texts(call, now),
    }
    return RenderDocumentDirective(token=TOKEN, document=_document(), datasources={"call": data})


def refresh(call: Call, now: datetime) -> ExecuteCommandsDirective:
    commands = [
        SetValueCommand(component_id=name, object_property="text", value=text)
        for name, text in _texts(call, now).items()
    ]
    return ExecuteCommandsDirective(token=TOKEN, commands=list(commands))


def _texts(call: Call, now: datetime) -> dict[str, str]:
    """By the id of the component that shows each."""
    today, asked = call.brief.local(now).date(), call.question
    booking = call.result and call.result.booking
    turns = [_caption(call, turn) for turn in call.transcript[-len(_CAPTIONS) :]]
    if asked:
        seconds = max(0, int((asked.deadline - now).total_seconds()))
        note, headline = f"{seconds} s to answer", telling.stake(asked.terms, today, " · ")
        lines = [telling.reasons(call, asked)]
    elif booking:
        note, headline = "Booked", telling.stake(booking.proof.terms, today, " · ")
        lines = [f"Ambient: {booking.proof.read_back}", f"They said: {booking.proof.reply}"]
    elif phase(call, now) == "over":
        note, headline = "Call ended", "Not booked" if call.result else "Result unknown"
        lines = [telling.status(call, now)]
    else:
        note, headline, lines = "On the call", telling.status(call, now), turns
    captions = dict(zip(_CAPTIONS, ["", "", *lines][-len(_CAPTIONS) :], strict=True))
    texts = {"note": note, "headline": headline[:1].upper() + headline[1:], **captions}
    return {name: _text(text) for name, text in texts.items()}


def _caption(call: Call, turn: Turn) -> str:
    if turn.speaker is Speaker.AMBIENT:
        return f"Ambient: {turn.english or turn.text}"
    english = f" ({turn.english})" if turn.english else ""
    return f"{call.brief.business.name}: {turn.text}{english}"


def _accent(call: Call, stage: str) -> str:
    if stage == "over":
        return "#6FE3A5" if call.booking else "#FFB4A8"
    return "#8FC9FF" if stage == "live" else "#FFD166"


def _buttons(call: Call, stage: str) -> list[dict[str, Any]]:
    if call.question:
        return _choices(call, call.question)
    return [_button("Hang up", HANG_UP, 0, None)] if stage == "live" else []


def _choices(call: Call, asked: Question) -> list[dict[str, Any]]:
    total, limit = asked.terms.total, call.brief.limit
    buttons = [_button(f"Book {total or 'it'}", Choice.BOOK, asked.number, total)]
    if (
        call.brief.price_rule is PriceRule.LIMIT
        and limit
        and not (total and total.is_within(limit))
    ):
        buttons.append(_button(f"Offer {limit}", Choice.OFFER, asked.number, limit))
    return [*buttons, _button("Decline", Choice.DECLINE, asked.number, None)]


def _button(label: str, action: str, question: int, amount: Money | None) -> dict[str, Any]:
    """A button carries the amount that it shows, so it can approve no other."""
    return {
        "label": label,
        "action": str(action),
        "question": question,
        "amount": f"{amount.cents} {amount.currency}" if amount else "",
        "isMain": action == Choice.BOOK,
    }


def _text(words: str) -> str:
    """A Text component reads markup, and `SetValue` evaluates `${...}`."""
    return html.escape(words, quote=False).replace("$", "&#36;")


@cache
def _document() -> dict[str, Any]:
    document: dict[str, Any] = json.loads(shipped("skill-package/apl/call.json").read_bytes())
    return document
