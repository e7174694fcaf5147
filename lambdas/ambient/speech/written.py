"""Days and times in English, as the owner reads them on a screen or hears them from Alexa."""

from collections.abc import Sequence
from datetime import date, time, timedelta

from ambient.speech.en.names import MONTHS, WEEKDAYS
from ambient.speech.values import Hours, When, Window

# Further off than this, "the 19th" could belong to either of two months.
_NEAR = timedelta(weeks=3)
# More days in a row than this are written as "Monday to Friday".
_LONGEST_LIST = 2

DAY_START, DAY_END = time(0, 0), time(23, 59)
PARTS_OF_DAY = {
    "morning": Hours(start=time(6), end=time(12)),
    "afternoon": Hours(start=time(12), end=time(18)),
    "evening": Hours(start=time(17), end=time(22)),
}
_NAMED_WEEKDAYS = {(0, 1, 2, 3, 4): "a weekday", (5, 6): "a weekend"}


def write_when(when: When, today: date | None = None) -> str:
    """`Tuesday the 19th at 10 am`, saying which part is still open."""
    hours = _span(when.start, when.end) if when.start else None
    if when.day:
        day = _day(when.day, today)
        return f"{day} {hours}" if hours else f"{day}, time still open"
    if when.weekday is not None:
        day = f"a {WEEKDAYS[when.weekday]}"
        return f"{day} {hours}, date still open" if hours else f"{day}, date and time still open"
    return f"{hours}, day still open" if hours else "day and time still open"


def write_window(window: Window, today: date | None = None) -> str:
    """`Thursday or Friday morning`, or nothing when any time suits.

    Given `today`, a day that is a week or more away is written with its date.
    """
    days = _days(window, today)
    hours = _either([_hours(hours) for hours in window.hours])
    if days and hours:
        return f"{days} {hours.replace('in the ', '')}"
    return days or hours


def _days(window: Window, today: date | None) -> str:
    if not window.days:
        return _weekdays(tuple(sorted(set(window.weekdays))))
    days = sorted({d for d in window.days if not window.weekdays or d.weekday() in window.weekdays})
    if not days:
        return "no day"
    if (days[-1] - (today or days[0])).days < len(WEEKDAYS):
        names = [WEEKDAYS[day.weekday()] for day in days]
    else:
        names = [_day(day, today) for day in days]
    in_a_row = (days[-1] - days[0]).days == len(days) - 1
    return (
        f"{names[0]} to {names[-1]}" if in_a_row and len(days) > _LONGEST_LIST else _either(names)
    )


def _weekdays(weekdays: tuple[int, ...]) -> str:
    if weekdays in _NAMED_WEEKDAYS:
        return _NAMED_WEEKDAYS[weekdays]
    left_out = [name for number, name in enumerate(WEEKDAYS) if number not in weekdays]
    if len(left_out) <= _LONGEST_LIST:
        return f"any day but {_either(left_out)}" if left_out else ""
    return _either([WEEKDAYS[number] for number in weekdays])


def _hours(hours: Hours) -> str:
    for name, part in PARTS_OF_DAY.items():
        if hours == part:
            return f"in the {name}"
    if hours.end == DAY_END:
        return f"after {_clock(hours.start)}"
    if hours.start == DAY_START != hours.end:
        return f"before {_clock(hours.end)}"
    return _span(hours.start, hours.end)


def _day(day: date, today: date | None) -> str:
    suffix = "th" if 11 <= day.day <= 13 else {1: "st", 2: "nd", 3: "rd"}.get(day.day % 10, "th")
    if today and abs(day - today) > _NEAR:
        return f"{WEEKDAYS[day.weekday()]}, {MONTHS[day.month - 1]} {day.day}{suffix}"
    return f"{WEEKDAYS[day.weekday()]} the {day.day}{suffix}"


def _span(start: time, end: time | None) -> str:
    if end is None or end == start:
        return f"at {_clock(start)}"
    return f"between {_clock(start)} and {_clock(end)}"


def _clock(moment: time) -> str:
    minutes = f":{moment.minute:02}" if moment.minute else ""
    return f"{moment.hour % 12 or 12}{minutes} {'am' if moment.hour < 12 else 'pm'}"


def _either(choices: Sequence[str]) -> str:
    if len(choices) <= 1:
        return "".join(choices)
    return f"{', '.join(choices[:-1])} or {choices[-1]}"
