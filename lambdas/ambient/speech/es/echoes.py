"""The ways to repeat given terms in Spanish, in the notation of `grammar`."""

from datetime import date, time

from ambient.speech import spellings
from ambient.speech.es.names import MONTHS, WEEKDAYS
from ambient.speech.values import Money, When

PARTY = "[una] mesa para <size> [personas] | <size> personas"
BEFORE_PARTY_SIZE = frozenset({"para", "for"})
SMALL_WORDS = frozenset({"un", "una", "el", "la", "los", "las", "de", "del", "para", "en", "a"})
TURNING_WORDS = frozenset({"y", "o", "no", "pero", "si", "mas", "sin"})

_CURRENCIES = {"EUR": "euros/€", "GBP": "libras/£", "MXN": "pesos/$"}


def total(money: Money) -> str:
    units, cents = divmod(money.cents, 100)
    unit = _CURRENCIES.get(money.currency, "dolares/$")
    spoken = f"| {units} [{unit}] con/y {cents} [centavos/centimos]" if cents else ""
    return f"[los] [{unit[-1]}] ({spellings.amount(money)} {spoken}) [{unit}]"


def day(when: When, today: date) -> str:
    number = spellings.weekday_of(when)
    if number is None:
        return ""
    weekday = spellings.name(WEEKDAYS[number])
    part = f"[por/en la {_part_of_day(when.start)}]" if when.start else ""
    if when.day is None:
        return f"[un/el] {weekday} {part}"
    month = f"de {spellings.name(MONTHS[when.day.month - 1])} [de/del {when.day.year}]"
    ahead, nth = (when.day - today).days, when.day.day
    leads = ["el", *(["este"] if ahead < 7 else [])]
    if spellings.weeks_between(today, when.day) == 1:
        leads.append("el proximo")
    near = {0: "| hoy", 1: "| manana", 2: "| pasado manana"}.get(ahead, "")
    return (
        f"([{' | '.join(leads)}] {weekday} [[,] {nth} [{month}]]"
        f" | el [dia] {nth} [{month}] | {nth} {month} {near}) {part}"
    )


def hours(start: time, end: time | None) -> str:
    if end is None:
        return f"[a] {_clock(start)} [en punto]"
    return f"entre {_clock(start)} y {_clock(end)} | de {_clock(start)} a {_clock(end)}"


def _clock(moment: time) -> str:
    hour, minute = moment.hour % 12 or 12, moment.minute
    named = "1/una" if hour == 1 else hour
    forms = {
        0: f"{named}",
        15: f"{named} y cuarto",
        30: f"{named} y media",
        45: f"{hour % 12 + 1} menos cuarto",
    }
    said = f"{spellings.clock(moment, hour)} | {named} [y] {minute:02} | {forms.get(minute, '')}"
    suffix = f"[{'am' if moment.hour < 12 else 'pm'} | de la {_part_of_day(moment)}]"
    return f"[la/las] (({said}) {suffix} | {spellings.clock(moment, moment.hour)} [horas])"


def _part_of_day(moment: time) -> str:
    return "manana" if moment.hour < 12 else "tarde" if moment.hour < 19 else "tarde/noche"
