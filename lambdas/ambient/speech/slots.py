"""Puts mentions of days and times together, and on the household's calendar."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, time, timedelta
from itertools import pairwise
from typing import TypeVar

from ambient.speech.findings import Topic
from ambient.speech.marking import Marked
from ambient.speech.mentions import (
    Clock,
    DayOfMonth,
    DaysAhead,
    Meaning,
    Mention,
    MinutesAhead,
    PartOfDay,
    Weekday,
    WeeksAhead,
)
from ambient.speech.values import Hours, When, Window
from ambient.speech.vocabulary import Vocabulary

Kind = TypeVar("Kind", bound=Meaning)

_DAY_KINDS = (Weekday, DayOfMonth, DaysAhead)
# With nothing else to go by, "at six" is in the evening and "at seven" in the morning.
_FIRST_MORNING_HOUR = 7
# "Three at night" is before dawn.
_LAST_NIGHT_HOUR = 5
# The 29th of February may be this far off.
_MONTHS_SEARCHED = 4 * 12 + 1


class DoubtError(Exception):
    def __init__(self, topic: Topic) -> None:
        self.topic = topic


@dataclass
class Offer:
    """The mentions that belong to one day and time."""

    meanings: dict[type, Meaning] = field(default_factory=dict)
    withdrawn: bool = False

    def get(self, kind: type[Kind]) -> Kind | None:
        meaning = self.meanings.get(kind)
        return meaning if isinstance(meaning, kind) else None

    @property
    def has_day(self) -> bool:
        return any(kind in self.meanings for kind in _DAY_KINDS)


def gather(mentions: Sequence[Mention], marked: Marked, vocabulary: Vocabulary) -> list[Offer]:
    """The offers in a line, without those that were refused or corrected."""
    words, offers, last_end = vocabulary.times, [Offer()], 0
    for mention in mentions:
        offer, kind = offers[-1], type(mention.meaning)
        is_refused = marked.follows(mention.start, words.withdrawn.before)
        repeats = offer.meanings.get(kind, mention.meaning) != mention.meaning
        is_apart = marked.holds(last_end, mention.start, words.alternative) or (
            offer.withdrawn and marked.holds(last_end, mention.start, r"[.,?]|\S+ \S+ \S+")
        )
        corrects = marked.holds(last_end, mention.start, vocabulary.correction)
        if corrects and not is_refused and not offer.withdrawn:
            if kind in _DAY_KINDS:
                offer.meanings = {k: m for k, m in offer.meanings.items() if k not in _DAY_KINDS}
        elif offer.meanings and (repeats or is_apart or is_refused):
            offers.append(offer := Offer())
        offer.meanings[kind] = mention.meaning
        offer.withdrawn |= is_refused or marked.precedes(mention.end, words.withdrawn.after)
        last_end = mention.end
    _share(offers)
    return [offer for offer in offers if offer.meanings and not offer.withdrawn]


def _share(offers: list[Offer]) -> None:
    """In "Tuesday at 10 or 2" both times have the day, in "Tuesday or Friday at 10" the time."""
    for before, offer in pairwise(offers):
        if not offer.has_day and Clock in offer.meanings:
            offer.meanings = _days_of(before) | offer.meanings
        if not before.has_day and Clock in before.meanings and not offer.withdrawn:
            before.meanings = _days_of(offer) | before.meanings
        if before.has_day and Clock not in before.meanings and not offer.withdrawn:
            kept_times = {k: m for k, m in offer.meanings.items() if k in (Clock, PartOfDay)}
            before.meanings = kept_times | before.meanings


def _days_of(offer: Offer) -> dict[type, Meaning]:
    return {k: m for k, m in offer.meanings.items() if k in (*_DAY_KINDS, WeeksAhead)}


def resolve(offer: Offer, now: datetime, likely: Window) -> When:
    """Raises `DoubtError` when the mentions contradict each other or the calendar."""
    if ahead := offer.get(MinutesAhead):
        moment = _later(now, timedelta(minutes=ahead.minutes))
        return When(day=moment.date(), start=time(moment.hour, moment.minute))
    day, clock = day_of(offer, now.date(), likely.days), offer.get(Clock)
    if clock is None:
        return When(day=day)
    earliest = now.time() if day == now.date() else time.min
    start = _time(clock, offer.get(PartOfDay), likely.hours, earliest)
    end = _time(clock.until, None, (), start) if clock.until else None
    if end is not None and not clock.is_exact and end.hour - start.hour >= 12:
        start = start.replace(hour=start.hour + 12)
    if end is not None and not clock.is_exact and start > end and start.hour >= 12:
        start = start.replace(hour=start.hour - 12)
    if (end is not None and end <= start) or (day and not _exists(day, start, now)):
        raise DoubtError(Topic.TIME)
    return When(day=day, start=start, end=end)


def day_of(offer: Offer, today: date, likely: Sequence[date] = ()) -> date | None:
    weekday, dated, ahead = offer.get(Weekday), offer.get(DayOfMonth), offer.get(DaysAhead)
    days = {today + timedelta(days=ahead.days)} if ahead else set()
    if dated:
        days.add(_date(dated, today))
    if weekday and not days:
        weeks = offer.get(WeeksAhead)
        is_bare = not (weeks or weekday.is_next or weekday.is_this)
        meant = (day for day in likely if is_bare and day.weekday() == weekday.number)
        return next(meant, None) or _weekday(weekday, weeks, today)
    if len(days) > 1 or (weekday and min(days).weekday() != weekday.number):
        raise DoubtError(Topic.DAY)
    return min(days, default=None)


def _weekday(weekday: Weekday, weeks: WeeksAhead | None, today: date) -> date:
    """Takes "next Friday" as the Friday of next week, and a bare "Friday" as never today."""
    in_this_week = weekday.number - today.weekday()
    if weeks or weekday.is_next:
        days = in_this_week + 7 * (weeks.weeks if weeks else 1)
        if days < 0:
            raise DoubtError(Topic.DAY)
        return today + timedelta(days=days)
    return today + timedelta(days=in_this_week % 7 or (0 if weekday.is_this else 7))


def _date(dated: DayOfMonth, today: date) -> date:
    for ahead, year, month in _months_from(today):
        fits = dated.month in (None, month) and dated.year in (None, year)
        if fits and dated.months_ahead in (None, ahead):
            with suppress(ValueError):
                if (day := date(year, month, dated.day)) >= today:
                    return day
    raise DoubtError(Topic.DAY)


def _months_from(today: date) -> Iterator[tuple[int, int, int]]:
    for ahead in range(_MONTHS_SEARCHED):
        years, month = divmod(today.month - 1 + ahead, 12)
        yield ahead, today.year + years, month + 1


def _time(clock: Clock, part: PartOfDay | None, likely: Sequence[Hours], earliest: time) -> time:
    if clock.hour > 24 or abs(clock.minutes) >= 60:
        raise DoubtError(Topic.TIME)
    morning, evening = (_at(clock.hour % 12 + half, clock.minutes) for half in (0, 12))
    if clock.is_exact:
        return _at(clock.hour, clock.minutes)
    if part is PartOfDay.MORNING:
        return evening if clock.hour == 12 and clock.minutes < 0 else morning
    if part is not None:
        is_late = part is not PartOfDay.AFTERNOON and clock.hour == 12
        is_small_hours = part is PartOfDay.NIGHT and clock.hour <= _LAST_NIGHT_HOUR
        return morning if is_late or is_small_hours else evening
    readings = [morning, evening] if _FIRST_MORNING_HOUR <= clock.hour < 12 else [evening]
    possible = [reading for reading in readings if reading > earliest] or readings
    wanted = (r for hours in likely for r in possible if hours.start <= r <= hours.end)
    return next(wanted, possible[0])


def _at(hour: int, minutes: int) -> time:
    return time(*divmod((hour * 60 + minutes) % (24 * 60), 60))


def _later(now: datetime, span: timedelta) -> datetime:
    """Elapsed time, which differs from the wall clock's when the clocks change."""
    return (now.astimezone(UTC) + span).astimezone(now.tzinfo) if now.tzinfo else now + span


def _exists(day: date, start: time, now: datetime) -> bool:
    """False for a time that is skipped when the clocks go forward."""
    moment = datetime.combine(day, start, now.tzinfo)
    return _later(moment, timedelta()).time() == start
