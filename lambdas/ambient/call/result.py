"""How a call ended."""

from enum import StrEnum, auto

from pydantic import AwareDatetime

from ambient.call.terms import Terms
from ambient.frozen import Frozen


class Outcome(StrEnum):
    BOOKED = auto()
    DECLINED = auto()
    UNAPPROVED = auto()
    UNCONFIRMED = auto()
    UNAVAILABLE = auto()
    NO_ANSWER = auto()
    BUSY = auto()
    OPTED_OUT = auto()
    VOICEMAIL = auto()
    REFUSED = auto()
    CANCELLED = auto()
    FAILED = auto()
    CALLED_OFF = auto()
    QUOTED = auto()
    ANSWERED = auto()
    PROMISED = auto()
    FINE = auto()
    NEEDS_SOMETHING = auto()
    UNCLEAR = auto()
    RED_FLAG = auto()


class Ending(StrEnum):
    """The cause behind an outcome."""

    BOOKED = auto()
    OWNER_DECLINED = auto()
    OVER_LIMIT = auto()  # and the owner had said beforehand to decline
    OWNER_SILENT = auto()
    OWNER_HUNG_UP = auto()
    CALL_BACK = auto()  # the business would rather be rung back
    CANNOT_HELP = auto()
    OBJECTED = auto()  # to speaking with an AI, or to being transcribed
    NO_CLEAN_YES = auto()
    NO_TERMS = auto()  # the talk led nowhere
    SILENCE = auto()
    TOO_LONG = auto()
    THEY_HUNG_UP = auto()
    NOT_PROVEN = auto()  # the audit refused the booking
    OPTED_OUT = auto()
    NO_ANSWER = auto()
    BUSY = auto()
    BARRED_NUMBER = auto()
    OPTED_OUT_BEFORE = auto()
    DIAL_FAILED = auto()
    NO_ROOM = auto()  # the carrier allows the account no more calls at once
    LINE_FAILED = auto()
    CRASHED = auto()
    VOICEMAIL = auto()
    NO_MESSAGE = auto()  # a recording answered, and took none
    SCREENED = auto()  # nobody picked up after the screener
    DEAD_END = auto()  # in a menu
    HOLD_TOO_LONG = auto()
    NEEDS_OWNER = auto()  # for a secret
    OWNER_JOINED = auto()  # and the call ended while they were on it

    CALLED_OFF = auto()  # a booking is cancelled
    QUOTED = auto()  # and they have held as long as they are asked to
    NOT_CHOSEN = auto()
    ANSWERED = auto()
    PROMISED = auto()
    NO_PROMISE = auto()
    FINE = auto()
    NEEDS_SOMETHING = auto()
    UNCLEAR = auto()
    RED_FLAG = auto()

    # Why the dial policy refused.
    SWITCHED_OFF = auto()
    NOT_AGREED = auto()  # to check-in calls
    OTHER_COUNTRY = auto()
    NOT_A_CONTACT = auto()
    OUT_OF_HOURS = auto()
    ALREADY_CALLING = auto()
    NUMBER_CAP = auto()
    DAILY_CAP = auto()
    OUT_OF_MINUTES = auto()
    NO_LEAVE = auto()  # the owner did not approve a mobile number, or a search's find
    NOT_FOUND = auto()


OUTCOMES = {
    Ending.BOOKED: Outcome.BOOKED,
    Ending.OWNER_DECLINED: Outcome.DECLINED,
    Ending.OVER_LIMIT: Outcome.DECLINED,
    Ending.OWNER_SILENT: Outcome.UNAPPROVED,
    Ending.OWNER_HUNG_UP: Outcome.CANCELLED,
    Ending.CALL_BACK: Outcome.UNAPPROVED,
    Ending.OBJECTED: Outcome.UNAVAILABLE,
    Ending.CANNOT_HELP: Outcome.UNAVAILABLE,
    Ending.NO_CLEAN_YES: Outcome.UNCONFIRMED,
    Ending.NO_TERMS: Outcome.UNCONFIRMED,
    Ending.SILENCE: Outcome.UNCONFIRMED,
    Ending.TOO_LONG: Outcome.UNCONFIRMED,
    Ending.THEY_HUNG_UP: Outcome.UNCONFIRMED,
    Ending.NOT_PROVEN: Outcome.UNCONFIRMED,
    Ending.OPTED_OUT: Outcome.OPTED_OUT,
    Ending.NO_ANSWER: Outcome.NO_ANSWER,
    Ending.BUSY: Outcome.BUSY,
    Ending.BARRED_NUMBER: Outcome.REFUSED,
    Ending.OPTED_OUT_BEFORE: Outcome.REFUSED,
    Ending.DIAL_FAILED: Outcome.FAILED,
    Ending.NO_ROOM: Outcome.REFUSED,
    Ending.LINE_FAILED: Outcome.FAILED,
    Ending.CRASHED: Outcome.FAILED,
    Ending.CALLED_OFF: Outcome.CALLED_OFF,
    Ending.QUOTED: Outcome.QUOTED,
    Ending.ANSWERED: Outcome.ANSWERED,
    Ending.PROMISED: Outcome.PROMISED,
    Ending.FINE: Outcome.FINE,
    Ending.NEEDS_SOMETHING: Outcome.NEEDS_SOMETHING,
    Ending.UNCLEAR: Outcome.UNCLEAR,
    Ending.RED_FLAG: Outcome.RED_FLAG,
    Ending.NOT_CHOSEN: Outcome.QUOTED,
    Ending.NO_PROMISE: Outcome.UNCONFIRMED,
    Ending.SWITCHED_OFF: Outcome.REFUSED,
    Ending.NOT_AGREED: Outcome.REFUSED,
    Ending.VOICEMAIL: Outcome.VOICEMAIL,
    Ending.NO_MESSAGE: Outcome.VOICEMAIL,
    Ending.SCREENED: Outcome.NO_ANSWER,
    Ending.DEAD_END: Outcome.NO_ANSWER,
    Ending.HOLD_TOO_LONG: Outcome.NO_ANSWER,
    Ending.NEEDS_OWNER: Outcome.UNAPPROVED,
    Ending.OWNER_JOINED: Outcome.UNCONFIRMED,
    Ending.OTHER_COUNTRY: Outcome.REFUSED,
    Ending.NOT_A_CONTACT: Outcome.REFUSED,
    Ending.OUT_OF_HOURS: Outcome.REFUSED,
    Ending.ALREADY_CALLING: Outcome.REFUSED,
    Ending.NUMBER_CAP: Outcome.REFUSED,
    Ending.DAILY_CAP: Outcome.REFUSED,
    Ending.OUT_OF_MINUTES: Outcome.REFUSED,
    Ending.NO_LEAVE: Outcome.REFUSED,
    Ending.NOT_FOUND: Outcome.REFUSED,
}


class Proof(Frozen):
    """The read-back and the yes, word for word."""

    terms: Terms
    line: int
    read_back: str
    reply: str
    replied_at: AwareDatetime
    language: str
    read_at: AwareDatetime | None = None


class Booking(Frozen):
    call_id: str
    business: str
    phone: str
    job: str
    zone: str
    proof: Proof
    replaces: str | None = None
    """The id of the booking that this one moves."""

    @property
    def id(self) -> str:
        return self.replaces or self.call_id


class Result(Frozen):
    ending: Ending
    at: AwareDatetime
    booking: Booking | None = None
    quote: Terms | None = None
    """The last terms that the business offered, kept when nothing was booked."""
    may_think_booked: bool = False
    """Nothing is booked or changed, but the business may not have heard that."""
    cancellation: Proof | None = None

    @property
    def outcome(self) -> Outcome:
        return OUTCOMES[self.ending]

    @property
    def proof(self) -> Proof | None:
        return self.booking.proof if self.booking else self.cancellation
