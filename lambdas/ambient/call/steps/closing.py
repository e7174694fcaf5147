"""From the goodbye to the booking. Every way out of a dialled call passes through here."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from functools import reduce

from ambient.call.audit import audit
from ambient.call.connection import phone_after
from ambient.call.effects import DropBooking, HangUp, KeepBooking
from ambient.call.goal import CallOff, Change
from ambient.call.log import Refused
from ambient.call.move import Given, Move, Step, end
from ambient.call.playback import STRAGGLER_GRACE, Purpose
from ambient.call.record import Call, Sentence
from ambient.call.result import Booking, Ending, Proof
from ambient.call.speaking import say
from ambient.call.steps.relaying import owners_words
from ambient.call.steps.reporting import opt_out
from ambient.call.wording import fixed, sentence
from ambient.speech.phrasebook import Phrasebook

_REASONS: dict[Ending, Callable[[Phrasebook], str]] = {
    Ending.OWNER_DECLINED: lambda book: book.declined,
    Ending.OVER_LIMIT: lambda book: book.too_dear,
    Ending.OWNER_SILENT: lambda book: book.owner_unreachable,
    Ending.OWNER_HUNG_UP: lambda book: book.owner_ended,
    Ending.OBJECTED: lambda book: book.will_ring_back,
    Ending.CALL_BACK: lambda book: book.will_ring_back,
    Ending.NO_CLEAN_YES: lambda book: book.not_confirmed,
    Ending.NO_TERMS: lambda book: book.not_confirmed,
    Ending.NOT_PROVEN: lambda book: book.not_confirmed,
    Ending.TOO_LONG: lambda book: book.too_long,
    Ending.HOLD_TOO_LONG: lambda book: book.too_long,
    Ending.QUOTED: lambda book: book.will_ring_if_chosen,
    Ending.NOT_CHOSEN: lambda book: book.not_chosen,
    Ending.NEEDS_OWNER: lambda book: book.needs_owner,
    Ending.SILENCE: lambda book: book.cannot_hear,
    Ending.OPTED_OUT: lambda book: book.will_not_call,
    Ending.LINE_FAILED: lambda book: book.fault,
    Ending.CRASHED: lambda book: book.fault,
}


def close(call: Call, given: Given) -> Move:
    if call.proof is None:
        parting = _part_unbooked(call, given.now)
        return replace(parting, effects=(*opt_out(call), *parting.effects))
    if call.phone.is_up and any(event.overtakes for event in given.inbox):
        return Move(call.but(proof=None), Step.HEAR)
    if refusal := _refusal(call, call.proof, given):
        return _part_unbooked(end(call, Ending.NOT_PROVEN).call, given.now).after(refusal)
    call = call.but(ending=Ending.BOOKED)
    if not call.phone.is_up:
        return Move(call, Step.HANG_UP)
    words = [
        sentence(call, lambda w: w.done),
        fixed(call, lambda b: b.offer_text),
        *_farewell(call),
    ]
    return say(call, given.now, Purpose.BOOKED, firm=words)


def apologise(call: Call, given: Given) -> Move:
    """An event may be what crashed the last step, so only news of the line itself is read."""
    call = _with_news_of_the_line(call, given)
    if call.ending is None:
        call = end(call, Ending.CRASHED).call
    line = call.floor.line
    if not call.phone.is_up:
        return Move(call, Step.HANG_UP)
    if call.proof and line:
        return Move(call.but(deadline=line.over_at), Step.AWAIT_APOLOGY)
    return replace(_part_unbooked(call, given.now), next=Step.AWAIT_APOLOGY)


def hang_up(call: Call, given: Given) -> Move:
    call = _with_news_of_the_line(call, given)
    phone = call.phone
    effects = (HangUp(sid=phone.sid, connection=phone.connection),) if phone.dialled_at else ()
    call = call.but(
        phone=phone.but(hung_up_at=phone.hung_up_at or given.now),
        deadline=given.now + STRAGGLER_GRACE,
    )
    return Move(call, Step.AWAIT_LATE_FRAMES if phone.connection else Step.REPORT, effects)


def book(call: Call, given: Given) -> Move:
    hung_up_at = call.phone.hung_up_at
    if hung_up_at is None:
        # `HangUp` failed before its commit.
        return replace(hang_up(call, given), next=Step.AWAIT_LATE_FRAMES)
    if given.now < hung_up_at + STRAGGLER_GRACE:
        return Move(call.but(deadline=hung_up_at + STRAGGLER_GRACE), Step.AWAIT_LATE_FRAMES)
    if call.proof is None or call.ending is not Ending.BOOKED or call.result:
        return Move(call, Step.REPORT)
    if refusal := _refusal(call, call.proof, given):
        return Move(end(call, Ending.NOT_PROVEN).call, Step.REPORT).after(refusal)
    brief, goal = call.brief, call.brief.goal
    if isinstance(goal, CallOff):
        dropped = DropBooking(household=call.household, booking=goal.booking)
        return Move(call.but(ending=Ending.CALLED_OFF), Step.REPORT, (dropped,))
    booking = Booking(
        call_id=call.id,
        business=brief.business.name,
        phone=brief.business.phone,
        job=brief.job,
        zone=brief.zone,
        proof=call.proof,
        replaces=goal.booking if isinstance(goal, Change) else None,
    )
    effect = KeepBooking(household=call.household, booking=booking)
    return Move(call.but(booking=booking), Step.REPORT, (effect,))


def _refusal(call: Call, proof: Proof, given: Given) -> Refused | None:
    breaches = audit(given.log, call.log, proof)
    return Refused(reason=str(breaches[0])) if breaches else None


def _part_unbooked(call: Call, now: datetime) -> Move:
    if not call.phone.is_up or call.far_end.is_machine:
        return Move(call, Step.HANG_UP)
    words = [] if call.disclosed else [sentence(call, lambda wording: wording.disclosure)]
    words += (each for each in call.owed if each != fixed(call, lambda b: b.thanks_for_holding))
    if call.ending not in (Ending.OPTED_OUT, Ending.OBJECTED):
        # A question could get no reply now, so the owner is told that it was not put.
        words += (
            owners_words(call, each.words) for each in call.instructions if not each.is_question
        )
        call = call.but(instructions=tuple(each for each in call.instructions if each.is_question))
    if call.ending in _REASONS:
        words.append(fixed(call, _REASONS[call.ending]))
    if call.ending is not Ending.RED_FLAG:
        words.append(sentence(call, lambda wording: wording.nothing_is_done))
    return say(call, now, Purpose.NOT_BOOKED, firm=[*words, *_farewell(call)])


def _farewell(call: Call) -> list[Sentence]:
    """Everyone is told how to reach the owner, but for someone who wants to hear no more."""
    way = [] if call.opted_out else [sentence(call, lambda wording: wording.way_to_reach)]
    return [*way, fixed(call, lambda book: book.goodbye)]


def _with_news_of_the_line(call: Call, given: Given) -> Call:
    return call.but(phone=reduce(phone_after, given.inbox, call.phone))
