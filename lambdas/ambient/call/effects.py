"""What a step asks to have done once its result is committed."""

from typing import Annotated, ClassVar, Literal

from pydantic import AwareDatetime, Field

from ambient.call.recollection import Recollection
from ambient.call.result import Booking, Outcome
from ambient.frozen import Frozen
from ambient.speech.values import Money


class _Effect(Frozen):
    idempotent: ClassVar[bool] = True


class Dial(_Effect):
    kind: Literal["dial"] = "dial"
    phone: str
    language: str
    ring_seconds: int
    limit_seconds: int
    records: bool = False
    idempotent = False


class Speak(_Effect):
    """One line: first the words that cannot be interrupted, then those that can."""

    kind: Literal["speak"] = "speak"
    connection: str
    language: str
    firm: str
    rest: str
    idempotent = False


class SwitchLanguage(_Effect):
    kind: Literal["switch_language"] = "switch_language"
    connection: str
    language: str


class SendTones(_Effect):
    kind: Literal["send_tones"] = "send_tones"
    connection: str
    digits: str
    idempotent = False


class HandOver(_Effect):
    """Ends the relay, so that the carrier can bridge the owner's phone in."""

    kind: Literal["hand_over"] = "hand_over"
    connection: str
    recorded_call: str | None = None
    """The carrier's id of the call, if it is being recorded. The recording is paused first."""
    idempotent = False


class HangUp(_Effect):
    kind: Literal["hang_up"] = "hang_up"
    sid: str | None
    connection: str | None


class KeepBooking(_Effect):
    kind: Literal["keep_booking"] = "keep_booking"
    household: str
    booking: Booking


class DropBooking(_Effect):
    kind: Literal["drop_booking"] = "drop_booking"
    household: str
    booking: str


class Remember(_Effect):
    kind: Literal["remember"] = "remember"
    household: str
    phone: str
    recollection: Recollection


class Past(Frozen):
    """A finished call, as a list shows it."""

    call_id: str
    errand: str | None
    at: AwareDatetime
    business: str
    job: str
    outcome: Outcome
    total: Money | None


class KeepPast(_Effect):
    kind: Literal["keep_past"] = "keep_past"
    household: str
    past: Past
    until: AwareDatetime


class RingErrand(_Effect):
    kind: Literal["ring_errand"] = "ring_errand"
    errand: str


class KeepOptOut(_Effect):
    kind: Literal["keep_opt_out"] = "keep_opt_out"
    phone: str


class Caller(Frozen):
    """For whom a number was last called."""

    household: str
    owner: str
    business: str
    language: str


class KeepCaller(_Effect):
    kind: Literal["keep_caller"] = "keep_caller"
    phone: str
    caller: Caller


class KeepMobileLeave(_Effect):
    """The owner's word that this mobile number may be called holds for later calls too."""

    kind: Literal["keep_mobile_leave"] = "keep_mobile_leave"
    household: str
    phone: str


class Settle(_Effect):
    """Gives back what the call did not use of its household's caps."""

    kind: Literal["settle"] = "settle"
    household: str
    minutes: int | None
    """None if it was never dialled."""


Effect = Annotated[
    Dial
    | Speak
    | SwitchLanguage
    | SendTones
    | HandOver
    | HangUp
    | KeepBooking
    | DropBooking
    | Remember
    | KeepPast
    | RingErrand
    | KeepOptOut
    | KeepCaller
    | KeepMobileLeave
    | Settle,
    Field(discriminator="kind"),
]
