"""Small pieces of what the owner is told."""

from datetime import date, datetime

from ambient.call.brief import Brief
from ambient.call.proposal import Turn
from ambient.call.terms import Terms
from ambient.speech.values import When
from ambient.speech.written import write_when


def quoted(turn: Turn) -> str:
    return f"{turn.text} ({turn.english})" if turn.english else turn.text


def stake(terms: Terms, today: date, separator: str = ", ") -> str:
    price = str(terms.total or ("" if terms.price_words is None else "no fixed total"))
    return separator.join(part for part in (price, write_when(terms.when, today)) if part)


def moment(at: datetime, brief: Brief, now: datetime) -> str:
    local = brief.local(at)
    return write_when(When(day=local.date(), start=local.time()), brief.local(now).date())


def listed(names: list[str]) -> str:
    return f"{', '.join(names[:-1])} and {names[-1]}" if len(names) > 1 else "".join(names)


def closed(words: str) -> str:
    return words if words.endswith((".", "!", "?")) else f"{words}."


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]
