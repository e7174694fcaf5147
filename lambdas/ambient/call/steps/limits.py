"""How long a call may go on. Each limit is far above a real call's needs."""

from datetime import datetime, timedelta

from ambient.call.brief import LONGEST_TALK
from ambient.call.move import Move, Step
from ambient.call.record import Call
from ambient.call.result import Ending
from ambient.call.steps.holding import patience

MOST_LINES = 250
# A task and the wait before it make at most 13 of the 25,000 events that an execution may have.
MOST_STEPS = 1500
STEPS_TO_PART = 100
# Lines in a row that brought no change to the terms.
_MOST_STALLED = 10
# Ambient says goodbye this long before the carrier would cut the call.
_LAST_MINUTE = timedelta(minutes=1)


def reached(call: Call, now: datetime) -> Ending | None:
    counts, far_end = call.counts, call.far_end
    if not far_end.is_person and patience(call, now) <= timedelta():
        return Ending.HOLD_TOO_LONG
    talked = now - (call.phone.dialled_at or now) - far_end.waited_by(now) - call.phone.bridged
    is_spent = counts.lines >= MOST_LINES or counts.steps >= MOST_STEPS
    if is_spent or talked >= LONGEST_TALK - _LAST_MINUTE or is_out_of_time(call, now):
        return Ending.TOO_LONG if far_end.is_person else Ending.HOLD_TOO_LONG
    is_stuck = counts.stalled >= _MOST_STALLED and not (call.notes.changed or call.read_back)
    return Ending.NO_TERMS if is_stuck else None


def last_minute(call: Call) -> datetime:
    return (call.phone.dialled_at or call.created_at) + call.brief.longest - _LAST_MINUTE


def is_out_of_time(call: Call, now: datetime) -> bool:
    return now >= last_minute(call)


def flooded(call: Call, _now: datetime) -> Move | None:
    """The rule of `Hear` for a line so noisy that not even the goodbye gets through."""
    if call.counts.steps < MOST_STEPS + STEPS_TO_PART:
        return None
    return Move(call.but(ending=call.ending or Ending.TOO_LONG), Step.HANG_UP)
