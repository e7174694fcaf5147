"""Amounts as the owner says them to Alexa."""

import re
from dataclasses import dataclass
from datetime import datetime

from ambient.call.brief import PriceRule
from ambient.speech.figures import read_figures
from ambient.speech.findings import PriceKind, Topic
from ambient.speech.values import Money

NUMBER_WORD = (
    "zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?:thir|four|fif|six|seven"
    "|eigh|nine)teen|twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety|hundred|thousand"
)
_COUNTED = (
    r"(?! ?(?:people|persons|guests|years?|months?|weeks?|days?|minutes|hours?|miles|[ap]\.?m"
    r"|o'?clock|an hour|per|each|a (?:person|head|night))\b)"
)
# Atomic, so that "150 10 am" cannot be read as 15.
_FIGURE = rf"(?>(?:[$€£] ?)?\d(?:[\d,.:]*\d)?(?:k\b|[$€])?|(?:{NUMBER_WORD})\b)"
_UNIT = r"(?:grand|dollars?|bucks|euros?|pounds|pesos|francs|cents)\b"
_AMOUNT = (
    rf"(?P<amount>(?:a )?{_FIGURE}(?:[ -](?:{_FIGURE}(?! ?[ap]\.?m\b)|{_UNIT}|oh\b"
    rf"|and a (?:quarter|half)\b|and(?= {_FIGURE})))*+){_COUNTED}"
)
_ONLY_AN_AMOUNT = re.compile(
    rf"(?:(?:offer(?: them)?|make it|how about|let'?s say) )?{_AMOUNT}"
    r"(?: (?:in )?total)?(?: please)?\W*",
    re.IGNORECASE,
)
_JOIN = r"(?:\b(?:and|but|with|for|at|please)\s+)*"
_AN_AGE = (
    r"(?:(?<=child )|(?<=children )|(?<=kid )|(?<=kids ))"
    r"under (?:1?\d|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen)\b"
    rf"(?! (?:{NUMBER_WORD}|dollars))"
)
_LIMITS = (
    rf"(?!{_AN_AGE}){_JOIN}"
    r"\b(?:(?:(?:keep(?:ing)? it|stay(?:ing)?|if it'?s|as long as it'?s) )?"
    r"(?:under|below|less than)|nothing (?:over|above)|not? (?:more than|over|above)|up to|at most"
    r"|(?:i )?(?:don'?t|do not) (?:want to )?(?:pay|spend|go) (?:more than|over|above)"
    r"|(?:(?:an?|my|the) )?(?:max(?:imum)?|limit|budget)(?: of| is)?(?: around| about)?"
    r"|between [$€£]?\d{3,} and)"
    rf" {_AMOUNT}(?: (?:in )?total)?",
    rf"{_JOIN}(?<![\w$]){_AMOUNT} (?:max(?:imum)?|tops|at (?:the )?most|or (?:less|under))\b",
)
_NO_RULES = {
    PriceRule.NO_LIMIT: r"(?:there'?s |there is |i have )?no (?:price )?(?:limit|budget|maximum)"
    r"|(?<!not )(?<!not at )any price|whatever it costs|price doesn'?t matter",
    PriceRule.NOT_NEEDED: r"no price(?: is)?(?: needed| necessary| required)?"
    r"|(?:i |we )?don'?t need a price|no need (?:for a|to ask (?:for )?(?:a|the)) price"
    r"|without a price|don'?t ask (?:for|about) (?:a|the) price",
}


@dataclass(frozen=True)
class Limit:
    rule: PriceRule
    money: Money | None = None


def read_amount(text: str, currency: str, now: datetime) -> Money | None:
    """One amount above zero and nothing else. "180 is too much" and "150 if..." give None."""
    only = _ONLY_AN_AMOUNT.fullmatch(text.strip())
    if only is None:
        return None
    # Alexa may write "one fifty" as 1:50, and here it cannot be a time.
    text = re.sub(r"\b(\d):(\d\d)\b", r"\1\2", only["amount"])
    figures = read_figures(text, language="en", now=now, currency=currency, expecting=Topic.PRICE)
    if figures.doubts or len(figures.amounts) != 1:
        return None
    amount = figures.amounts[0]
    is_plain = amount.kind is PriceKind.TOTAL and amount.money.currency == currency
    return amount.money if is_plain and amount.money.cents else None


def take_limit(text: str, currency: str, now: datetime) -> tuple[Limit | None, str]:
    """The limit in a request, and the request without its words. An unclear amount is no limit."""
    matches = [m for pattern in _LIMITS for m in re.finditer(pattern, text, re.IGNORECASE)]
    # In "a child under 12, under 40" the limit is the last.
    if last := max(matches, key=lambda match: match.end(), default=None):
        money = read_amount(last["amount"], currency, now)
        return Limit(PriceRule.LIMIT, money) if money else None, _without(text, last)
    for rule, pattern in _NO_RULES.items():
        if found := re.search(rf"{_JOIN}\b(?:{pattern})\b", text, re.IGNORECASE):
            return Limit(rule), _without(text, found)
    return None, text


def _without(text: str, match: re.Match[str]) -> str:
    return f"{text[: match.start()]} , {text[match.end() :]}"


def is_only_an_amount(text: str) -> bool:
    return bool(_ONLY_AN_AMOUNT.fullmatch(text.strip()))
