"""A line of speech as the list of words and pauses that a grammar matches."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass

from text_to_num import alpha2digit

from ambient.speech.grammar import END, PAUSES, START
from ambient.speech.languages import part

_WORD = re.compile(r"\d+(?:[.,:]\d+)*|[^\W\d_]+|\S")
_HYPHEN = re.compile(r"(?<!\d)-|-(?![\d$])")
_PAUSE_OF = {"!": ".", ";": ".", ":": ",", "\u2014": ",", "\u2013": ",", "¿": "?", "¡": "."}


@dataclass(frozen=True, kw_only=True)
class Numerals:
    """What a language needs around the library that turns number words into digits."""

    before: Mapping[str, str]
    """Substitutions on the lower-case text."""
    kept: str
    """A pattern for words that look like part of a number, and are not."""
    after: Mapping[str, str]
    """Substitutions on the result. An ordinal must come out as `19th`."""


def words_of(text: str) -> list[str]:
    """Lower case, with no accents or apostrophes. Number words stay words."""
    folded = unicodedata.normalize("NFKD", text.casefold())
    plain = "".join(c for c in folded if not unicodedata.combining(c) and c not in "'\u2019\"")
    plain = re.sub(r"(?<![^\W\d])([ap])\. ?m\b\.?", r"\1m", plain)
    words = [START]
    for found in _WORD.findall(_HYPHEN.sub(" ", plain)):
        word = _PAUSE_OF.get(found, found)
        if word == "?" or word not in PAUSES or words[-1] not in PAUSES:
            words.append(word)
    if words[-1] == ".":
        words.pop()
    return [*words, END]


def words_with_digits(text: str, language: str) -> list[str]:
    """As `words_of`, with numbers in digits. Short forms stay apart: "one sixty" is `1 60`."""
    numerals: Numerals = part(language, "numerals").NUMERALS
    text = unicodedata.normalize("NFC", text.encode(errors="replace").decode().lower())
    text = _substitute(re.sub(r"(?<=\d)\u2013(?=[\d$])", "-", text), numerals.before)
    pieces = re.split(f"({numerals.kept})", text)
    pieces[::2] = [alpha2digit(piece, language, threshold=0) for piece in pieces[::2]]
    return words_of(_substitute("".join(pieces), numerals.after))


def _substitute(text: str, substitutions: Mapping[str, str]) -> str:
    for pattern, replacement in substitutions.items():
        text = re.sub(pattern, replacement, text)
    return text
