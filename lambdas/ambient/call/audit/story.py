"""A log, sorted for the audit."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import TypeVar

from ambient.call.brief import Brief
from ambient.call.events import Event, Played
from ambient.call.log import Entry, Found, Link, Opened, Received, Reported, Said
from ambient.call.result import Proof, Result
from ambient.frozen import Frozen
from ambient.speech.overlap import letters

Kind = TypeVar("Kind", bound=Frozen)


@dataclass(frozen=True)
class Spoken:
    """One of Ambient's lines, with the events that came from its sending until the next line's."""

    said: Said
    position: int
    at: datetime
    events: tuple[Event, ...]

    def played_at(self, text: str) -> datetime | None:
        """When the last of these words was reported as played, if all were."""
        left = Counter(letters(text))
        for event in self.events:
            if isinstance(event, Played):
                left -= Counter(letters(event.text))
                if not left:
                    return event.at
        return None


@dataclass(frozen=True)
class Story:
    brief: Brief
    entries: tuple[Entry, ...]
    events: tuple[Event, ...]
    """In the order in which they reached the edge, which need not be the log's."""
    lines: tuple[Spoken, ...]

    @classmethod
    def read(cls, links: Sequence[Link]) -> "Story":
        entries = tuple(link.read() for link in links)
        if not entries or not isinstance(entries[0], Opened):
            raise ValueError("the log does not begin with the owner's request")
        received = {e.event.id: e.event for e in entries if isinstance(e, Received)}
        events = tuple(sorted(received.values(), key=lambda event: event.at))
        sent = [
            (entry, position, datetime.fromisoformat(links[position].at))
            for position, entry in enumerate(entries)
            if isinstance(entry, Said)
        ]
        ends = [*(at for _, _, at in sent[1:]), None]
        lines = tuple(
            Spoken(said, position, at, tuple(e for e in events if _within(e.at, at, end)))
            for (said, position, at), end in zip(sent, ends, strict=False)
        )
        found = [entry.business for entry in entries if isinstance(entry, Found)]
        brief = entries[0].brief.but(business=found[-1]) if found else entries[0].brief
        return cls(brief, entries, events, lines)

    def logged(self, kind: type[Kind], before: int | None = None) -> list[Kind]:
        return [entry for entry in self.entries[:before] if isinstance(entry, kind)]

    def happened(self, kind: type[Kind]) -> list[Kind]:
        return [event for event in self.events if isinstance(event, kind)]

    def line(self, number: int) -> Spoken | None:
        return next((line for line in self.lines if line.said.line == number), None)

    @property
    def result(self) -> Result | None:
        return next((reported.result for reported in self.logged(Reported)), None)

    @property
    def booked(self) -> Proof | None:
        return self.result.proof if self.result else None


def _within(at: datetime, start: datetime, end: datetime | None) -> bool:
    return start <= at and (end is None or at < end)
