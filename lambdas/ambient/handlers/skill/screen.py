"""Fills the APL document from a card, and keeps it current. A skill cannot push, so it polls."""

import html
import json
import re
from collections.abc import Sequence
from functools import cache
from typing import Any

from ask_sdk_model.interfaces.alexa.presentation import apla
from ask_sdk_model.interfaces.alexa.presentation.apl import (
    ExecuteCommandsDirective,
    RenderDocumentDirective,
    SetValueCommand,
)

from ambient.owner.cards.card import Button, Card
from ambient.shipped_files import shipped

USER_EVENT = "Alexa.Presentation.APL.UserEvent"
POLL, ENTRY = "poll", "entry"

_TOKEN = "ambient"
_LINES = ("earlier", "latest")
_ACCENTS = {"calm": "#8FC9FF", "asking": "#FFD166", "good": "#6FE3A5", "bad": "#FFB4A8"}
# A question this short is set large enough to read from across a room.
_LONGEST_STAKE = 44
# A card that cannot change polls only to keep its session open.
_BUSY_MS, _IDLE_MS = 2000, 12_000


def render(card: Card, watched: Sequence[str], notice: str) -> RenderDocumentDirective:
    data = {
        "phase": card.phase,
        "callId": card.call_id,
        "watched": " ".join(watched),
        "pollMs": _IDLE_MS if card.phase in ("prompt", "over") else _BUSY_MS,
        "accent": _ACCENTS[card.tone],
        "title": _text(card.title),
        "notice": _text(notice),
        "hasLines": bool(card.lines) or card.phase == "live",
        "hasEarlier": len(card.lines) > 1 or card.phase == "live",
        "isStake": card.tone == "asking"
        and not card.tiles
        and len(card.headline) <= _LONGEST_STAKE,
        "hasColumns": bool(card.columns),
        "columns": [
            {
                "title": _text(c.title),
                "headline": _text(c.headline),
                "detail": _text(c.detail),
                "accent": _ACCENTS[c.tone],
            }
            for c in card.columns
        ],
        "hasTiles": bool(card.tiles),
        "tiles": [_button(tile) for tile in card.tiles],
        "buttons": [_button(button) for button in card.buttons],
        "keyboard": card.keyboard or "",
        "isSecret": card.is_secret,
        "entryLabel": _label(card.headline),
        **_texts(card),
    }
    return RenderDocumentDirective(token=_TOKEN, document=_document(), datasources={"card": data})


def play(address: str) -> apla.RenderDocumentDirective:
    """SSML takes only MP3. This takes the WAV that the carrier gives, on any Echo."""
    sound = {"type": "Audio", "source": address}
    document: dict[str, Any] = {"type": "APLA", "version": "0.91", "mainTemplate": {"item": sound}}
    return apla.RenderDocumentDirective(token=_TOKEN, document=document)


def refresh(card: Card) -> ExecuteCommandsDirective:
    commands = [
        SetValueCommand(component_id=name, object_property="text", value=text)
        for name, text in _texts(card).items()
    ]
    return ExecuteCommandsDirective(token=_TOKEN, commands=list(commands))


def _texts(card: Card) -> dict[str, str]:
    """By the id of the component that shows each."""
    last = ["", "", *card.lines][-len(_LINES) :]
    texts = {"note": card.note, "headline": card.headline, **dict(zip(_LINES, last, strict=True))}
    return {name: _text(text) for name, text in texts.items()}


def _button(button: Button) -> dict[str, Any]:
    return {
        "label": _text(button.label),
        "detail": _text(button.detail),
        "spoken": _label(f"{button.label}. {button.detail}" if button.detail else button.label),
        "arguments": [button.action, button.call_id, button.question, button.value],
        "isMain": button.is_main,
    }


def _text(words: str) -> str:
    """A Text component reads markup, and a data array and `SetValue` evaluate `${...}`."""
    words = re.sub(r"(?<=\d) (?=[ap]m\b)", "\N{NO-BREAK SPACE}", words)
    return html.escape(words, quote=False).replace("$", "&#36;")


def _label(words: str) -> str:
    """A screen reader's label takes no entities."""
    return words.replace("${", "$ {")


@cache
def _document() -> dict[str, Any]:
    document: dict[str, Any] = json.loads(shipped("skill-package/apl/card.json").read_bytes())
    return document
