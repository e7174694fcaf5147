"""Folds events into the call record. It decides nothing and says nothing."""

from collections.abc import Sequence
from datetime import timedelta
from itertools import zip_longest

from ambient.call import events
from ambient.call.connection import after_a_gap, phone_after
from ambient.call.events import Event
from ambient.call.guard import fault_in_job
from ambient.call.listening import take_speech
from ambient.call.owners_word import take_owners_word
from ambient.call.playback import Purpose
from ambient.call.question import Closure
from ambient.call.record import Call
from ambient.call.result import Ending
from ambient.call.wording import Wording, fixed
from ambient.speech.secrets import mask

# A frame is delivered again within seconds, if at all, and a turn brings a few dozen.
_IDS_KEPT = 96
# "Your code is", and then the digits alone.
_SECRET_FOLLOWS = timedelta(seconds=15)


def take_in(call: Call, inbox: Sequence[Event]) -> tuple[Call, tuple[Event, ...]]:
    """The new record, and the events that brought news, in the order in which they came."""
    if not inbox:
        return call, ()
    known = set(call.seen)
    fresh = {event.id: event for event in reversed(inbox) if event.id not in known}
    # Frames of one burst tie, and speech must find its onset there.
    ordered = sorted(fresh.values(), key=lambda e: (e.at, isinstance(e, events.Speech), e.id))
    taken = []
    for came, following in zip_longest(ordered, ordered[1:]):
        if not _is_outgrown(came, following):
            event = _discreet(call, came)
            call = _take(_on_the_line(call, event), event)
            taken.append(event)
    seen = (*call.seen, *(event.id for event in ordered))[-_IDS_KEPT:]
    return call.but(seen=seen), tuple(taken)


def _is_outgrown(event: Event, following: Event | None) -> bool:
    """A partial transcript comes with each word, and repeats those before it."""
    return (
        isinstance(event, events.PartialSpeech)
        and isinstance(following, events.PartialSpeech)
        and f"{following.text} ".startswith(f"{event.text} ")
    )


def _discreet(call: Call, event: Event) -> Event:
    """The line function masks what is plainly a secret. Only the call knows when one is due."""
    is_due = call.secret_at is not None and event.at - call.secret_at <= _SECRET_FOLLOWS
    if is_due and isinstance(event, events.Speech | events.PartialSpeech):
        return event.but(text=mask(event.text, is_expected=True))
    return event


def _on_the_line(call: Call, event: Event) -> Call:
    before, phone = call.phone, phone_after(call.phone, event)
    if phone is not before:
        call = call.but(phone=phone)
    if isinstance(event, events.OwnerLeft) and not event.had_joined:
        return call.but(must_end=call.must_end or Ending.NEEDS_OWNER)
    is_new_socket = before.connection is not None and phone.connection != before.connection
    return after_a_gap(call, event.at) if is_new_socket else call


def _take(call: Call, event: Event) -> Call:
    match event:
        case events.Speech():
            return take_speech(call, event)
        case events.SpeechBegan():
            return call.but(floor=call.floor.with_onset(event.at))
        case events.PartialSpeech():
            latest = max(event.at, call.floor.partial_at or event.at)
            return call.but(floor=call.floor.but(partial_at=latest))
        case (
            events.PlaybackBegan()
            | events.Played()
            | events.PlaybackStopped()
            | events.Interrupted()
        ):
            return _take_playback(call, event)
        case events.Answered() | events.Instructed() | events.Cancelled() | events.Proposed():
            return take_owners_word(call, event)
        case events.Disconnected():
            return call.closing_question(Closure.CALL_ENDED)
        case events.TurnGiven() | events.TurnRecalled() | events.Released() | events.Paged():
            return _take_news(call, event)
        case events.JobTranslated():
            return call.but(jobs={k: v for k, v in event.jobs.items() if not fault_in_job(v, k)})
    return call


def _take_news(call: Call, event: Event) -> Call:
    bid, alarm = call.bid, call.interview.alarm
    match event:
        case events.TurnGiven() if (
            bid and bid.number == event.bid and not (call.ending or bid.is_recalled)
        ):
            call = call.but(bid=bid.but(has_turn=True), resumes=True)
            return call.owing(fixed(call, lambda book: book.thanks_for_holding))
        case events.TurnRecalled() if (
            bid and bid.number == event.bid and not (call.ending or call.proof)
        ):
            not_yet = [fixed(call, lambda book: book.not_booked_yet)] if call.read_back else []
            call = call.closing_question(Closure.TERMS_CHANGED).owing(*not_yet)
            return call.but(
                bid=bid.but(has_turn=False, is_recalled=True), read_back=None, resumes=True
            )
        case events.Released():
            must_end = call.must_end or Ending.NOT_CHOSEN
            return call.closing_question(Closure.CALL_ENDED).but(must_end=must_end)
        case events.Paged() if alarm:
            alarm = alarm.but(is_delivered=event.is_delivered)
            return call.but(interview=call.interview.but(alarm=alarm))
    return call


def _take_playback(
    call: Call,
    event: events.PlaybackBegan | events.Played | events.PlaybackStopped | events.Interrupted,
) -> Call:
    line = call.floor.line_at(event.at)
    if line is None:
        return call
    after = line.after(event)
    call = call.but(floor=call.floor.with_line(after))
    if line.purpose is Purpose.OPENING and after.played != line.played:
        disclosure = Wording.of(call).disclosure
        if after.has_said(disclosure) and not line.has_said(disclosure):
            return call.but(disclosed=True).counting(openings=0)
    return call
