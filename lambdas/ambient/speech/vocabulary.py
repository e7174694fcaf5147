"""The patterns that a language gives for its figures.

They are regular expressions over `marking.Marked` text: lower case, no accents, numbers in digits,
one space between words and signs, `.` at both ends. `¤+` stands for an amount that has been read,
and `§+` for a day or a time.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from ambient.speech.findings import PriceKind

NUMBER = r"\d{1,9}(?:[.,]\d{1,3}){0,3}"


@dataclass(frozen=True)
class Around:
    """Words that give a figure a meaning by standing just before it, or just after."""

    before: str
    after: str


@dataclass(frozen=True, kw_only=True)
class PriceWords:
    number: str
    """One price without its currency. Groups: `whole`, then `tail` for the 60 of "one sixty",
    `pennies` for the 99 of "one forty-nine ninety-nine", `fraction` for other cents, `quarter`,
    `half` and `thousands`."""
    currencies: Mapping[str, str]
    """The words for each currency, by its code."""
    cents: str
    and_cents: str
    """What may join the cents to the amount."""
    range: str
    """What joins the two ends of a range."""
    between: Around
    """The same for "between ... and ...", where the joining word alone says nothing."""
    sure: Around
    """A bare number here is a price."""
    likely: str
    """After these, a bare number that ends its phrase is a price, unless it may be a time."""
    either: str
    """These lead to a time as often as to a price."""
    ends_phrase: str
    kinds: Mapping[PriceKind, Around]
    """The first that fits is taken."""
    withdrawn: Around
    former: str
    """After these, an amount is withdrawn if another follows: "normally 180, today 160"."""


@dataclass(frozen=True, kw_only=True)
class TimeWords:
    weekdays: tuple[str, ...]
    months: tuple[str, ...]
    days_ahead: Mapping[str, int]
    """Longer phrases come first."""
    not_times: str
    """Greetings and idioms that hold a word of time."""
    dates: tuple[str, ...]
    """Groups: `day`, `month` (a name or a number), `year`, `this_month`, `next_month`."""
    weeks_ahead: Mapping[str, int]
    next_weekday: Around
    this_weekday: str
    spans: Mapping[str, int]
    """Phrases such as "in 3 days", with the group `count`, and the minutes in one of their unit."""
    clocks: tuple[str, ...]
    """Times that can be nothing else. Groups: `hour`, `minute`, `past`, `to`, `half_past`,
    `quarter_past`, `quarter_to`, `half_to`, `noon`, `midnight`, `am`, `pm`."""
    bare_clock: str
    """A time that only its neighbours tell from another number."""
    at: Around
    """The neighbours that do."""
    before_count: str
    after_count: str
    """A number beside one of these counts something."""
    range: str
    between: Around
    parts_of_day: Mapping[str, str]
    """Patterns for `morning`, `afternoon`, `evening` and `night`."""
    withdrawn: Around
    alternative: str
    unread_time: str
    """What is left of a time that ran into another number."""
    unread: str
    """Ways to give a day that Ambient does not work out, such as "a week from Tuesday"."""


@dataclass(frozen=True, kw_only=True)
class Vocabulary:
    prices: PriceWords
    times: TimeWords
    correction: str
    """Between two figures of one kind, this puts the second in place of the first."""
