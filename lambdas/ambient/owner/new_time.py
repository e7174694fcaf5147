"""Words that hold nothing but the times wished for. On a move they may be "same time Thursday"."""

import re
from datetime import date, datetime, timedelta

from ambient.owner.times import UnclearTimeError, take_window
from ambient.speech.values import Hours, When, Window

SAME = re.compile(
    r"\b(?:(?:and|but|at|on|for|keep(?:ing)?) )*(?:(?:the|that) )?same (?:exact )?"
    r"(?:(?P<both>(?:day|date) and time|time and (?:day|date))|(?P<hour>time(?: of day)?|hour|slot)"
    r"|day|date)(?: as (?:before|now))?\b(?:,? (?:but|and|just)\b)?",
    re.IGNORECASE,
)
_ANY_TIME = re.compile(r"\b(?:any ?time|whenever)\b", re.IGNORECASE)
_FILLERS = re.compile(r"\b(?:please|instead)\b|\W", re.IGNORECASE)
_NEXT_WEEK = re.compile(r"\W*next week\W*", re.IGNORECASE)
_FROM_THE_OLD_DAY = {
    r"(?:a|one) week later|the (?:following week|week after)": timedelta(weeks=1),
    r"two weeks later": timedelta(weeks=2),
    r"(?:a|one) week earlier|the week before": timedelta(weeks=-1),
    r"(?:a|one) day later|the (?:next day|following day|day after)": timedelta(days=1),
    r"(?:a|one) day earlier|the day before": timedelta(days=-1),
}


def read_times(words: str, now: datetime, likely: Window) -> Window | None:
    """None if any of the words is not understood."""
    try:
        window, rest = take_window(words, now, likely)
    except UnclearTimeError:
        return None
    is_given = window != Window() or _ANY_TIME.search(rest)
    return window if is_given and not _FILLERS.sub("", _ANY_TIME.sub("", rest)) else None


def read_new_time(words: str, old: When, now: datetime, likely: Window) -> Window | None:
    """As `read_times`, with each part that is to stay the same taken from the `old` time."""
    same = list(SAME.finditer(words))
    if not same:
        return read_times(words, now, likely)
    keeps_hour = any(each["hour"] or each["both"] for each in same)
    keeps_day = any(not each["hour"] for each in same)
    rest = re.sub(r"\bplease\b", "", SAME.sub(" ", words), flags=re.IGNORECASE).strip(" ,.")
    if day := _counted_from(old.day, rest, now.date()):
        wished: Window | None = Window(days=(day,)) if day >= now.date() else None
    else:
        wished = _with_the_day(old, rest, now, likely) if keeps_day else _day(rest, now)
    if wished is None or not keeps_hour:
        return wished
    if old.start is None or wished.hours or wished.days == (old.day,):
        return None
    return wished.but(hours=(Hours(start=old.start, end=old.end or old.start),))


def _counted_from(old: date | None, words: str, today: date) -> date | None:
    """The day in "same time next week" or "same time a day later"."""
    if old is None:
        return None
    if _NEXT_WEEK.fullmatch(words):
        day = today + timedelta(weeks=1, days=old.weekday() - today.weekday())
        # A booking that is in next week already can only be meant for the week after it.
        return day + timedelta(weeks=day == old)
    shifts = (by for form, by in _FROM_THE_OLD_DAY.items() if re.fullmatch(form, words.lower()))
    return next((old + by for by in shifts), None)


def _day(words: str, now: datetime) -> Window | None:
    is_open = words.lower() in ("", "any day", "another day")
    return Window() if is_open else read_times(words, now, Window())


def _with_the_day(old: When, words: str, now: datetime, likely: Window) -> Window | None:
    # "Same day, 3" can be nothing but an hour.
    hours = read_times(words or "any time", now, likely) or read_times(f"at {words}", now, likely)
    if old.day is None or hours is None or hours.days or hours.weekdays:
        return None
    return hours.but(days=(old.day,))
