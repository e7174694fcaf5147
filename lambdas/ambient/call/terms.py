"""What a business offers, and whether the owner has allowed it."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from enum import StrEnum, auto

from ambient.call.brief import Brief, PriceRule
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


def concerns(
    terms: Terms, brief: Brief, approved: Sequence[Terms], busy: Sequence[When]
) -> tuple[Concern, ...]:
    """What the owner has yet to approve. An approval covers only the very figures it showed."""
    found: list[Concern] = []
    if all((a.total, a.price_words) != (terms.total, terms.price_words) for a in approved):
        found += _price_concerns(terms, brief)
    if terms.fee_words and all(a.fee_words != terms.fee_words for a in approved):
        found.append(Concern.FEE)
    if all(a.when != terms.when for a in approved):
        found += time_concerns(terms.when, brief, busy)
    return tuple(found)


def _price_concerns(terms: Terms, brief: Brief) -> list[Concern]:
    unpriced = brief.price_rule is PriceRule.NOT_NEEDED
    if terms.total is None:
        return [] if unpriced and not terms.price_words else [Concern.NO_TOTAL]
    if unpriced and terms.total.cents:
        return [Concern.UNEXPECTED_PRICE]
    if brief.limit and not terms.total.is_within(brief.limit):
        return [Concern.OVER_LIMIT]
    return []


def time_concerns(when: When, brief: Brief, busy: Sequence[When]) -> list[Concern]:
    if when.day is None and when.weekday is None:
        return [Concern.NO_DAY]
    found = [] if brief.window.allows(when) else [Concern.OUTSIDE_WINDOW]
    if any(clash(when, other) for other in busy):
        found.append(Concern.CLASH)
    return found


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
