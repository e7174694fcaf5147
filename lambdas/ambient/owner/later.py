"""When the owner wants the call itself to be made: "tomorrow at nine", "in an hour"."""

import re
from datetime import datetime, time, timedelta

from ambient.owner.times import UnclearTimeError, take_window
from ambient.speech.utterance import words_with_digits
from ambient.speech.values import Window

_BEFORE_THE_JOB = re.compile(
    r",? (?=(?:to|about|and (?:ask|see|book|get|tell|keep))\b)|$", re.IGNORECASE
)
_FROM_NOW = re.compile(r"in (an?|half an|\d+) (minute|hour)s?")
_KEEP_TRYING = re.compile(
    r",? ?\b(?:and )?(?:keep (?:on )?trying|until (?:they|someone) (?:answers?|picks? up))\b",
    re.IGNORECASE,
)
_MORNING = time(9)


def take_persistence(text: str) -> tuple[bool, str]:
    rest, found = _KEEP_TRYING.subn("", text)
    return bool(found), rest.strip()


def take_call_time(text: str, now: datetime) -> tuple[datetime | None, str]:
    """A time that comes before the job is the call's. One after it is the job's own."""
    split = _BEFORE_THE_JOB.search(text)
    head, rest = (text[: split.start()], text[split.end() :]) if split else (text, "")
    if span := _FROM_NOW.fullmatch(" ".join(words_with_digits(head, "en")[1:-1])):
        count = {"a": 1, "an": 1, "half an": 0.5}.get(span[1]) or int(span[1][:4])
        return now + timedelta(**{f"{span[2]}s": count}), rest
    try:
        window, left = take_window(head, now, Window())
    except UnclearTimeError:
        return None, text
    is_one_moment = len(window.days) <= 1 and len(window.hours) <= 1 and not window.weekdays
    if left.strip(" ,") or window == Window() or not is_one_moment:
        return None, text
    return _first_moment(window, now), rest


def _first_moment(window: Window, now: datetime) -> datetime | None:
    hours = window.hours[0] if window.hours else None
    start = (
        hours.start if hours and (hours.start == hours.end or hours.start > _MORNING) else _MORNING
    )
    at = datetime.combine(window.days[0] if window.days else now.date(), start, now.tzinfo)
    is_now = at <= now and (hours is None or now.time() < hours.end) and at.date() == now.date()
    if is_now:
        return None  # "Today" and "this morning" have begun.
    return at + timedelta(days=1) if at <= now and not window.days else at
