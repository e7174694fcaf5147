"""The ways to repeat given terms in German, in the notation of `grammar`."""

from datetime import date, time

from ambient.speech import spellings
from ambient.speech.de.names import MONTHS, WEEKDAYS
from ambient.speech.values import Money, When

PARTY = "[ein/einen] tisch fur <size> [personen] | <size> personen"
BEFORE_PARTY_SIZE = frozenset({"fur", "for"})
SMALL_WORDS = frozenset({"ein", "eine", "einen", "der", "die", "das", "den", "fur", "zum", "zur"})
TURNING_WORDS = frozenset({"und", "oder", "nicht", "kein", "keine", "aber", "wenn", "plus", "ohne"})

_CURRENCIES = {"EUR": "euro/€", "GBP": "pfund/£", "CHF": "franken"}


def total(money: Money) -> str:
    units, cents = divmod(money.cents, 100)
    unit = _CURRENCIES.get(money.currency, "dollar/$")
    spoken = f"| {units} [{unit}] [und] {cents} [cent]" if cents else ""
    return f"[die] ({spellings.amount(money)} {spoken}) [{unit}]"


def day(when: When, today: date) -> str:
    number = spellings.weekday_of(when)
    if number is None:
        return ""
    weekday = spellings.name(WEEKDAYS[number])
    part = f"[{_part_of_day(when.start)}]" if when.start else ""
    if when.start and when.start.hour < 12:
        weekday = f"{weekday} [morgen]"
    if when.day is None:
        return f"[am | an einem] {weekday} {part}"
    nth, month = when.day.day, when.day.month
    dated = (
        f"({nth} th [{spellings.name(MONTHS[month - 1])} [{when.day.year}]]"
        f" | {nth}.{month}/{nth}.{month:02}/{nth}.{month:02}.{when.day.year})"
    )
    ahead = (when.day - today).days
    leads = ["am", *(["diesen/kommenden"] if ahead < 7 else [])]
    if spellings.weeks_between(today, when.day) == 1:
        leads.append("[am] nachsten | nachste woche")
    near = {0: "| heute", 1: "| morgen", 2: "| ubermorgen"}.get(ahead, "")
    return (
        f"([{' | '.join(leads)}] {weekday} [[,] [den/der/dem] {dated}]"
        f" | [am/den/der] {dated} {near}) {part}"
    )


def hours(start: time, end: time | None) -> str:
    if end is None:
        return f"[{_part_of_day(start)}] [um] [punkt] {_clock(start)}"
    return f"zwischen {_clock(start)} und {_clock(end)} | [von] {_clock(start)} bis {_clock(end)}"


def _clock(moment: time) -> str:
    hour, minute = moment.hour % 12 or 12, moment.minute
    forms = {
        0: f"{hour}/{moment.hour} [uhr]",
        15: f"viertel nach {hour}",
        30: f"halb {hour % 12 + 1}",
        45: f"viertel vor {hour % 12 + 1}",
    }
    written = f"{spellings.clock(moment, moment.hour)} [uhr]"
    said = f"{written} | {hour}/{moment.hour} uhr {minute} | {forms.get(minute, '')}"
    return f"({said}) [{_part_of_day(moment)}]"


def _part_of_day(moment: time) -> str:
    if moment.hour < 12:
        return "(fruh/frueh/morgens/vormittag/vormittags | am vormittag | in der fruh)"
    return "(mittag/mittags/nachmittag/nachmittags)" if moment.hour < 18 else "(abend/abends)"
