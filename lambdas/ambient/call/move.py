"""What a step is given, and what it returns."""

from dataclasses import dataclass, replace
from datetime import datetime
from enum import StrEnum
from typing import NamedTuple

from ambient.call.brief import Business
from ambient.call.effects import Effect
from ambient.call.events import Event
from ambient.call.log import Entry, Link
from ambient.call.proposal import Proposal
from ambient.call.question import Closure, Matter
from ambient.call.recollection import Recollection
from ambient.call.record import Call
from ambient.call.result import Ending
from ambient.speech.values import When


class Step(StrEnum):
    """The states of the call machine. `flow.FLOW` says what each does."""

    CHECK_POLICY = "CheckPolicy"
    FIND_BUSINESS = "FindBusiness"
    ASK_LEAVE = "AskLeave"
    AWAIT_LEAVE = "AwaitLeave"
    TAKE_LEAVE = "TakeLeave"
    WARM_BRAIN = "WarmBrain"
    DIAL = "Dial"
    LISTEN = "Listen"
    HEAR = "Hear"
    DISCLOSE = "Disclose"
    NAVIGATE = "Navigate"
    LEAVE_MESSAGE = "LeaveMessage"
    THINK = "Think"
    GUARD_SPEECH = "GuardSpeech"
    CHECK_LIMIT = "CheckLimit"
    PURSUE = "Pursue"
    RAISE_ALARM = "RaiseAlarm"
    PAGE_OWNER = "PageOwner"
    ASK_OWNER = "AskOwner"
    ALERT_OWNER = "AlertOwner"
    AWAIT_OWNER = "AwaitOwner"
    TAKE_ANSWER = "TakeAnswer"
    PASS_ON = "PassOn"
    BRIDGE = "Bridge"
    READ_BACK = "ReadBack"
    JUDGE_REPLY = "JudgeReply"
    CLOSE = "Close"
    APOLOGISE = "Apologise"
    AWAIT_APOLOGY = "AwaitApology"
    HANG_UP = "HangUp"
    AWAIT_LATE_FRAMES = "AwaitLateFrames"
    BOOK = "Book"
    REPORT = "Report"
    SEND_RESULT = "SendResult"


# These waits run to their deadline. Any other also ends when an event comes.
TIMED_WAITS = frozenset({Step.AWAIT_APOLOGY, Step.AWAIT_LATE_FRAMES})


class Given(NamedTuple):
    """The time and the inbox, and whatever else the step's row in the flow table asks for."""

    now: datetime
    inbox: tuple[Event, ...] = ()
    proposal: Proposal | None = None
    log: tuple[Link, ...] = ()
    busy: tuple[When, ...] = ()
    obstacle: Ending | Matter | None = None
    """Why the dial policy refuses, or what it needs the owner's word on."""
    found: tuple[Business, ...] = ()
    recollection: Recollection | None = None
    is_mobile: bool = False


@dataclass(frozen=True)
class Move:
    call: Call
    next: Step
    effects: tuple[Effect, ...] = ()
    entries: tuple[Entry, ...] = ()

    def after(self, *entries: Entry) -> "Move":
        """The same move, with these entries logged before its own."""
        return replace(self, entries=(*entries, *self.entries))


def wait(call: Call, until: datetime) -> Move:
    """Listen until an event comes, or `until`. An open question's deadline is never overslept."""
    if call.question is None:
        return Move(call.but(deadline=until), Step.LISTEN)
    return Move(call.but(deadline=min(until, call.question.deadline)), Step.AWAIT_OWNER)


def end(call: Call, ending: Ending) -> Move:
    """Close the call with nothing booked."""
    closed = call.closing_question(Closure.CALL_ENDED)
    return Move(closed.but(ending=ending, proof=None, read_back=None, answer=None), Step.CLOSE)
