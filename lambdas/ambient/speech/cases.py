"""Reads what a business says about a complaint: its ticket number, and the day it promises."""

import calendar
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from enum import Enum, auto
from functools import cache

from ambient.speech.figures import read_figures
from ambient.speech.findings import Topic
from ambient.speech.grammar import Spotter
from ambient.speech.languages import part
from ambient.speech.tickets import read_ticket, without_ticket
from ambient.speech.utterance import words_of, words_with_digits

__all__ = ["does_not_know", "read_promised_day", "read_ticket", "without_ticket"]

_FRIDAY = 4


class Unit(Enum):
    HOUR = auto()
    DAY = auto()
    WORKING_DAY = auto()
    WEEK = auto()
    MONTH = auto()


class Deadline(Enum):
    END_OF_DAY = auto()
    END_OF_WEEK = auto()
    END_OF_NEXT_WEEK = auto()
    END_OF_MONTH = auto()
    END_OF_NEXT_MONTH = auto()


@dataclass(frozen=True, kw_only=True)
class PromiseWords:
    """Patterns over folded words, with one space between words."""

    count: Mapping[str, int]
    """Counts that are not numerals: "a couple of"."""
    units: Mapping[Unit, str]
    deadlines: Mapping[Deadline, str]
    not_promised_before: str
    """On the text as it came: what shows that the day after it is past, or is refused."""
    but: str
    """What ends such a clause."""
    not_promised_after: str
    until: str
    """On the text as it came. It refuses a day for a booking, and names the day of a promise."""


def read_promised_day(text: str, *, language: str, now: datetime) -> date | None:
    """The last day that the line allows. Working days skip weekends, and know no holidays."""
    words: PromiseWords = part(language, "cases").PROMISES
    text = re.sub(
        rf"\b(?:{words.not_promised_before})\b(?: (?!(?:{words.but})\b)[^\s.,?;]+){{0,5}}",
        ",",
        without_ticket(text, language=language).replace("\u2019", "'"),
        flags=re.IGNORECASE,
    )
    said = " ".join(words_with_digits(text, language))
    spans = list(_spans(said, words, now))
    days = [*spans, *_deadlines(said, words, now.date())]
    text = re.sub(rf"\b(?:{words.until})\b", "", text, flags=re.IGNORECASE)
    figures = read_figures(text, language=language, now=now, currency="USD")
    named = [slot.day for slot in figures.slots if slot.day]
    if Topic.DAY in figures.doubts:
        return max(days, default=None)
    # "Friday next week" and "end of day tomorrow" name their day, which the looser phrase lacks.
    if named and not spans and max(named) > now.date():
        return max(named)
    return max(days + named, default=None)


def does_not_know(text: str, *, language: str) -> bool:
    """Whether the line answers a question with "I don't know", or sends it to someone else."""
    return bool(_spotter(language).spot(words_of(text)))


def _spans(said: str, words: PromiseWords, now: datetime) -> Iterator[date]:
    """A range needs no pattern of its own: the number beside the unit is its later end."""
    counts = "|".join(sorted(words.count, key=len, reverse=True))
    for unit, name in words.units.items():
        span = rf"(?<![^\s-])(\d{{1,3}}|{counts}) (?:{name})(?!\S)"
        for found in re.finditer(rf"{span}(?! (?:{words.not_promised_after})\b)", said):
            yield _after(now, words.count.get(found[1]) or int(found[1]), unit)


def _after(now: datetime, count: int, unit: Unit) -> date:
    today = now.date()
    if unit is Unit.HOUR:
        return (now + timedelta(hours=count)).date()
    if unit is Unit.MONTH:
        last = _end_of_month(today, count)
        return last.replace(day=min(today.day, last.day))
    if unit is Unit.WORKING_DAY:
        days = (today + timedelta(days=ahead) for ahead in range(1, 2 * count + 3))
        return [today, *(day for day in days if day.weekday() <= _FRIDAY)][count]
    return today + timedelta(days=count * (7 if unit is Unit.WEEK else 1))


def _deadlines(said: str, words: PromiseWords, today: date) -> Iterator[date]:
    friday = today + timedelta(days=_FRIDAY - today.weekday())
    days = {
        Deadline.END_OF_DAY: today,
        Deadline.END_OF_WEEK: friday if friday >= today else friday + timedelta(weeks=1),
        Deadline.END_OF_NEXT_WEEK: friday + timedelta(weeks=1),
        Deadline.END_OF_MONTH: _end_of_month(today, 0),
        Deadline.END_OF_NEXT_MONTH: _end_of_month(today, 1),
    }
    for deadline, pattern in words.deadlines.items():
        if re.search(rf"\b(?:{pattern})\b", said):
            yield days[deadline]


def _end_of_month(today: date, ahead: int) -> date:
    years, month = divmod(today.month - 1 + ahead, 12)
    year = today.year + years
    return date(year, month + 1, calendar.monthrange(year, month + 1)[1])


@cache
def _spotter(language: str) -> Spotter[bool]:
    words = part(language, "cases")
    return Spotter({True: words.DOES_NOT_KNOW}, {True: words.KNOWS}, {})
