"""A booking as a calendar entry."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from icalendar import Calendar, Event

from ambient.call.result import Booking
from ambient.call.terms import BOOKING_LENGTH


def entry(booking: Booking) -> bytes | None:
    """None while its date is open. A moved booking keeps its id, so it replaces the old entry."""
    proof, when, zone = booking.proof, booking.proof.terms.when, ZoneInfo(booking.zone)
    if when.day is None:
        return None
    event, calendar = Event(), Calendar()
    if when.start is None:
        event.add("dtstart", when.day)
        event.add("dtend", when.day + timedelta(days=1))
    else:
        start, end = (
            datetime.combine(when.day, at, zone) for at in (when.start, when.end or when.start)
        )
        event.add("dtstart", start.astimezone(UTC))
        event.add("dtend", (end if end > start else start + BOOKING_LENGTH).astimezone(UTC))
    event.add("uid", f"{booking.id}@ambient")
    event.add("dtstamp", proof.replied_at.astimezone(UTC))
    event.add("sequence", int(proof.replied_at.timestamp()) // 60)
    event.add("summary", f"{booking.business}: {booking.job}")
    event.add(
        "description",
        f"{booking.phone}\nAmbient: {proof.read_back}\n{booking.business}: {proof.reply}",
    )
    calendar.add("prodid", "-//Ambient//EN")
    calendar.add("version", "2.0")
    calendar.add_component(event)
    written: bytes = calendar.to_ical()
    return written
