"""The parts of a card."""

import hashlib
from dataclasses import dataclass
from typing import Literal

from ambient.owner.dialogs.dialog import Keyboard

Tone = Literal["calm", "asking", "good", "bad"]
REPLY, CANCEL = "reply", "cancel"


@dataclass(frozen=True)
class Button:
    label: str
    action: str
    """The name of a dialog, or a `Choice`."""
    call_id: str = ""
    question: int = 0
    value: str = ""
    """Never the words of a person: an amount, a phone number, an id or a choice's position."""
    detail: str = ""
    is_main: bool = False


@dataclass(frozen=True)
class Column:
    """One of an errand's calls, beside the others."""

    title: str
    headline: str
    detail: str
    tone: Tone = "calm"


@dataclass(frozen=True)
class Card:
    phase: str
    """The card is drawn anew when this changes. Within a phase only its texts change."""
    title: str
    note: str
    headline: str
    tone: Tone = "calm"
    lines: tuple[str, ...] = ()
    columns: tuple[Column, ...] = ()
    tiles: tuple[Button, ...] = ()
    buttons: tuple[Button, ...] = ()
    keyboard: Keyboard | None = None
    is_secret: bool = False
    call_id: str = ""
    """The id of the call or the errand that it shows."""


def digest(*shown: object) -> str:
    """For the phase of a card whose parts cannot be changed in place."""
    return hashlib.sha256(repr(shown).encode()).hexdigest()[:8]
