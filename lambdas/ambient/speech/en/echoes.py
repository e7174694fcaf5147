"""The ways to repeat given terms in English, in the notation of `grammar`."""

from datetime import date, time

from ambient.speech import spellings
from ambient.speech.en.names import MONTHS, WEEKDAYS
from ambient.speech.values import Money, When

PARTY = "[a] party/table of/for <size> [people] | <size> people/guests/persons | <size> of you"
BEFORE_PARTY_SIZE = frozenset({"for", "of"})
SMALL_WORDS = frozenset({"a", "an", "the", "to", "for", "of", "in", "on", "at", "about", "booking"})
TURNING_WORDS = frozenset(
    {"and", "or", "not", "no", "but", "if", "plus", "without", "wont", "isnt"}
)

_CURRENCIES = {"USD": "dollars/dollar/bucks/$", "EUR": "euros/euro/€", "GBP": "pounds/quid/£"}


def total(money: Money) -> str:
    units, cents = divmod(money.cents, 100)
    unit = _CURRENCIES.get(money.currency, "dollars/$")
    wholes = [str(units)]
    if 100 < units < 10_000 and units % 100:
        wholes.append(f"{units // 100} {units % 100:02}")
    whole = f"({' | '.join(wholes)})"
    spoken = f"{whole} ({cents:02} [{unit}] | {unit} [and] {cents} [cents])" if cents else whole
    return f"[{unit[-1]}] ({spellings.amount(money)} | {spoken}) [{unit}]"


def day(when: When, today: date) -> str:
    number = spellings.weekday_of(when)
    if number is None:
        return ""
    weekday = spellings.name(WEEKDAYS[number])
    part = f"[[in the] {_part_of_day(when.start)}]" if when.start else ""
    if when.day is None:
        return f"[a] {weekday} {part}"
    month, nth = spellings.name(MONTHS[when.day.month - 1]), when.day.day
    month = f"{month}/{month[:3]}"
    dated = (
        f"({month} [the] {nth} [th] | [the] {nth} [th] [of] {month} | the {nth} th)"
        f" [[,] {when.day.year}]"
    )
    ahead, weeks = (when.day - today).days, spellings.weeks_between(today, when.day)
    leads = "[this/coming | this coming]" if ahead < 7 else ""
    if weeks == 1:
        weekday = f"({leads} {weekday} | next {weekday} | {weekday} [of] next week)"
    else:
        weekday = f"{leads} {weekday}"
    near = {0: "| today", 1: "| tomorrow"}.get(ahead, "")
    return f"({weekday} {part} [[,] ({dated} | {nth} th)] | {dated} {near}) {part}"


def hours(start: time, end: time | None) -> str:
    if end is None:
        return f"[at] {_clock(start)} [sharp | on the dot]"
    return f"between {_clock(start)} and {_clock(end)} | [from] {_clock(start)} to/- {_clock(end)}"


def _clock(moment: time) -> str:
    hour, minute = moment.hour % 12 or 12, moment.minute
    forms = {
        0: f"{hour} [oclock]",
        15: f"[a] quarter past/after {hour}",
        30: f"half past {hour}",
        45: f"[a] quarter to {hour % 12 + 1}",
    }
    said = f"{spellings.clock(moment, hour)} | {hour} {minute:02} | {forms.get(minute, '')}"
    suffix = f"[{'am' if moment.hour < 12 else 'pm'} | in the {_part_of_day(moment)}]"
    noon = "| [12] noon" if moment == time(12) else ""
    return f"(({said}) {suffix} | {spellings.clock(moment, moment.hour)} {noon})"


def _part_of_day(moment: time) -> str:
    return "morning" if moment.hour < 12 else "afternoon" if moment.hour < 17 else "evening/night"
