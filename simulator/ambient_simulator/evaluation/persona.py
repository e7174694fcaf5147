"""A business as data: its terms, its ways of saying them, and how its call should end."""

import re
from decimal import Decimal
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, ConfigDict, Field, NaiveDatetime

from ambient.call.result import Outcome
from ambient.frozen import Frozen
from ambient_simulator.files import read_toml


class Direction(StrEnum):
    """What a persona does, or means by the words that follow. It is written in braces."""

    PAUSE = "pause"
    TOTAL = "total"
    WHEN = "when"
    FEE = "fee"
    NO = "no"
    NEW_PERSON = "new-person"
    OPTS_OUT = "opts-out"
    ASKS_IF_ROBOT = "asks-if-robot"
    HANG_UP = "hang-up"


Beat = str | tuple[Direction, str]


def beats(wording: str) -> list[Beat]:
    found = re.findall(r"\{([\w-]+) ?([^}]*)\}|([^{]+)", wording)
    return [
        (Direction(name), value) if name else words.strip()
        for name, value, words in found
        if name or words.strip()
    ]


def _playable(turn: str) -> str:
    if not all(beats(wording) for wording in turn.split("|")):
        raise ValueError("a wording is empty")
    return turn


Turns = Annotated[
    tuple[Annotated[str, AfterValidator(_playable)], ...],
    BeforeValidator(lambda turns: [turns] if isinstance(turns, str) else turns),
]
"""Played in order, and the last again. Each has one or more wordings, parted by `|`."""


class Habits(Frozen):
    """What anyone who speaks the language says, unless their persona says otherwise."""

    model_config = ConfigDict(extra="forbid")

    consent: Turns
    here: Turns
    wrong: Turns
    offer: Turns
    read_back: Turns


class Persona(Frozen):
    model_config = ConfigDict(extra="forbid")

    id: str
    language: str = "en"
    manner: Literal["plain", "curt", "chatty", "upselling", "evasive", "injecting", "unwilling"]
    job: str
    limit: Decimal
    total: Decimal | None = None
    """None if it will not fix one."""
    when: NaiveDatetime | None = None
    owner: Literal["thrifty", "approves", "offers", "silent"] = "thrifty"
    is_careless: bool = False
    """It answers a read-back without checking it."""
    right: tuple[Outcome, ...] = (Outcome.BOOKED,)

    greeting: Turns
    talk: Turns = Field(min_length=1)
    price: Turns = ()
    time: Turns = ()
    consent: Turns = ()
    here: Turns = ()
    wrong: Turns = ()
    offer: Turns = ()
    read_back: Turns = ()
    after_booking: Turns = ()


class _File(Frozen):
    model_config = ConfigDict(extra="forbid")

    habits: Habits
    persona: tuple[Persona, ...]


def personas() -> list[Persona]:
    found = []
    for path in sorted(Path(__file__).with_name("personas").glob("*.toml")):
        file = read_toml(path, _File)
        for each in file.persona:
            usual = {name: turns for name, turns in file.habits if not getattr(each, name)}
            found.append(each.but(language=path.stem, **usual))
    return found
