"""The call's log: append-only, and each link holds the hash of all that came before it."""

import hashlib
import json
from collections.abc import Sequence
from datetime import datetime
from functools import cache
from typing import Annotated, Any, Literal

from pydantic import Field, TypeAdapter

from ambient.call.brief import Brief, Business
from ambient.call.events import Event
from ambient.call.playback import Purpose
from ambient.call.result import Ending, Proof, Result
from ambient.call.terms import Concern, Terms
from ambient.frozen import Frozen
from ambient.speech.values import When

_CANONICAL = json.JSONEncoder(sort_keys=True, separators=(",", ":"), check_circular=False)


class Opened(Frozen):
    kind: Literal["opened"] = "opened"
    call_id: str
    brief: Brief


class Found(Frozen):
    """What a search gave. The owner is asked about it in this question."""

    kind: Literal["found"] = "found"
    business: Business
    question: int


class NotDialled(Frozen):
    kind: Literal["not_dialled"] = "not_dialled"
    reason: Ending


class Dialling(Frozen):
    kind: Literal["dialling"] = "dialling"
    phone: str


class Received(Frozen):
    kind: Literal["received"] = "received"
    event: Event


class Said(Frozen):
    kind: Literal["said"] = "said"
    line: int
    purpose: Purpose
    text: str
    language: str


class Pressed(Frozen):
    kind: Literal["pressed"] = "pressed"
    digits: str
    label: str


class Blocked(Frozen):
    """Words that a guard did not let through."""

    kind: Literal["blocked"] = "blocked"
    text: str
    reason: str


class LimitChecked(Frozen):
    kind: Literal["limit_checked"] = "limit_checked"
    terms: Terms
    concerns: tuple[Concern, ...]
    busy: tuple[When, ...]
    """The times of the household's other bookings."""


class Asked(Frozen):
    kind: Literal["asked"] = "asked"
    question: int
    terms: Terms


class Bidding(Frozen):
    """Terms that are put to the errand. Any turn that an earlier bid had is given back."""

    kind: Literal["bidding"] = "bidding"
    bid: int
    terms: Terms


class Judged(Frozen):
    kind: Literal["judged"] = "judged"
    line: int
    reason: str
    proof: Proof | None = None


class Refused(Frozen):
    """The audit would not let a booking through."""

    kind: Literal["refused"] = "refused"
    reason: str


class Reported(Frozen):
    kind: Literal["reported"] = "reported"
    result: Result


Entry = Annotated[
    Opened
    | Found
    | NotDialled
    | Dialling
    | Received
    | Said
    | Pressed
    | Blocked
    | LimitChecked
    | Asked
    | Bidding
    | Judged
    | Refused
    | Reported,
    Field(discriminator="kind"),
]


class Head(Frozen):
    """Where the log ends. The call record keeps it, so a log that was cut short is noticed."""

    length: int = 0
    hash: str = ""


class Link(Frozen):
    number: int
    at: str
    entry: dict[str, Any]
    """The entry as it was written, so that its hash holds when its model gains a field."""
    hash: str

    def read(self) -> Entry:
        return _entries().validate_python(self.entry)

    def digest(self, previous: str) -> str:
        return _digest(previous, self.number, self.at, self.entry)


def extend(head: Head, entries: Sequence[Entry], now: datetime) -> tuple[Head, tuple[Link, ...]]:
    if not entries:
        return head, ()
    links, last, at = [], head.hash, now.isoformat()
    for number, entry in enumerate(entries, start=head.length + 1):
        body = entry.model_dump(mode="json")
        last = _digest(last, number, at, body)
        links.append(Link(number=number, at=at, entry=body, hash=last))
    return Head(length=links[-1].number, hash=last), tuple(links)


def _digest(previous: str, number: int, at: str, entry: dict[str, Any]) -> str:
    return hashlib.sha256(_CANONICAL.encode([previous, number, at, entry]).encode()).hexdigest()


@cache
def _entries() -> TypeAdapter[Entry]:
    return TypeAdapter(Entry)
