"""Figures in words, for the phone voice, which cannot be trusted to read digits aloud.

Whatever is said here, `read_figures` reads back to the same value, so a business that repeats
Ambient's words is always understood.
"""

from datetime import date, time
from functools import lru_cache
from typing import Protocol, cast

from ambient.speech.languages import part
from ambient.speech.values import Money

_GROUP = 3  # digits that a listener can write down at once
_LAST_GROUP = 4  # a North American number ends in four


class Voice(Protocol):
    """What a language's `spoken` module provides."""

    WEEKDAYS: tuple[str, ...]

    def number(self, value: int) -> str: ...
    def money(self, units: int, cents: int, currency: str) -> str: ...
    def day(self, day: date) -> str: ...
    def at(self, start: time) -> str: ...
    def between(self, start: time, end: time) -> str: ...


@lru_cache(maxsize=64)
def say_money(money: Money, language: str) -> str:
    """`one hundred forty-nine dollars and ninety-nine cents`."""
    units, cents = divmod(money.cents, 100)
    return _voice(language).money(units, cents, money.currency)


def say_day(day: date, language: str) -> str:
    """`Tuesday, January nineteenth`, with no preposition or article before it."""
    return _voice(language).day(day)


def say_weekday(weekday: int, language: str) -> str:
    """Monday is 0."""
    return _voice(language).WEEKDAYS[weekday]


def say_time(start: time, end: time | None, language: str) -> str:
    """`at ten AM` or `between eight AM and noon`."""
    voice = _voice(language)
    return voice.at(start) if end is None or end == start else voice.between(start, end)


@lru_cache(maxsize=64)
def say_digits(digits: str, language: str) -> str:
    """A phone number, digit by digit, with a comma where the voice should pause."""
    voice = _voice(language)
    words = [voice.number(int(digit)) for digit in digits if digit.isdecimal()]
    head, last = words[:-_LAST_GROUP], words[-_LAST_GROUP:]
    groups = [head[max(0, end - _GROUP) : end] for end in range(len(head), 0, -_GROUP)]
    return ", ".join(" ".join(group) for group in (*reversed(groups), last))


def _voice(language: str) -> Voice:
    return cast(Voice, part(language, "spoken"))
