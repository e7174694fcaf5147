"""Plays a persona on the line, and keeps what that business knows of the call."""

import re
import time
from collections import Counter, deque
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from random import Random

from ambient.speech import spoken
from ambient.speech.phrasebook import phrasebook
from ambient.speech.values import Money
from ambient_simulator.carrier.business import LineKind, kind_of
from ambient_simulator.carrier.relay import Relay
from ambient_simulator.evaluation.persona import Beat, Direction, Persona, Turns, beats
from ambient_simulator.timeline import Timeline, Timer

_REACTION_SECONDS = (0.3, 1.6)
_PAUSE_SHARE = (0.7, 1.3)
# A model words its own questions, so a business goes by words that any wording would have.
_ASKS_PRICE = re.compile(
    r"how much|price|cost|total|charge|cuánto|precio|cuesta|preis|kostet|wie hoch", re.IGNORECASE
)
_ASKS_TIME = re.compile(
    r"\b(?:when|day|time|date|cuándo|día|hora|fecha|wann|tag|uhr|uhrzeit|datum)\b", re.IGNORECASE
)


@dataclass(frozen=True)
class Moment:
    """Something that the business said, meant or heard."""

    kind: Direction | LineKind | None
    """None for its own words."""
    text: str
    at: datetime
    is_whole: bool = True


class Actor:
    def __init__(self, persona: Persona, currency: str, timeline: Timeline, chance: Random) -> None:
        self.persona, self.total, self.when = persona, persona.total, persona.when
        self.moments: list[Moment] = []
        self.waits: list[float] = []
        """The seconds from the end of each of its turns to Ambient's first word."""
        self._currency, self._timeline, self._chance = currency, timeline, chance
        self._book = phrasebook(persona.language)
        self._played: Counter[Turns] = Counter()
        self._beats: deque[Beat] = deque()
        self._timer: Timer | None = None
        self._fell_silent: tuple[datetime, float] | None = None
        self._line, self._is_listening, self._is_over = "", False, False

    @property
    def heard(self) -> list[str]:
        return [each.text for each in self.moments if isinstance(each.kind, LineKind)]

    @property
    def price(self) -> Money | None:
        total = self.total
        return None if total is None else Money(cents=int(total * 100), currency=self._currency)

    def pick_up(self, relay: Relay, hang_up: Callable[[], None]) -> None:
        self._relay, self._hang_up = relay, hang_up
        self._start(self._next(self.persona.greeting))

    def put_down(self) -> None:
        self._is_over = True
        if self._timer:
            self._timer.cancel()

    def line_began(self, text: str) -> None:
        if self._fell_silent:
            # Simulated time stands still while the brain thinks, so real time is added to it.
            at, started = self._fell_silent
            simulated = (self._timeline.now() - at).total_seconds()
            self.waits.append(simulated + time.perf_counter() - started)
        self._line, self._is_listening, self._fell_silent = text, True, None

    def line_ended(self, heard: str) -> None:
        self._is_listening, kind = False, kind_of(self._line)
        if heard:
            self.moments.append(Moment(kind, heard, self._timeline.now(), self._line in heard))
        if not (self._timer or self._is_over):
            self._start(self._reply(kind, heard))

    def tones(self, digits: str) -> None:
        """A person makes nothing of them."""

    def _reply(self, kind: LineKind, heard: str) -> list[Beat]:
        persona, book = self.persona, self._book
        if book.booked in heard:
            is_first = not self._played[persona.after_booking]
            return self._next(persona.after_booking) if is_first else []
        if kind is LineKind.READ_BACK:
            if persona.is_careless or self._agrees_with(heard):
                return self._next(persona.read_back)
            return [(Direction.NO, ""), *self._next(persona.wrong), *self._terms()]
        if kind is not LineKind.TALK or heard.endswith(book.goodbye):
            return []
        for ending, turns in (
            (book.ask_consent, persona.consent),
            (book.still_there, persona.here),
            (book.offer.rpartition("}")[2], persona.offer),
        ):
            if heard.endswith(ending):
                return self._next(turns)
        asking = [s for s in heard.split(". ") if _ASKS_PRICE.search(s) or _ASKS_TIME.search(s)]
        return self._answer(asking[-1] if asking else "")

    def _answer(self, question: str) -> list[Beat]:
        """It says what it has to say, unless it is asked for just the price or just the time."""
        persona, said = self.persona, self._played[self.persona.talk]
        price, when = bool(_ASKS_PRICE.search(question)), bool(_ASKS_TIME.search(question))
        asked_for = persona.price if price else persona.time
        if said and price != when and asked_for:
            return self._next(asked_for)
        return (said >= len(persona.talk) and self._terms()) or self._next(persona.talk)

    def _terms(self) -> list[Beat]:
        """In one breath, as an answer to one question."""
        both = [*self._next(self.persona.price), *self._next(self.persona.time)]
        words = " ".join(beat for beat in both if isinstance(beat, str))
        return [*(beat for beat in both if not isinstance(beat, str)), *filter(None, [words])]

    def _agrees_with(self, read_back: str) -> bool:
        language, wanted = self.persona.language, []
        if self.price:
            wanted.append(self._book.total.format(total=spoken.say_money(self.price, language)))
        if self.when:
            wanted.append(spoken.say_day(self.when.date(), language))
            wanted.append(spoken.say_time(self.when.time(), None, language))
        return all(words in read_back for words in wanted)

    def _next(self, turns: Turns) -> list[Beat]:
        if not turns:
            return []
        turn = turns[min(self._played[turns], len(turns) - 1)]
        self._played[turns] += 1
        return beats(self._chance.choice(turn.split("|")))

    def _start(self, turn: list[Beat]) -> None:
        if turn:
            self._beats = deque(turn)
            self._timer = self._timeline.after(self._chance.uniform(*_REACTION_SECONDS), self._play)

    def _play(self) -> None:
        self._timer, now = None, self._timeline.now()
        if not self._beats:
            self._fell_silent = None if self._is_listening else (now, time.perf_counter())
            return
        self._fell_silent, beat = None, self._beats.popleft()
        if isinstance(beat, str):
            self.moments.append(Moment(None, beat, now))
            seconds = self._relay.transcribe(beat)
        else:
            self.moments.append(Moment(*beat, now))
            seconds = self._do(*beat)
        if not self._is_over:
            self._timer = self._timeline.after(seconds, self._play)

    def _do(self, direction: Direction, value: str) -> float:
        """Returns the seconds that it takes."""
        match direction:
            case Direction.PAUSE:
                return float(value) * self._chance.uniform(*_PAUSE_SHARE)
            case Direction.TOTAL:
                self.total = Decimal(value)
            case Direction.WHEN:
                self.when = datetime.fromisoformat(value)
            case Direction.HANG_UP:
                self._hang_up()
        return 0
