"""Words with their places in the text, for readers that quote or replace a part of a line."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from ambient.speech.grammar import END, PAUSES, START

# A time, a date or a sum with a separator is one token, so its digits never join their neighbours.
_TOKEN = re.compile(
    r"(?<![\d.,])(?:\d\d?:\d\d|\d\d?/\d\d?(?:/\d{2,4})?|\d{4}-\d\d-\d\d|\d\d?\.\d\d?\.(?:19|20)\d\d"
    r"|\d{1,3}(?:[.,]\d{3})?[.,]\d\d|\d{1,3}[.,]\d{3})(?![.,]?\d)"
    r"|\d+|[^\W\d_](?:[^\W\d_]|[\u0300-\u036f]|['\u2019](?=[^\W\d_]))*|\S"
)
_PAUSE_OF = {"!": ".", ";": ".", ":": ",", "\u2014": ",", "\u2013": ",", "¿": "?", "¡": "."}
_UNSPOKEN = frozenset("-'\"()\u2018\u2019\u201c\u201d\u201e«»")


class Token(NamedTuple):
    word: str
    start: int
    end: int


def fold(text: str) -> str:
    """Lower case, with no accents or apostrophes."""
    if text.isascii():
        return text.lower().replace("'", "")
    folded = unicodedata.normalize("NFKD", text.casefold())
    return "".join(c for c in folded if not unicodedata.combining(c) and c not in "'\u2019")


def tokens_of(text: str) -> list[Token]:
    """The words and pauses that a grammar matches, from `@start` to `@end`."""
    tokens = [Token(START, 0, 0)]
    for found in _TOKEN.finditer(text):
        written = found[0]
        word = _PAUSE_OF.get(written) or fold(written)
        is_second_pause = word in (".", ",") and tokens[-1].word in PAUSES
        if word and written not in _UNSPOKEN and not is_second_pause:
            tokens.append(Token(word, *found.span()))
    if tokens[-1].word == ".":
        tokens.pop()
    return [*tokens, Token(END, len(text), len(text))]


def quote(text: str, tokens: Sequence[Token]) -> str:
    """The text that the tokens cover, without the pauses at either end."""
    words = [token for token in tokens if token.word not in PAUSES]
    return text[words[0].start : words[-1].end] if words else ""
