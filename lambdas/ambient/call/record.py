"""The call record: all that the steps know. Its size does not grow with the call's length."""

import math
from datetime import datetime, timedelta
from enum import StrEnum, auto

from pydantic import AwareDatetime

from ambient.call.brief import Brief
from ambient.call.events import Answered, Disconnected, Instructed, Status
from ambient.call.floor import Floor, Utterance
from ambient.call.log import Head
from ambient.call.notes import Notes
from ambient.call.proposal import Proposal, Turn
from ambient.call.result import Booking, Ending, Proof, Result
from ambient.call.terms import Concern, Terms
from ambient.frozen import Frozen
from ambient.speech.findings import Cue
from ambient.speech.values import Money

# The carrier ends the call at this length, whatever has become of the machine.
LONGEST_CALL = timedelta(minutes=20)
# The log keeps them all. These are for the captions and the brain.
_TURNS_KEPT = 24


class Phone(Frozen):
    dialled_at: AwareDatetime | None = None
    sid: str | None = None
    status: Status | None = None
    connection: str | None = None
    language: str | None = None
    """The one that the carrier's recogniser listens for."""
    connected_at: AwareDatetime | None = None
    down: Disconnected | None = None
    hung_up_at: AwareDatetime | None = None

    @property
    def is_up(self) -> bool:
        return self.connection is not None and self.down is None and self.hung_up_at is None


class Question(Frozen):
    """Terms that wait for the owner's word, or something that the business wants to know."""

    number: int
    terms: Terms
    concerns: tuple[Concern, ...]
    asked_at: AwareDatetime
    deadline: AwareDatetime
    refused_offer: Money | None = None
    """The owner's last offer, which the business did not take."""
    query: Turn | None = None
    """The business's own question. The terms are then not at stake."""


class Aside(Frozen):
    """A question that Ambient asked for the owner."""

    question: str
    reply: Turn | None = None


class Closure(StrEnum):
    """Why a question is no longer open."""

    ANSWERED = auto()
    EXPIRED = auto()
    TERMS_CHANGED = auto()
    CALL_ENDED = auto()


class ReadBack(Frozen):
    line: int
    at: AwareDatetime
    terms: Terms
    language: str
    service: str
    """What was named as booked, and for whom."""
    heard: tuple[Utterance, ...] = ()
    """All speech since, in order."""


class Sentence(Frozen):
    text: str
    english: str


class Counts(Frozen):
    lines: int = 0
    openings: int = 0
    """Tries at the disclosure since it last played."""
    questions: int = 0
    queries: int = 0
    """Of those questions, the business's own."""
    read_backs: int = 0
    unanswered_read_backs: int = 0
    nudges: int = 0
    """Lines spoken into silence since the business last spoke."""
    stalled: int = 0
    """Lines since the terms last changed."""


class Call(Frozen):
    id: str
    household: str
    brief: Brief
    created_at: AwareDatetime
    language: str
    jobs: dict[str, str] = {}
    """The job in other languages."""

    phone: Phone = Phone()
    floor: Floor = Floor()
    transcript: tuple[Turn, ...] = ()
    unanswered: tuple[Utterance, ...] = ()
    owed: tuple[Sentence, ...] = ()
    """To be said at the start of the next line."""
    disclosed: bool = False
    resumes: bool = False
    """The talk goes on from its terms once a new listener has heard the disclosure."""
    holding_since: AwareDatetime | None = None
    """The business has asked Ambient to hang on."""
    notes: Notes = Notes()
    proposal: Proposal | None = None

    asked: Question | None = None
    """The latest question, open or not."""
    closures: dict[int, Closure] = {}
    answer: Answered | None = None
    """An answer that has not been acted on yet."""
    approved: tuple[Terms, ...] = ()
    instructions: tuple[Instructed, ...] = ()
    """Those that have not been passed on yet."""
    asides: tuple[Aside, ...] = ()

    read_back: ReadBack | None = None
    proof: Proof | None = None
    """A clean yes that has not been taken back."""
    booking: Booking | None = None

    opted_out: bool = False
    must_end: Ending | None = None
    """The call closes as soon as Ambient may speak."""
    ending: Ending | None = None
    """Set as soon as the call is closing."""
    result: Result | None = None

    counts: Counts = Counts()
    deadline: AwareDatetime | None = None
    """When the present wait ends, if no event ends it sooner."""
    seen: tuple[str, ...] = ()
    """The ids of the latest events."""
    log: Head = Head()

    @classmethod
    def new(cls, call_id: str, household: str, brief: Brief, now: datetime) -> "Call":
        language = brief.business.language
        return cls(id=call_id, household=household, brief=brief, created_at=now, language=language)

    @property
    def question(self) -> Question | None:
        """The question that the owner can still answer."""
        return self.asked if self.asked and self.asked.number not in self.closures else None

    @property
    def awaits_aside(self) -> bool:
        return bool(self.asides) and self.asides[-1].reply is None

    def is_open(self, now: datetime) -> bool:
        return self.result is None and not self.is_lost(now)

    def is_lost(self, now: datetime) -> bool:
        """Whether the call must be over, though its machine never reported."""
        return self.result is None and now > self.created_at + LONGEST_CALL + timedelta(minutes=5)

    def seconds_to_wait(self, now: datetime) -> int:
        """Step Functions takes whole seconds, and at least one."""
        return max(1, math.ceil(((self.deadline or now) - now).total_seconds()))

    def counting(self, **counts: int) -> "Call":
        return self.but(counts=self.counts.but(**counts))

    def owing(self, *sentences: Sentence) -> "Call":
        return self.but(owed=tuple(dict.fromkeys((*self.owed, *sentences))))

    def with_turn(self, turn: Turn) -> "Call":
        return self.but(transcript=(*self.transcript, turn)[-_TURNS_KEPT:])

    @property
    def cues(self) -> frozenset[Cue]:
        """What code found in the speech that has had no reply yet."""
        return frozenset(cue for utterance in self.unanswered for cue in utterance.cues)

    def closing_question(self, why: Closure) -> "Call":
        if self.question is None:
            return self
        return self.but(closures={**self.closures, self.question.number: why})
