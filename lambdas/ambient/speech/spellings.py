"""The ways that figures are written in digits, in the notation of `grammar`."""

from datetime import date, time

from ambient.speech.utterance import words_of
from ambient.speech.values import Money, When


def amount(money: Money) -> str:
    """With either decimal mark, and with or without a mark for the thousands."""
    units, cents = divmod(money.cents, 100)
    forms = []
    for whole, mark in ((f"{units}", ".,"), (f"{units:,}", "."), (f"{units:_}", ",")):
        whole = whole.replace("_", ".")
        forms += [f"{whole}{point}{cents:02}" for point in mark] + ([] if cents else [whole])
    return "/".join(dict.fromkeys(forms))


def clock(moment: time, hour: int) -> str:
    """`10:30` in its written forms, with `hour` on whichever clock is wanted."""
    heads = dict.fromkeys((f"{hour}", f"{hour:02}"))
    return "/".join(f"{head}{mark}{moment.minute:02}" for head in heads for mark in ":.")


def name(word: str) -> str:
    """A day's or a month's name, as a grammar spells it."""
    return words_of(word)[1]


def weekday_of(when: When) -> int | None:
    return when.day.weekday() if when.day else when.weekday


def weeks_between(today: date, day: date) -> int:
    """How many Mondays come after `today`, up to and including `day`."""
    return ((day - today).days + today.weekday()) // 7
