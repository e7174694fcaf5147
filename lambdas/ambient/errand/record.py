"""The errand's record."""

from datetime import datetime, timedelta
from enum import StrEnum, auto
from typing import Any

from pydantic import AwareDatetime, Field

from ambient.call.brief import Brief, Business
from ambient.call.events import Choice
from ambient.call.goal import Promise
from ambient.call.record import Bid, Call
from ambient.call.result import OUTCOMES, Ending, Outcome
from ambient.call.terms import Terms
from ambient.frozen import Frozen

ID_PREFIX = "errand-"
MOST_QUOTES, MOST_PEOPLE, MOST_TRIES = 3, 48, 3
LONGEST_DELAY = timedelta(days=30)
# Step Functions ends any execution after a year.
LONGEST_ERRAND = timedelta(days=360)

_MOST_AT_ONCE = 6
_WORDS_KEPT = 200


def is_errand(record_id: str) -> bool:
    return record_id.startswith(ID_PREFIX)


class Kind(StrEnum):
    CALL = auto()  # one call, later or until it is answered
    CALL_AROUND = auto()
    CHASE = auto()
    CHECK_ON = auto()


class Plan(Frozen):
    kind: Kind
    title: str
    brief: Brief
    """Each call has this, with its own business."""
    businesses: tuple[Business, ...] = Field(max_length=MOST_PEOPLE)
    search: str | None = None
    """What kind of business to look for, until there are `wanted` of them."""
    wanted: int = Field(default=0, le=MOST_QUOTES)
    start_at: AwareDatetime | None = None
    tries: int = Field(default=1, ge=1, le=MOST_TRIES)

    @classmethod
    def of(cls, brief: Brief, kind: Kind = Kind.CALL, **more: Any) -> "Plan":
        """For the brief's one business."""
        business = brief.business
        return cls(kind=kind, title=business.name, brief=brief, businesses=(business,), **more)

    def timed(self, start_at: datetime | None, *, is_urgent: bool, keeps_trying: bool) -> "Plan":
        tries = MOST_TRIES if keeps_trying else self.tries
        return self.but(brief=self.brief.but(is_urgent=is_urgent), start_at=start_at, tries=tries)

    @property
    def is_one_call(self) -> bool:
        """Whether it is a single call, now, which needs no errand above it."""
        return self.kind is Kind.CALL and self.start_at is None and self.tries == 1


class Glance(Frozen):
    """How one call stands."""

    ending: Ending | None = None
    """Set once it has its result."""
    bid: Bid | None = None
    booked: Terms | None = None
    is_in_doubt: bool = False
    """Whether it ended after a read-back, and they may think that it is booked."""
    promise: Promise = Field(default_factory=Promise)
    words: str = ""
    """Those of a check-in that the owner should see."""
    questions: int = 0

    @classmethod
    def of(cls, call: Call, now: datetime) -> "Glance":
        result, is_lost, interview = call.result, call.is_lost(now), call.interview
        may_think = is_lost or (result is not None and result.may_think_booked)
        return cls(
            ending=result.ending if result else Ending.CRASHED if is_lost else None,
            bid=call.bid,
            booked=call.booking.proof.terms if call.booking else None,
            is_in_doubt=may_think and call.counts.read_backs > 0,
            promise=interview.promise,
            words=interview.telling_words[:_WORDS_KEPT],
            questions=call.counts.questions,
        )


class Leg(Frozen):
    business: Business
    due: AwareDatetime | None = None
    """When its next call is to start."""
    call_id: str | None = None
    glance: Glance = Field(default_factory=Glance)
    tries: int = 0
    put_back: int = 0
    """How often in a row the carrier has had no room for its call."""
    earlier_questions: int = 0
    kept: Bid | None = None
    """The quote about which they are being rung back."""
    is_waived: bool = False
    """The owner knows that they may think that it is booked, and has said to go on."""

    @property
    def is_open(self) -> bool:
        return self.call_id is not None and self.glance.ending is None

    @property
    def outcome(self) -> Outcome | None:
        return OUTCOMES[self.glance.ending] if self.glance.ending else None


class Turn(Frozen):
    call_id: str
    bid: int
    is_recalled: bool = False


class Doubt(StrEnum):
    """What an errand can ask the owner. Each is answered with yes or no."""

    BOOK_ANOTHER = auto()
    WAS_IT_KEPT = auto()


class Question(Frozen):
    number: int
    doubt: Doubt
    leg: int
    deadline: AwareDatetime


class Close(StrEnum):
    """Why an errand is over."""

    DONE = auto()  # its legs say how
    CANCELLED = auto()
    DECLINED = auto()
    UNANSWERED = auto()
    KEPT = auto()
    GAVE_UP = auto()
    NOBODY_FOUND = auto()
    CRASHED = auto()


class Errand(Frozen):
    id: str
    household: str
    plan: Plan
    created_at: AwareDatetime
    legs: tuple[Leg, ...]
    calls_made: int = 0
    room: int = _MOST_AT_ONCE
    """How many calls it may have open. Each time that the carrier has no room, it is lowered."""
    has_searched: bool = False
    turn: Turn | None = None
    promises: tuple[Promise, ...] = ()
    """Those that were broken."""

    question: Question | None = None
    """The one that is open."""
    answered: tuple[Question, Choice] | None = None
    questions: int = 0

    closing: Close | None = None
    has_stopped_calls: bool = False
    ended_at: AwareDatetime | None = None
    deadline: AwareDatetime | None = None

    @classmethod
    def new(cls, errand_id: str, household: str, plan: Plan, now: datetime) -> "Errand":
        legs = tuple(Leg(business=each, due=plan.start_at or now) for each in plan.businesses)
        return cls(id=errand_id, household=household, plan=plan, created_at=now, legs=legs)

    @property
    def title(self) -> str:
        return self.plan.title

    @property
    def expires_at(self) -> datetime:
        ended = self.ended_at or self.created_at + LONGEST_ERRAND
        return ended + timedelta(days=self.plan.brief.keep_days)

    @property
    def booked(self) -> Leg | None:
        return next((leg for leg in self.legs if leg.glance.booked), None)

    @property
    def is_in_doubt(self) -> bool:
        return any(leg.glance.is_in_doubt for leg in self.legs)

    @property
    def open_legs(self) -> list[Leg]:
        return [leg for leg in self.legs if leg.is_open]

    @property
    def calls_of_note(self) -> list[str]:
        """Those whose records a screen needs. Of a group, only the calls in progress."""
        is_few = len(self.legs) <= MOST_QUOTES
        return [leg.call_id for leg in self.legs if leg.call_id and (is_few or leg.is_open)]

    def is_open(self, _now: datetime) -> bool:
        return self.ended_at is None

    @property
    def call_ids(self) -> list[str]:
        return [self.call_id(number) for number in range(1, self.calls_made + 1)]

    def call_id(self, number: int) -> str:
        return f"{self.id.removeprefix(ID_PREFIX)}-{number}"

    def with_leg(self, at: int, leg: Leg) -> "Errand":
        return self.but(legs=(*self.legs[:at], leg, *self.legs[at + 1 :]))
