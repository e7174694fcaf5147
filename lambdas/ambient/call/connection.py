"""Folds news of the phone line into the record. The line outlives any one of its sockets."""

from datetime import datetime

from ambient.call import events
from ambient.call.events import Cause, Event
from ambient.call.playback import Purpose
from ambient.call.record import Call, Phone
from ambient.call.result import Ending
from ambient.call.wording import fixed, sentence

_CLOSED_KEPT = 4


def phone_after(phone: Phone, event: Event) -> Phone:
    match event:
        case events.Dialled():
            return phone.but(sid=event.sid)
        case events.Progress() if phone.status is not events.Status.ANSWERED:
            return phone.but(sid=event.sid, status=event.status)
        case events.Connected() if event.connection != phone.connection:
            return _connected(phone, event)
        case events.SocketClosed():
            closed = (*phone.closed, event.connection)[-_CLOSED_KEPT:]
            lost_at = event.at if event.connection == phone.connection else None
            return phone.but(closed=closed, lost_at=phone.lost_at or lost_at)
        case events.OwnerLeft() if phone.bridged_at:
            return _unbridged(phone, event.at).but(lost_at=event.at)
        case events.Disconnected() if phone.down is None:
            return phone.but(down=event)
        # The relay says that it is over before the carrier says why.
        case events.Disconnected() if phone.down and phone.down.cause is Cause.HUNG_UP:
            return phone.but(down=event.but(at=min(event.at, phone.down.at)))
    return phone


def after_a_gap(call: Call, at: datetime) -> Call:
    """A new socket is open. Words may have been lost either way, so nothing half done counts."""
    line = call.floor.line
    if line is None or (line.finished_at and (call.ending or not call.read_back)):
        return call
    call = call.but(floor=call.floor.with_line(line.but(cut_at=line.cut_at or at)))
    if not call.far_end.is_person:
        return call
    if call.ending not in (None, Ending.BOOKED):
        return call.but(ending=None, must_end=call.ending)
    if line.purpose is Purpose.OPENING:
        return call.but(disclosed=False)
    call = call.owing(fixed(call, lambda book: book.line_dropped))
    if call.ending:
        call = call.owing(sentence(call, lambda wording: wording.not_done_yet))
    return call.but(read_back=None, proof=None, ending=None, resumes=True)


def _connected(phone: Phone, event: events.Connected) -> Phone:
    if phone.connection and event.connection in phone.closed:
        return phone
    return _unbridged(phone, event.at).but(
        sid=event.sid,
        connection=event.connection,
        connected_at=phone.connected_at or event.at,
        lost_at=event.at if event.connection in phone.closed else None,
        language=None if phone.connection else phone.language,
    )


def _unbridged(phone: Phone, at: datetime) -> Phone:
    return phone.but(bridged=phone.bridged + (at - (phone.bridged_at or at)), bridged_at=None)
