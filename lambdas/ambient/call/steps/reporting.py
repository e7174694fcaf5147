"""The result of a call, and what is left behind for the next."""

import math
from collections.abc import Iterator
from datetime import datetime, timedelta
from functools import reduce

from ambient.call.connection import phone_after
from ambient.call.effects import (
    DropBooking,
    Effect,
    HangUp,
    KeepBooking,
    KeepOptOut,
    KeepPast,
    Past,
    Remember,
    RingErrand,
    Settle,
)
from ambient.call.events import Cause
from ambient.call.goal import Book, CallOff, CheckOn
from ambient.call.log import Reported
from ambient.call.move import Given, Move, Step
from ambient.call.playback import Purpose
from ambient.call.question import Closure
from ambient.call.recollection import Recollection
from ambient.call.record import Call
from ambient.call.result import Ending, Result
from ambient.call.steps.pursuing import ending_of
from ambient.call.wording import Wording


def report(call: Call, given: Given) -> Move:
    """A rescue can bring a call here a second time. Its result then stands."""
    if call.result:
        return Move(call, Step.SEND_RESULT, tuple(_left_behind(call, call.result, given)))
    ending = _ending(call)
    is_done = call.booking is not None or ending is Ending.CALLED_OFF
    goal = call.brief.goal
    is_quoted = call.is_under_way or (isinstance(goal, Book) and goal.quote is not None)
    has_quote = is_quoted and not is_done and not isinstance(goal, CallOff)
    result = Result(
        ending=ending,
        at=given.now,
        booking=call.booking,
        cancellation=call.proof if ending is Ending.CALLED_OFF else None,
        quote=call.notes.terms if has_quote else None,
        may_think_booked=not is_done and _may_think_booked(call),
    )
    call = call.closing_question(Closure.CALL_ENDED).but(ending=ending, result=result)
    effects = tuple(_left_behind(call, result, given))
    return Move(call, Step.SEND_RESULT, effects, (Reported(result=result),))


def opt_out(call: Call) -> tuple[Effect, ...]:
    return (KeepOptOut(phone=call.brief.business.phone),) if call.opted_out else ()


def _ending(call: Call) -> Ending:
    if call.interview.alarm:
        return Ending.RED_FLAG
    if call.opted_out:
        return Ending.OPTED_OUT
    is_unwritten = call.ending is Ending.BOOKED and call.booking is None
    goal = call.brief.goal
    if call.ending is Ending.FINE:
        return ending_of(call)  # They may have said more during the goodbye.
    # People hang up as soon as they have answered.
    if goal.is_interview and call.ending is Ending.THEY_HUNG_UP:
        is_whole = call.interview.next_topic(goal) is None
        return ending_of(call) if is_whole or isinstance(goal, CheckOn) else call.ending
    return Ending.CRASHED if is_unwritten else call.ending or Ending.CRASHED


def _left_behind(call: Call, result: Result, given: Given) -> Iterator[Effect]:
    """The caps are settled before the errand hears, since it may dial again at once."""
    # `Book` may have failed between its commit and its write, and `HangUp` likewise.
    if call.booking:
        yield KeepBooking(household=call.household, booking=call.booking)
    if result.cancellation and isinstance(call.brief.goal, CallOff):
        yield DropBooking(household=call.household, booking=call.brief.goal.booking)
    yield from opt_out(call)
    yield Settle(household=call.household, minutes=_minutes(call, result.at))
    if call.phone.connection:
        known = _recollection(call, result)
        yield Remember(
            household=call.household, phone=call.brief.business.phone, recollection=known
        )
    yield KeepPast(household=call.household, past=_past(call, result), until=call.expires_at)
    if call.brief.errand:
        yield RingErrand(errand=call.brief.errand)
    phone = reduce(phone_after, given.inbox, call.phone)
    if phone.connection and (phone.down is None or phone.down.cause is Cause.LINE_FAILED):
        yield HangUp(sid=phone.sid, connection=phone.connection)


def _past(call: Call, result: Result) -> Past:
    return Past(
        call_id=call.id,
        errand=call.brief.errand,
        at=call.created_at,
        business=call.title,
        job=call.brief.job,
        outcome=result.outcome,
        total=call.booking.proof.terms.total if call.booking else None,
    )


def _recollection(call: Call, result: Result) -> Recollection:
    before, far_end = call.recollection, call.far_end
    ways = dict(before.ways) if before else {}
    if far_end.path:
        way = tuple(turning.option.label for turning in far_end.path)
        ways[call.brief.goal.aim] = () if far_end.is_machine else way
    quote = call.booking.proof.terms if call.booking else result.quote
    return Recollection(
        business=call.title,
        phone=call.brief.business.phone,
        at=result.at,
        job=call.brief.job,
        outcome=result.outcome,
        quote=quote or (before.quote if before and before.job == call.brief.job else None),
        language=call.language if call.language != call.brief.business.language else None,
        ways=ways,
    )


def _minutes(call: Call, now: datetime) -> int | None:
    """As the carrier bills them: rounded up, and twice while the owner's phone is on too."""
    phone = call.phone
    if phone.dialled_at is None or call.ending is Ending.NO_ROOM:
        return None
    ended = phone.down.at if phone.down else phone.hung_up_at or now
    bridged = phone.bridged + (ended - (phone.bridged_at or ended))
    length = ended - (phone.connected_at or ended) + bridged
    return max(0, math.ceil(length / timedelta(minutes=1)))


def _may_think_booked(call: Call) -> bool:
    line, when = call.floor.line, call.notes.terms.when
    is_news = line is not None and line.purpose in (Purpose.NOT_BOOKED, Purpose.MESSAGE)
    if line is None or (is_news and line.has_said(Wording.of(call).nothing_is_done)):
        return False
    # Someone who has been asked to hold, for the owner or the errand, knows that it is open.
    was_held = call.counts.questions > call.counts.queries or call.bid is not None
    has_a_slot = when.day is not None or when.weekday is not None
    was_asked = call.disclosed or call.is_under_way
    return call.counts.read_backs > 0 or (has_a_slot and was_asked and not was_held)
