"""The call record: all that the steps know. Its size does not grow with the call's length."""

from datetime import datetime, timedelta
from enum import StrEnum, auto
from typing import Any

from pydantic import AwareDatetime, Field

from ambient.call.agent import Agent
from ambient.call.brief import Brief, Particular, Sharing
from ambient.call.events import Answered, Disconnected, Instructed, Status
from ambient.call.far_end import FarEnd
from ambient.call.floor import Floor, Utterance
from ambient.call.goal import Book, CallOff, Rebook
from ambient.call.interview import Interview
from ambient.call.log import Head
from ambient.call.notes import MOST_ASKS, Notes
from ambient.call.proposal import Proposal, Turn
from ambient.call.question import Closure, Matter, Question
from ambient.call.recollection import Recollection
from ambient.call.result import Booking, Ending, Proof, Result
from ambient.call.terms import Concern, Terms
from ambient.frozen import Frozen
from ambient.speech.findings import Cue, Topic
from ambient.speech.values import When

# A search, and two questions to the owner, can come before the dial.
LONGEST_PRELUDE = timedelta(minutes=21)
# From the carrier's limit to the report.
LONGEST_WIND_UP = timedelta(minutes=5)
# The first step has three tries of 30 s. After that, no execution was ever started.
_LONGEST_START = timedelta(minutes=2)
# The log keeps them all. These are for the captions and the brain.
_TURNS_KEPT = 24
# The one aside that Ambient asks on its own account, when a secret is wanted.
WRITTEN_WAY = "how to give it in writing"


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
    closed: tuple[str, ...] = ()
    """The latest sockets that have closed."""
    lost_at: AwareDatetime | None = None
    """Since when there has been no socket."""
    bridged_at: AwareDatetime | None = None
    """Since when the owner's phone has had the line."""
    bridged: timedelta = timedelta()
    """For how long it had the line before."""

    @property
    def is_up(self) -> bool:
        is_away = self.down or self.hung_up_at or self.lost_at or self.bridged_at
        return self.connection is not None and not is_away


class Aside(Frozen):
    """A question that Ambient asked for the owner."""

    question: str
    reply: Turn | None = None


class Consent(StrEnum):
    """To the transcription, where the brief asks for it."""

    WANTED = auto()
    JUST_GIVEN = auto()  # and the request has yet to be made
    SETTLED = auto()


class ReadBack(Frozen):
    line: int
    at: AwareDatetime
    terms: Terms
    language: str
    service: str
    """What was named as booked, and for whom."""
    heard: tuple[Utterance, ...] = ()
    """All speech since, in order."""


class Bid(Frozen):
    """Terms that wait for the errand's turn."""

    number: int
    terms: Terms
    concerns: tuple[Concern, ...]
    at: AwareDatetime
    has_turn: bool = False
    is_recalled: bool = False


class Receipt(Frozen):
    """The text of the booking that the business has asked for."""

    phone: str | None = None
    """As they said it."""
    is_news: bool = True
    """Whether Ambient has yet to reply."""
    lines: int = 0


class Sentence(Frozen):
    text: str
    english: str


class Counts(Frozen):
    steps: int = 0
    lines: int = 0
    openings: int = 0
    """Tries at the disclosure since it last played."""
    asks_for_consent: int = 0
    questions: int = 0
    queries: int = 0
    """Of those questions, the ones that were not about terms."""
    secrets: int = 0
    """Requests for one."""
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
    recollection: Recollection | None = None
    is_mobile: bool = False

    phone: Phone = Field(default_factory=Phone)
    floor: Floor = Field(default_factory=Floor)
    transcript: tuple[Turn, ...] = ()
    unanswered: tuple[Utterance, ...] = ()
    owed: tuple[Sentence, ...] = ()
    """To be said at the start of the next line."""
    disclosed: bool = False
    resumes: bool = False
    """The talk goes on from its terms once a new listener has heard the disclosure."""
    consent: Consent = Consent.SETTLED
    far_end: FarEnd = Field(default_factory=FarEnd)
    secret_at: AwareDatetime | None = None
    """When a secret was last spoken of."""
    notes: Notes = Field(default_factory=Notes)
    proposal: Proposal | None = None
    agent: Agent | None = None

    asked: Question | None = None
    """The latest question, open or not."""
    closures: dict[int, Closure] = {}
    answer: Answered | None = None
    """An answer that has not been acted on yet."""
    approved: tuple[Terms, ...] = ()
    released: dict[str, bool] = {}
    """The owner's word on each fact that they wanted to be asked about, by its key."""
    owner_joins: bool = False
    """The owner is bridged in as soon as Ambient has said so."""
    instructions: tuple[Instructed, ...] = ()
    """Those that have not been passed on yet."""
    asides: tuple[Aside, ...] = ()

    bid: Bid | None = None
    interview: Interview = Field(default_factory=Interview)

    read_back: ReadBack | None = None
    proof: Proof | None = None
    """A clean yes that has not been taken back."""
    booking: Booking | None = None
    receipt: Receipt | None = None

    opted_out: bool = False
    must_end: Ending | None = None
    """The call closes as soon as Ambient may speak."""
    ending: Ending | None = None
    """Set as soon as the call is closing."""
    result: Result | None = None

    counts: Counts = Field(default_factory=Counts)
    deadline: AwareDatetime | None = None
    """When the present wait ends, if no event ends it sooner."""
    seen: tuple[str, ...] = ()
    """The ids of the latest events."""
    log: Head = Field(default_factory=Head)

    @classmethod
    def new(cls, call_id: str, household: str, brief: Brief, now: datetime) -> "Call":
        return cls(
            id=call_id,
            household=household,
            brief=brief,
            created_at=now,
            language=brief.business.language,
            notes=_known_beforehand(brief),
            approved=brief.goal.approved,
            agent=Agent() if brief.agent else None,
        )

    @property
    def title(self) -> str:
        return self.brief.business.name

    @property
    def expires_at(self) -> datetime:
        return self.created_at + timedelta(days=self.brief.keep_days)

    @property
    def question(self) -> Question | None:
        """The question that the owner can still answer."""
        return self.asked if self.asked and self.asked.number not in self.closures else None

    @property
    def is_under_way(self) -> bool:
        """Whether the talk has got anywhere, so that a new listener joins it in the middle."""
        return (
            self.notes.terms != _known_beforehand(self.brief).terms
            or self.counts.read_backs > 0
            or self.bid is not None
        )

    @property
    def awaits_aside(self) -> bool:
        return bool(self.asides) and self.asides[-1].reply is None

    def is_open(self, now: datetime) -> bool:
        return self.result is None and not self.is_lost(now)

    def is_lost(self, now: datetime) -> bool:
        """Whether the call must be over, though its machine never reported."""
        if not self.log.length:
            return self.result is None and now > self.created_at + _LONGEST_START
        dialled = self.phone.dialled_at
        ends = dialled + self.brief.longest if dialled else self.created_at + LONGEST_PRELUDE
        return self.result is None and now > ends + LONGEST_WIND_UP

    def sharing(self, fact: Particular) -> Sharing:
        if fact.key not in self.released:
            return fact.sharing
        return Sharing.SHARE if self.released[fact.key] else Sharing.NEVER

    def asking(self, now: datetime, **about: Any) -> "Call":
        """The call with a new question to the owner."""
        question = Question(
            number=self.counts.questions + 1,
            terms=self.notes.terms,
            asked_at=now,
            deadline=now + timedelta(seconds=self.brief.owner_seconds),
            **{"concerns": (), **about},
        )
        queries = self.counts.queries + (question.matter is not Matter.TERMS)
        call = self.but(asked=question)
        return call.counting(questions=question.number, queries=queries, stalled=0)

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

    @property
    def unanswered_text(self) -> str:
        return " ".join(utterance.text for utterance in self.unanswered)

    def closing_question(self, why: Closure) -> "Call":
        if self.question is None:
            return self
        return self.but(closures={**self.closures, self.question.number: why})


def _known_beforehand(brief: Brief) -> Notes:
    match goal := brief.goal:
        case Book(quote=Terms() as quote):
            return Notes(terms=quote)
        case Rebook():
            return Notes(terms=goal.terms.but(when=When()))
        case CallOff():
            return Notes(terms=Terms(when=goal.terms.when), asks=dict.fromkeys(Topic, MOST_ASKS))
    return Notes()
