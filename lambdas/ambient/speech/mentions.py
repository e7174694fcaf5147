"""Finds each mention of a day or a time in a line, before any is put on the calendar."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum

from ambient.speech.findings import Topic
from ambient.speech.marking import TIME, Marked
from ambient.speech.vocabulary import Vocabulary


class PartOfDay(StrEnum):
    MORNING = "morning"
    AFTERNOON = "afternoon"
    EVENING = "evening"
    NIGHT = "night"


@dataclass(frozen=True)
class Weekday:
    number: int
    is_next: bool
    is_this: bool


@dataclass(frozen=True)
class DayOfMonth:
    day: int
    month: int | None
    year: int | None
    months_ahead: int | None


@dataclass(frozen=True)
class DaysAhead:
    days: int


@dataclass(frozen=True)
class WeeksAhead:
    weeks: int


@dataclass(frozen=True)
class MinutesAhead:
    minutes: int


@dataclass(frozen=True)
class Clock:
    hour: int
    minutes: int
    """Past the hour, or before it when negative."""
    is_exact: bool
    """Whether it is on the 24-hour clock."""
    until: "Clock | None" = None


Meaning = Weekday | DayOfMonth | DaysAhead | WeeksAhead | MinutesAhead | Clock | PartOfDay

_MINUTES_A_DAY = 24 * 60
_OFFSETS = {"half_past": 30, "quarter_past": 15, "quarter_to": -15, "half_to": -30}


@dataclass(frozen=True)
class Mention:
    start: int
    end: int
    meaning: Meaning


class MentionReader:
    def __init__(self, marked: Marked, vocabulary: Vocabulary) -> None:
        self._marked, self._words, self._prices = marked, vocabulary.times, vocabulary.prices
        self.found: list[Mention] = []
        self._kinds: set[type] = set()
        self.doubts: set[Topic] = set()

    def read(self, expecting: Topic | None, *, has_price: bool) -> list[Mention]:
        marked, words = self._marked, self._words
        marked.strike([match.span() for match in marked.find(words.not_times)], "_")
        self._read_spans()
        for pattern in words.clocks:
            self._keep((match, _clock(match)) for match in marked.find(pattern))
        for pattern in words.dates:
            self._keep((match, self._date(match)) for match in marked.find(pattern))
        self._read_names()
        if self.found and any(marked.find(words.unread)):
            self.doubts.add(Topic.DAY)
        self._read_bare_clocks(expecting, has_price)
        if any(marked.find(words.unread_time)):
            self.doubts.add(Topic.TIME)
        return self._with_ranges(sorted(self.found, key=lambda mention: mention.start))

    def _keep(self, found: Iterable[tuple[re.Match[str], Meaning]]) -> None:
        mentions = [Mention(*match.span(), meaning) for match, meaning in found]
        if not mentions:
            return
        self.found += mentions
        self._kinds |= {type(mention.meaning) for mention in mentions}
        self._marked.strike([(mention.start, mention.end) for mention in mentions], TIME)

    def _read_spans(self) -> None:
        for pattern, unit in self._words.spans.items():
            lengths = [
                (match, unit * int(match.groupdict().get("count") or 1))
                for match in self._marked.find(pattern)
            ]
            self._keep(
                (match, MinutesAhead(length))
                if unit < _MINUTES_A_DAY
                else (match, DaysAhead(length // _MINUTES_A_DAY))
                for match, length in lengths
            )

    def _read_names(self) -> None:
        marked, words = self._marked, self._words
        # "Tonight" is both a day and a part of it, so the parts are found before any is struck.
        parts = [
            (match, PartOfDay(name))
            for name, pattern in words.parts_of_day.items()
            for match in marked.find(pattern)
        ]
        for pattern, days in words.days_ahead.items():
            self._keep((match, DaysAhead(days)) for match in marked.find(pattern))
        self._keep(parts)
        for pattern, weeks in words.weeks_ahead.items():
            self._keep((match, WeeksAhead(weeks)) for match in marked.find(pattern))
        for number, pattern in enumerate(words.weekdays):
            self._keep((match, self._weekday(number, match)) for match in marked.find(pattern))

    def _weekday(self, number: int, match: re.Match[str]) -> Weekday:
        marked, words, (start, end) = self._marked, self._words, match.span()
        is_next = marked.follows(start, words.next_weekday.before) or marked.precedes(
            end, words.next_weekday.after
        )
        return Weekday(number, is_next, marked.follows(start, words.this_weekday))

    def _date(self, match: re.Match[str]) -> DayOfMonth:
        parts = match.groupdict()
        name, year = parts.get("month"), parts.get("year")
        months = enumerate(self._words.months, start=1)
        named = (number for number, pattern in months if re.fullmatch(pattern, name or ""))
        return DayOfMonth(
            day=int(parts["day"]),
            month=(next(named, None) or int(name)) if name else None,
            year=2000 + int(year) % 100 if year else None,
            months_ahead=1 if parts.get("next_month") else 0 if parts.get("this_month") else None,
        )

    def _read_bare_clocks(self, expecting: Topic | None, has_price: bool) -> None:
        marked, words = self._marked, self._words

        def candidates() -> list[re.Match[str]]:
            return [
                match
                for match in marked.find(words.bare_clock)
                if not marked.precedes(match.end(), words.after_count)
                and not marked.precedes(match.end(), self._prices.sure.after)
                and not (match[0].isdecimal() and self._is_a_count(match))
            ]

        self._keep([(m, _clock(m)) for m in candidates() if self._is_placed(m)])
        topic = Topic.PRICE if self._has_clock() else Topic.TIME if has_price else expecting
        if self._has_clock() and has_price:
            topic = None
        self._keep(
            [(m, _clock(m)) for m in candidates() if self._is_placed(m) or self._is_time(m, topic)]
        )

    def _has_clock(self) -> bool:
        return Clock in self._kinds

    def _is_a_count(self, match: re.Match[str]) -> bool:
        """In "for 2 today" it is a party's size, and in "at Three Brothers" a name."""
        marked, words = self._marked, self._words
        ends = f"[.,?]|{words.range}|{words.between.after}|{words.alternative}|{words.at.after}"
        return marked.follows(match.start(), words.before_count) or (
            self._has_clock() and not marked.precedes(match.end(), ends)
        )

    def _is_placed(self, match: re.Match[str]) -> bool:
        """Whether its neighbours make it a time: "at ten", "Tuesday ten thirty", "8 to 12"."""
        marked, words, (start, end) = self._marked, self._words, match.span()
        joins = f"{words.range}|{words.between.after}|{words.alternative}"
        clock = r"\d\d?(?:[ :]\d\d)?"
        if marked.follows(start, words.at.before) or marked.precedes(end, words.at.after):
            return True
        if marked.follows(start, words.between.before):
            return marked.precedes(end, f"(?:{joins}) (?:§+|(?:1?\\d)(?:[ :]\\d\\d)?)(?! \\d)")
        if marked.precedes(end, f"(?:{words.range}) §+") or marked.follows(
            start, f"§+ (?:{joins})"
        ):
            return ":" in match[0] or " " not in match[0] or not marked.follows(start, "and|y|und")
        is_beside_a_day = marked.follows(start, "§+") or (
            marked.follows(start, "§+ ,") and marked.precedes(end, f"(?:{words.range}) {clock}")
        )
        return is_beside_a_day and _is_usual(_clock(match))

    def _is_time(self, match: re.Match[str], topic: Topic | None) -> bool:
        """Whether a number that could be a price is a time. Where neither is sure, Ambient asks."""
        marked, prices, clock = self._marked, self._prices, _clock(match)
        start = match.start()
        is_either = marked.follows(start, prices.either)
        if ":" in match[0]:
            # A recogniser writes the price "one thirty" as 1:30.
            may_be_price = 0 < clock.hour < 10 and clock.minutes and not clock.is_exact
            as_price = marked.follows(start, prices.sure.before) or (
                may_be_price
                and topic in (Topic.PRICE, None)
                and marked.follows(start, f"{prices.likely}|{prices.either}")
                and (topic is Topic.PRICE or not is_either)
            )
            if as_price:
                self.doubts.add(Topic.PRICE)
            return not as_price
        stands_alone = marked.precedes(match.end(), prices.ends_phrase) and (
            is_either or marked.follows(start, prices.likely)
        )
        if not stands_alone or topic is Topic.PRICE or not _is_usual(clock):
            return False
        if topic is None and is_either and clock.minutes:
            self.doubts |= {Topic.PRICE, Topic.TIME}
            marked.strike([match.span()], "_")
            return False
        return topic is not None or is_either

    def _with_ranges(self, mentions: list[Mention]) -> list[Mention]:
        joined: list[Mention] = []
        for mention in mentions:
            last = joined[-1] if joined else None
            if (
                last
                and isinstance(first := last.meaning, Clock)
                and isinstance(mention.meaning, Clock)
                and self._marked.is_range(last, mention, self._words.range, self._words.between)
            ):
                span = replace(first, until=mention.meaning)
                joined[-1] = Mention(last.start, mention.end, span)
            else:
                joined.append(mention)
        return joined


def _clock(match: re.Match[str]) -> Clock:
    parts: Mapping[str, str | None] = match.groupdict()
    minutes = sum(offset for name, offset in _OFFSETS.items() if parts.get(name))
    minutes += int(parts.get("minute") or parts.get("past") or 0) - int(parts.get("to") or 0)
    if parts.get("noon") or parts.get("midnight"):
        return Clock(12 if parts.get("noon") else 0, minutes, is_exact=True)
    digits = parts["hour"] or "1"
    hour = int(digits) if digits.isdecimal() else 1
    if parts.get("am") or parts.get("pm"):
        hour = hour if hour > 12 else hour % 12 + (12 if parts.get("pm") else 0)
        return Clock(hour, minutes, is_exact=True)
    return Clock(hour, minutes, is_exact=hour > 12 or digits.startswith("0"))


def _is_usual(clock: Clock) -> bool:
    """Whether it is a time that appointments have. "Tuesday one forty" is a price."""
    return 0 < clock.hour <= 23 and clock.minutes % 15 == 0
