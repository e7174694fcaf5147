"""What a business offers."""

from datetime import datetime, timedelta
from enum import StrEnum, auto

from ambient.frozen import Frozen
from ambient.speech.values import Money, When

# Businesses seldom say how long a job takes, so a booking is taken to fill this much.
BOOKING_LENGTH = timedelta(hours=1)


class Terms(Frozen):
    total: Money | None = None
    price_words: str | None = None
    """Set when there is no fixed total: their words on the price, or "" if they gave none."""
    fee_words: str | None = None
    """Their words on a deposit or fee."""
    when: When = When()


class Concern(StrEnum):
    """A reason why terms need the owner's approval."""

    OVER_LIMIT = auto()
    UNEXPECTED_PRICE = auto()
    NO_TOTAL = auto()
    FEE = auto()
    OUTSIDE_WINDOW = auto()
    CLASH = auto()
    NO_DAY = auto()


def clash(one: When, other: When) -> bool:
    """Whether two bookings may overlap. One with an open time may fall anywhere in its day."""
    if one.day is None or one.day != other.day:
        return False
    if one.start is None or other.start is None:
        return True
    (first_start, first_end), (second_start, _) = sorted(
        (
            datetime.combine(one.day, start),
            datetime.combine(one.day, end or start) + BOOKING_LENGTH,
        )
        for start, end in ((one.start, one.end), (other.start, other.end))
    )
    return first_start <= second_start < first_end
