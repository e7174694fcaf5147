"""What an errand's step is given, and what it returns."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from enum import StrEnum
from typing import Annotated, Literal

from pydantic import Field

from ambient.call.brief import Brief, Business
from ambient.call.events import Event
from ambient.call.record import Call
from ambient.errand.record import Close, Errand
from ambient.frozen import Frozen

# While a call is open, its record is read this often even if no news of it comes.
_LOOK_AGAIN = timedelta(minutes=1)


class Step(StrEnum):
    """The states of the errand machine. `flow.FLOW` says what each does."""

    REVIEW = "Review"
    FIND_BUSINESSES = "FindBusinesses"
    START_CALLS = "StartCalls"
    AWAIT_CALLS = "AwaitCalls"
    AWAIT_TIME = "AwaitTime"
    GIVE_TURN = "GiveTurn"
    ALERT_OWNER = "AlertOwner"
    AWAIT_OWNER = "AwaitOwner"
    STOP_CALLS = "StopCalls"
    ABANDON = "Abandon"
    REPORT = "Report"
    SEND_RESULT = "SendResult"


class StartCall(Frozen):
    kind: Literal["start_call"] = "start_call"
    call_id: str
    household: str
    brief: Brief


class TellCall(Frozen):
    kind: Literal["tell_call"] = "tell_call"
    call_id: str
    event: Event


Effect = Annotated[StartCall | TellCall, Field(discriminator="kind")]
"""Each may be performed twice."""


@dataclass(frozen=True)
class Given:
    now: datetime
    events: tuple[Event, ...] = ()
    calls: Mapping[str, Call] = field(default_factory=dict)
    openings: Mapping[str, datetime] = field(default_factory=dict)
    """For each number that is due, the first moment from now at which it may be called."""
    found: tuple[Business, ...] = ()


@dataclass(frozen=True)
class Move:
    errand: Errand
    next: Step
    effects: tuple[Effect, ...] = ()


def wait(errand: Errand, now: datetime, *wake_at: datetime) -> Move:
    """Until the next thing that is due, or any news."""
    moments = [*wake_at, *(leg.due for leg in errand.legs if leg.due and leg.due > now)]
    moments += [errand.question.deadline] if errand.question else []
    moments += [now + _LOOK_AGAIN] if errand.open_legs or not moments else []
    step = Step.AWAIT_CALLS if errand.open_legs else Step.AWAIT_TIME
    return Move(errand.but(deadline=min(moments)), Step.AWAIT_OWNER if errand.question else step)


def close(errand: Errand, why: Close, now: datetime) -> Move:
    """No call starts after this, and the report waits for those that are open."""
    legs = tuple(leg.but(due=None) for leg in errand.legs)
    errand = errand.but(closing=errand.closing or why, question=None, legs=legs)
    if not errand.open_legs:
        return Move(errand, Step.REPORT)
    return wait(errand, now) if errand.has_stopped_calls else Move(errand, Step.STOP_CALLS)
