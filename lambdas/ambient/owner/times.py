"""The days and hours that the owner would like: "Thursday or Friday morning"."""

import re
from datetime import date, datetime, timedelta

from ambient.owner.amounts import NUMBER_WORD
from ambient.speech.en.figures import VOCABULARY
from ambient.speech.en.names import MONTHS, WEEKDAYS
from ambient.speech.findings import Topic
from ambient.speech.marking import Marked
from ambient.speech.mentions import Clock, MentionReader, PartOfDay, WeeksAhead
from ambient.speech.slots import DoubtError, Offer, day_of, gather, resolve
from ambient.speech.utterance import words_with_digits
from ambient.speech.values import Hours, Window
from ambient.speech.written import DAY_END, DAY_START, PARTS_OF_DAY

_WEEKDAY = "|".join(name.lower() for name in WEEKDAYS)
_MONTH = "|".join(name.lower() for name in MONTHS)
_NUMBER = rf"\d\d?(?::\d\d)?(?!\d)(?:[ap]\.?m\.?)?|{NUMBER_WORD}|noon"
_ORDINAL = (
    r"\d\d?(?:st|nd|rd|th)|first|second|third"
    r"|(?:four|fif|six|seven|eigh|nin|ten|eleven|twelf|\w+teen|\w+tie)th"
)
_ANCHOR = (
    rf"(?:{_WEEKDAY}|weekend|weekday|morning|afternoon|evening)s?|today|tomorrow|tonight"
    rf"|(?:this|next) week|(?:{_MONTH}) (?:the )?(?:{_ORDINAL}|{_NUMBER})"
    rf"|on the (?:twenty |thirty )?(?:{_ORDINAL})(?! (?:floor|story|storey|level))"
    rf"|(?:at|after|before|between|by|around) (?:half past |quarter (?:past|to) )?(?:{_NUMBER})"
    r"(?! (?:\w+ ){1,2}(?:street|avenue|road|drive|lane))"
    rf"|(?:{_NUMBER}) ?(?:[ap]\.?m|o'?clock)"
)
_LEAD = (
    "on|for|this|next|in|the|a|some ?time|any ?time|any day|preferably|ideally|either|by|before"
    "|after|not|but|except|from|between|day"
)
_INNER = "on|this|next|in|the|a|or|and|to|through|at|of|but|not|except|after|before|between|from"
_TAIL = rf"{_ANCHOR}|{_NUMBER}|{_ORDINAL}|{_MONTH}|[ap]\.?m\.?|o'?clock|night"
# These two are slow to compile, so that waits for a request that needs them.
_PHRASE = (
    # "It broke on Monday" is no wish.
    r"(?<!broke )(?<!broke on )(?<!since )(?<!last )(?<!started )(?<!started on )"
    rf"\b(?:(?:{_LEAD}) ){{0,4}}(?:{_ANCHOR})(?![\w'])"
    rf"(?:,? (?:(?:{_INNER}) ){{0,3}}(?:{_TAIL})(?![\w']))*"
)
_CORRECTED = rf"{_PHRASE},? (?:(?:no|sorry|actually|wait|i mean),? )+(?={_PHRASE})"
_EXCLUDED = re.compile(
    rf"\b(?:not|but|except)(?: on)?((?: (?:or |and )?(?:{_WEEKDAY})s?)+)", re.IGNORECASE
)
_WEEK = range(len(WEEKDAYS))


class UnclearTimeError(ValueError):
    """Holds the words that could not be read."""


def take_window(text: str, now: datetime, likely: Window) -> tuple[Window, str]:
    """The times in a request, and the request without their words."""
    text = re.sub(_CORRECTED, " ", text, flags=re.IGNORECASE)
    wishes = re.compile(_PHRASE, re.IGNORECASE)
    phrase, rest = " ".join(wishes.findall(text)), wishes.sub(" , ", text)
    try:
        window = _window(phrase.lower(), now, likely) if phrase else Window()
    except DoubtError:
        raise UnclearTimeError(phrase) from None
    return window, rest


def _window(phrase: str, now: datetime, likely: Window) -> Window:
    weekdays = _weekdays(phrase)
    phrase = _EXCLUDED.sub("", phrase)
    if re.search(r"\b(?:not|except|but)\b", phrase):
        raise DoubtError(Topic.DAY)
    marked = Marked(words_with_digits(re.sub(r"\b(after|before|by)\b", r"\1 at", phrase), "en"))
    mentions = MentionReader(marked, VOCABULARY).read(Topic.TIME, has_price=True)
    offers = gather(mentions, marked, VOCABULARY)
    pairs = [(_days(o, phrase, now.date()), _hours(o, phrase, now, likely)) for o in offers]
    hours = tuple(dict.fromkeys(hours for _, each in pairs for hours in each))
    days = {day for each, _ in pairs for day in each}
    if len(hours) > 1 and len({each for each, _ in pairs}) > 1:
        # A window cannot say "Thursday morning or Friday evening". The first is kept, and the
        # owner is asked about any other.
        days, hours = set(pairs[0][0]), pairs[0][1]
    if len(days) == 2 and re.search(
        rf"(?:{_WEEKDAY}) (?:to|through) |between (?:{_WEEKDAY})", phrase
    ):
        days = set(_span(min(days), max(days)))
    window = Window(days=tuple(sorted(days)), weekdays=weekdays, hours=hours)
    if window == Window() or (days and weekdays and not {d.weekday() for d in days} & {*weekdays}):
        raise DoubtError(Topic.DAY)
    return window


def _weekdays(phrase: str) -> tuple[int, ...]:
    excluded = " ".join(_EXCLUDED.findall(phrase))
    allowed = _WEEK[5:] if "weekend" in phrase else _WEEK[:5] if "weekday" in phrase else _WEEK
    kept = tuple(number for number in allowed if WEEKDAYS[number].lower() not in excluded)
    return () if len(kept) == len(_WEEK) else kept


def _days(offer: Offer, phrase: str, today: date) -> tuple[date, ...]:
    monday = today - timedelta(days=today.weekday())
    weeks = offer.get(WeeksAhead)
    if weeks and not offer.has_day:
        monday += timedelta(weeks=weeks.weeks)
        return _span(max(today, monday), monday + timedelta(days=6))
    day = day_of(offer, today)
    if day is None:
        return ()
    bound = re.search(
        rf"\b(by|before|after) (?:next |this |the |tomorrow|{_WEEKDAY}|{_MONTH})", phrase
    )
    if bound and bound[1] == "after" and "day after" not in phrase:
        return _span(day + timedelta(days=1), day + timedelta(weeks=2))
    if bound and bound[1] != "after":
        return _span(today, day - timedelta(days=bound[1] == "before"))
    return (day,)


def _hours(offer: Offer, phrase: str, now: datetime, likely: Window) -> tuple[Hours, ...]:
    if offer.get(Clock) is None:
        part = offer.get(PartOfDay)
        return (PARTS_OF_DAY.get(part, PARTS_OF_DAY["evening"]),) if part else ()
    when = resolve(offer, now, likely)
    if when.start is None:
        raise DoubtError(Topic.TIME)
    bound = re.search(rf"\b(by|before|after) (?:half |quarter |{_NUMBER})", phrase)
    if bound and bound[1] == "after":
        return (Hours(start=when.start, end=DAY_END),)
    if bound:
        return (Hours(start=DAY_START, end=when.start),)
    return (Hours(start=when.start, end=when.end or when.start),)


def _span(first: date, last: date) -> tuple[date, ...]:
    return tuple(first + timedelta(days=ahead) for ahead in range((last - first).days + 1))


def take_usual_times(text: str, now: datetime) -> Window:
    """Times that come round every week, so a weekday is not a date here."""
    text = text.lower()
    if re.fullmatch(r"\W*(?:any ?time|whenever|always|no preference|skip)\W*", text):
        return Window()
    text = re.sub(
        rf"\b(?:from )?((?:{_NUMBER})(?: ?[ap]m)?) ?(?:to|-|till|until) ?(?=\d|{NUMBER_WORD}|noon)",
        r"between \1 and ",
        text,
    )
    window, _ = take_window(text, now, Window())
    if window == Window():
        raise UnclearTimeError(text)
    named = [number for number in _WEEK if WEEKDAYS[number].lower() in _EXCLUDED.sub("", text)]
    if len(named) == 2 and re.search(rf"(?:{_WEEKDAY}) (?:to|through) ", text):
        named = list(range(named[0], named[1] + 1))
    return Window(weekdays=tuple(named) or window.weekdays, hours=window.hours)
