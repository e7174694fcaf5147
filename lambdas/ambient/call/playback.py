"""One of Ambient's lines, and how much of it the carrier says it has played."""

from collections import Counter
from datetime import datetime, timedelta
from enum import StrEnum, auto
from functools import lru_cache

from pydantic import AwareDatetime

from ambient.call.events import Interrupted, PlaybackBegan, PlaybackStopped, Played
from ambient.frozen import Frozen
from ambient.speech.overlap import letters

# Frames of one burst can be handled apart by as much as a cold start of the line function.
STRAGGLER_GRACE = timedelta(seconds=2)
# With no report at all, a line is given up after half again the time that a voice needs.
_SLOWEST_WORD = timedelta(seconds=0.6)
_SLOWEST_START = timedelta(seconds=4)


class Purpose(StrEnum):
    OPENING = auto()
    FREE_TEXT = auto()
    TALK = auto()
    OFFER = auto()
    ASIDE = auto()
    HOLDING = auto()
    RING_BACK = auto()
    QUESTION = auto()  # of an interview
    RECEIPT = auto()
    MENU_WORD = auto()
    MESSAGE = auto()
    READ_BACK = auto()
    BOOKED = auto()
    NOT_BOOKED = auto()


class Line(Frozen):
    number: int
    purpose: Purpose
    text: str
    english: str
    sent_at: AwareDatetime
    played: tuple[str, ...] = ()
    """Its words that have been reported, in any order, and none more often than it holds them."""
    played_at: AwareDatetime | None = None
    began_at: AwareDatetime | None = None
    stopped_at: AwareDatetime | None = None
    cut_at: AwareDatetime | None = None

    def after(self, event: PlaybackBegan | Played | PlaybackStopped | Interrupted) -> "Line":
        match event:
            case PlaybackBegan():
                return self.but(began_at=_later(self.began_at, event.at))
            case PlaybackStopped():
                return self.but(stopped_at=_later(self.stopped_at, event.at))
            case Interrupted():
                return self.but(cut_at=self.cut_at or event.at)
            case Played():
                played, whole = self.played, _words(self.text)
                for word in letters(event.text):
                    if played.count(word) < whole.count(word):
                        played = (*played, word)
                if played is self.played:
                    return self
                return self.but(played=played, played_at=_later(self.played_at, event.at))

    def has_said(self, text: str) -> bool:
        words = _words(text)
        return len(words) <= len(self.played) and Counter(words) <= Counter(self.played)

    @property
    def finished_at(self) -> datetime | None:
        """When its last word was played, if it was played whole."""
        is_whole = self.cut_at is None and len(self.played) == len(_words(self.text))
        return self.played_at if is_whole else None

    @property
    def over_at(self) -> datetime:
        """When the voice fell silent, or will have done so at the latest."""
        if ended := self.finished_at or self.cut_at:
            return ended
        if self.stopped_at and self.stopped_at > (self.began_at or self.sent_at):
            return self.stopped_at + STRAGGLER_GRACE
        return self.sent_at + _SLOWEST_START + _SLOWEST_WORD * len(self.text.split())


@lru_cache(maxsize=64)
def _words(line: str) -> tuple[str, ...]:
    return tuple(letters(line))


def _later(known: datetime | None, new: datetime) -> datetime:
    return max(known, new) if known else new
