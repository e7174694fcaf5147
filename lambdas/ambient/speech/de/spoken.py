"""How Ambient says figures in German."""

import re
from datetime import date, time
from functools import lru_cache

from num2words import num2words

from ambient.speech.de.names import MONTHS, WEEKDAYS

_CURRENCIES = {
    "USD": "Dollar",
    "CAD": "kanadische Dollar",
    "EUR": "Euro",
    "GBP": "Pfund",
    "MXN": "Pesos",
    "CHF": "Franken",
}
_HEARD_AS_AFTERNOON = range(1, 7)  # "um sechs Uhr" is 18:00 to a business


@lru_cache(maxsize=256)
def number(value: int) -> str:
    return str(num2words(value, lang="de"))


def money(units: int, cents: int, currency: str) -> str:
    whole = _count(units, _CURRENCIES.get(currency, " ".join(currency)))
    change = {"GBP": "Pence", "CHF": "Rappen"}.get(currency, "Cent")
    return f"{whole} und {_count(cents, change)}" if cents else whole


def day(day: date) -> str:
    ordinal = num2words(day.day, lang="de", to="ordinal")
    return f"{WEEKDAYS[day.weekday()]}, den {ordinal}n {MONTHS[day.month - 1]}"


def at(start: time) -> str:
    return f"um {_clock(start)}"


def between(start: time, end: time) -> str:
    return f"zwischen {_clock(start)} und {_clock(end)}"


def _count(value: int, noun: str) -> str:
    """A number before its noun, where "eins" loses its s."""
    return f"{re.sub('eins(?=$|tausend)', 'ein', number(value))} {noun}"


def _clock(moment: time) -> str:
    words = [_count(moment.hour, "Uhr")]
    if moment.minute:
        words.append(number(moment.minute))
    if moment.hour in _HEARD_AS_AFTERNOON:
        words.append("morgens")
    return " ".join(words)
