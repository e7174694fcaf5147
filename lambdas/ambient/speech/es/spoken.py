"""How Ambient says figures in Spanish."""

import re
from datetime import date, time
from functools import lru_cache

from num2words import num2words

from ambient.speech.es.names import MONTHS, WEEKDAYS

_CURRENCIES = {
    "USD": ("dólar", "dólares"),
    "CAD": ("dólar canadiense", "dólares canadienses"),
    "EUR": ("euro", "euros"),
    "GBP": ("libra", "libras"),
    "MXN": ("peso", "pesos"),
    "CHF": ("franco", "francos"),
}
_CHANGE = {"EUR": ("céntimo", "céntimos"), "GBP": ("penique", "peniques")}
_MINUTES = {0: "", 15: " y cuarto", 30: " y media"}
_PARTS_FROM_HOUR = {
    0: "de la noche",
    1: "de la madrugada",
    6: "de la mañana",
    12: "del mediodía",
    13: "de la tarde",
    20: "de la noche",
}


@lru_cache(maxsize=256)
def number(value: int) -> str:
    return str(num2words(value, lang="es"))


def money(units: int, cents: int, currency: str) -> str:
    spelled = " ".join(currency)
    whole = _count(units, *_CURRENCIES.get(currency, (spelled, spelled)))
    change = _CHANGE.get(currency, ("centavo", "centavos"))
    return f"{whole} con {_count(cents, *change)}" if cents else whole


def day(day: date) -> str:
    nth = "primero" if day.day == 1 else number(day.day)
    return f"{WEEKDAYS[day.weekday()]} {nth} de {MONTHS[day.month - 1]}"


def at(start: time) -> str:
    return f"a {_clock(start)}"


def between(start: time, end: time) -> str:
    return f"entre {_clock(start)} y {_clock(end)}"


def _count(value: int, one: str, many: str) -> str:
    """A number before its noun, where "uno" shortens and the hundreds take the noun's gender."""
    words = number(value)
    if one == "libra":
        words = re.sub(r"uno\b", "una", words).replace("ientos", "ientas")
    else:
        words = re.sub(r"\buno\b", "un", words).replace("veintiuno", "veintiún")
    if words.endswith(("millón", "millones")):
        words += " de"
    return f"{words} {one if value == 1 else many}"


def _clock(moment: time) -> str:
    hour = moment.hour % 12 or 12
    minutes = _MINUTES.get(moment.minute, f" y {number(moment.minute)}")
    part = _PARTS_FROM_HOUR[max(start for start in _PARTS_FROM_HOUR if start <= moment.hour)]
    return f"{'la una' if hour == 1 else f'las {number(hour)}'}{minutes} {part}"
