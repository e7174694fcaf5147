"""A business that follows a script. docs/local-mode.md gives the rules."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import cache

from ambient.speech.languages import languages
from ambient.speech.phrasebook import Phrasebook, phrasebook
from ambient_simulator import scenario
from ambient_simulator.carrier.relay import WORD_SECONDS, Relay
from ambient_simulator.scenario import Beat, Business, Entry
from ambient_simulator.timeline import Timeline, Timer

Narrate = Callable[[str, str], None]
"""Given who spoke, and what."""

_REACTION_SECONDS = 0.5
_KEY_SECONDS = 10
# How far into Ambient's line an `over` beat begins.
_OVER_SHARE = 0.6


class LineKind(Enum):
    TALK = auto()
    READ_BACK = auto()
    AFTER_BOOKING = auto()
    NEEDS_NO_REPLY = auto()


class ScriptedBusiness:
    """One dial of one business. It also keeps what that business heard, for the report."""

    def __init__(self, script: Business, timeline: Timeline, narrate: Narrate) -> None:
        self.script, self._timeline, self._narrate = script, timeline, narrate
        self.heard: list[str] = []
        self.keys, self.read_backs = "", 0
        self._played: Counter[LineKind] = Counter()
        self._kind = LineKind.NEEDS_NO_REPLY
        self._beats: Sequence[Beat] = ()
        self._at = 0
        self._timer: Timer | None = None
        self._is_line_answered = self._is_over = self._is_awaited = self._must_repeat = False

    @property
    def told_booked(self) -> bool:
        return told_booked(self.heard)

    def pick_up(self, relay: Relay, hang_up: Callable[[], None]) -> None:
        self._relay, self._hang_up = relay, hang_up
        self._start(self.script.greeting, _REACTION_SECONDS)

    def speak_to(self, relay: Relay) -> None:
        """A new relay has taken the line over."""
        self._relay = relay

    @property
    def is_awaited(self) -> bool:
        """Whether Ambient has finished a line that wants a reply, and none has begun."""
        return self._is_awaited and not (self._timer or self._is_over)

    def improvise(self, beat: Beat) -> None:
        """Plays a beat that is not in the script, after any that are playing."""
        if self._timer:
            self._beats = (*self._beats, beat)
        elif not self._is_over:
            self._start((beat,), _REACTION_SECONDS)

    def put_down(self) -> None:
        self._is_over = True
        if self._timer:
            self._timer.cancel()

    def line_began(self, text: str) -> None:
        self._kind, self._is_line_answered = kind_of(text), False
        self._is_awaited = False
        self._must_repeat = self.script.repeats and text.endswith(_asks_to_repeat())
        self.read_backs += self._kind is LineKind.READ_BACK
        entry = self._next_entry()
        if entry and isinstance(entry[0], scenario.Over):
            self._answer(len(text.split()) * WORD_SECONDS * _OVER_SHARE - WORD_SECONDS)

    def line_ended(self, heard: str) -> None:
        if heard:
            self.heard.append(heard)
            self._narrate("Ambient", heard)
        self._is_awaited = self._kind in (LineKind.TALK, LineKind.READ_BACK) and not self._timer
        self._answer(_REACTION_SECONDS)

    def tones(self, digits: str) -> None:
        self.keys += digits
        beat = self._beats[self._at - 1] if self._timer and self._at else None
        if isinstance(beat, scenario.Key) and self._timer:
            self._timer.cancel()
            (self._play if digits == beat.key else self._repeat_menu)()

    def _next_entry(self) -> Entry:
        if self._must_repeat:
            return tuple(self._beats)
        lists = {
            LineKind.TALK: self.script.turns,
            LineKind.READ_BACK: self.script.read_backs,
            LineKind.AFTER_BOOKING: self.script.after_booking,
        }
        entries = lists.get(self._kind)
        return entries[min(self._played[self._kind], len(entries) - 1)] if entries else ()

    def _answer(self, delay: float) -> None:
        if not (self._timer or self._is_line_answered or self._is_over):
            self._start(self._next_entry(), max(0, delay))
            self._played[self._kind] += not self._must_repeat
            self._is_line_answered = True

    def _start(self, entry: Entry, delay: float) -> None:
        self._beats, self._at = entry, 0
        self._is_awaited &= not entry
        self._timer = self._timeline.after(delay, self._play) if entry else None

    def _play(self) -> None:
        if self._at == len(self._beats):
            self._timer = None
            return
        beat, self._at = self._beats[self._at], self._at + 1
        match beat:
            case str(text) | scenario.Over(over=text):
                self._say(text)
            case scenario.Echo():
                self._say(" ".join(" ".join(self.heard[-1:]).split()[-beat.echo :]))
            case scenario.Pause():
                self._timer = self._timeline.after(beat.pause, self._play)
            case scenario.Key():
                self._timer = self._timeline.after(_KEY_SECONDS, self._repeat_menu)
            case scenario.HangUp():
                self._timer = self._timeline.after(_REACTION_SECONDS, self._hang_up)

    def _say(self, text: str) -> None:
        def finish() -> None:
            self._narrate(self.script.name, text)
            self._play()

        self._timer = self._timeline.after(self._relay.transcribe(text), finish)

    def _repeat_menu(self) -> None:
        before = self._beats[: self._at - 1]
        keys = (at + 1 for at, beat in enumerate(before) if isinstance(beat, scenario.Key))
        self._at = max(keys, default=0)
        self._play()


def kind_of(line: str) -> LineKind:
    """What a person would make of Ambient's line, going by how it ends."""
    if line.endswith(tuple(last for book in _books() for _, last in book.read_backs)):
        return LineKind.READ_BACK
    if any(words in line for book in _books() for words in (book.offer_text, book.ask_mobile)):
        return LineKind.AFTER_BOOKING
    return LineKind.NEEDS_NO_REPLY if _needs_no_reply().search(line) else LineKind.TALK


def told_booked(heard: Sequence[str]) -> bool:
    said = "\n".join(heard)
    booked = max(said.rfind(book.booked) for book in _books())
    denials = (words for book in _books() for words in (book.not_booked, book.not_booked_yet))
    return booked > max(said.rfind(words) for words in denials)


def _books() -> list[Phrasebook]:
    return [phrasebook(language) for language in languages()]


@cache
def _asks_to_repeat() -> tuple[str, ...]:
    return tuple(book.say_again for book in _books())


@cache
def _needs_no_reply() -> re.Pattern[str]:
    lines: list[str] = []
    for book in _books():
        lines += (book.checking_with_owner, book.offer_ring_back, book.will_wait, book.goodbye)
        lines += (*book.holding, book.bringing_owner, book.comparing, book.emergency)
    endings = "|".join(re.sub(r"\\{\w+\\}", ".+", re.escape(line)) for line in lines)
    return re.compile(f"(?:{endings})$")
