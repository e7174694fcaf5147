"""How Ambient says figures in English."""

from datetime import date, time
from functools import lru_cache

from num2words import num2words

from ambient.speech.en.names import MONTHS, WEEKDAYS

_CURRENCIES = {
    "USD": ("dollar", "dollars"),
    "CAD": ("Canadian dollar", "Canadian dollars"),
    "EUR": ("euro", "euros"),
    "GBP": ("pound sterling", "pounds"),
    "MXN": ("peso", "pesos"),
    "CHF": ("franc", "francs"),
}


@lru_cache(maxsize=256)
def number(value: int) -> str:
    # The library writes British English. Here "and" comes only before the cents.
    return str(num2words(value, lang="en")).replace(",", "").replace(" and ", " ")


def money(units: int, cents: int, currency: str) -> str:
    spelled = " ".join(currency)
    whole = _count(units, *_CURRENCIES.get(currency, (spelled, spelled)))
    change = ("penny", "pence") if currency == "GBP" else ("cent", "cents")
    return f"{whole} and {_count(cents, *change)}" if cents else whole


def day(day: date) -> str:
    ordinal = num2words(day.day, lang="en", to="ordinal")
    return f"{WEEKDAYS[day.weekday()]}, {MONTHS[day.month - 1]} {ordinal}"


def at(start: time) -> str:
    return f"at {_clock(start)}"


def between(start: time, end: time) -> str:
    return f"between {_clock(start)} and {_clock(end)}"


def _count(value: int, one: str, many: str) -> str:
    return f"{number(value)} {one if value == 1 else many}"


def _clock(moment: time) -> str:
    if moment.minute == 0 and moment.hour in (0, 12):
        return "noon" if moment.hour else "midnight"
    words = [number(moment.hour % 12 or 12)]
    if moment.minute:
        words.append(f"oh {number(moment.minute)}" if moment.minute < 10 else number(moment.minute))
    return " ".join([*words, "AM" if moment.hour < 12 else "PM"])
