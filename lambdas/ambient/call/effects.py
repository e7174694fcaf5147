"""What a step asks to have done once its result is committed."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field

from ambient.call.result import Booking
from ambient.frozen import Frozen


class _Effect(Frozen):
    idempotent: ClassVar[bool] = True


class Dial(_Effect):
    kind: Literal["dial"] = "dial"
    phone: str
    language: str
    ring_seconds: int
    limit_seconds: int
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


class HangUp(_Effect):
    kind: Literal["hang_up"] = "hang_up"
    sid: str | None
    connection: str | None


class KeepBooking(_Effect):
    kind: Literal["keep_booking"] = "keep_booking"
    household: str
    booking: Booking


class KeepOptOut(_Effect):
    kind: Literal["keep_opt_out"] = "keep_opt_out"
    phone: str


Effect = Annotated[
    Dial | Speak | SwitchLanguage | HangUp | KeepBooking | KeepOptOut, Field(discriminator="kind")
]
