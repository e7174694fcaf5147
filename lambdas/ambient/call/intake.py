"""Folds events into the call record. It decides nothing and says nothing."""

from collections.abc import Sequence

from ambient.call import events
from ambient.call.events import Cause, Event
from ambient.call.guard import fault_in_job
from ambient.call.listening import take_speech
from ambient.call.playback import Purpose
from ambient.call.record import Call, Closure, Phone
from ambient.call.result import Ending
from ambient.call.wording import Wording

# A frame is delivered again within seconds, if at all, and a turn brings a few dozen.
_IDS_KEPT = 96


def take_in(call: Call, inbox: Sequence[Event]) -> tuple[Call, tuple[Event, ...]]:
    """The new record, and the events that were not repeats, in the order in which they came."""
    fresh = {event.id: event for event in reversed(inbox) if event.id not in call.seen}
    # Frames of one burst tie, and speech must find its onset there.
    taken = tuple(sorted(fresh.values(), key=lambda e: (e.at, isinstance(e, events.Speech), e.id)))
    for event in taken:
        call = _take(call.but(phone=phone_after(call.phone, event)), event)
    return call.but(seen=(*call.seen, *(event.id for event in taken))[-_IDS_KEPT:]), taken


def phone_after(phone: Phone, event: Event) -> Phone:
    match event:
        case events.Dialled():
            return phone.but(sid=event.sid)
        case events.Progress() if phone.status is not events.Status.ANSWERED:
            return phone.but(sid=event.sid, status=event.status)
        case events.Connected() if phone.connection is None:
            return phone.but(sid=event.sid, connection=event.connection, connected_at=event.at)
        # The socket closes before the carrier says why.
        case events.Disconnected() if phone.down is None:
            return phone.but(down=event)
        case events.Disconnected() if phone.down and phone.down.cause is Cause.HUNG_UP:
            return phone.but(down=event.but(at=min(event.at, phone.down.at)))
    return phone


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
        case events.Answered() | events.Instructed() | events.Cancelled():
            return take_owners_word(call, event)
        case events.Disconnected():
            return call.closing_question(Closure.CALL_ENDED)
        case events.JobTranslated():
            return call.but(jobs={k: v for k, v in event.jobs.items() if not fault_in_job(v, k)})
    return call


def take_owners_word(call: Call, event: Event) -> Call:
    match event:
        case events.Answered() if call.asked and call.asked.number == event.question:
            return call.closing_question(Closure.ANSWERED).but(answer=event)
        case events.Instructed():
            return call.but(instructions=(*call.instructions, event))
        case events.Cancelled():
            must_end = call.must_end or Ending.OWNER_HUNG_UP
            return call.closing_question(Closure.CALL_ENDED).but(must_end=must_end)
    return call


def _take_playback(
    call: Call,
    event: events.PlaybackBegan | events.Played | events.PlaybackStopped | events.Interrupted,
) -> Call:
    line = call.floor.line_at(event.at)
    if line is None:
        return call
    opens = line.purpose is Purpose.OPENING
    disclosure = Wording.of(call).disclosure if opens else ""
    after = line.after(event)
    call = call.but(floor=call.floor.with_line(after))
    if opens and after.has_said(disclosure) and not line.has_said(disclosure):
        return call.but(disclosed=True).counting(openings=0)
    return call
