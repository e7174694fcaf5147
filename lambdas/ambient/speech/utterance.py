"""A line of speech as the list of words and pauses that a grammar matches."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from text_to_num import alpha2digit

from ambient.speech.grammar import END, PAUSES, START
from ambient.speech.languages import part
from ambient.speech.tokens import fold

_WORD = re.compile(r"\d+(?:[.,:]\d+)*|[^\W\d_]+|\S")
_DIGIT = re.compile(r"\d")
_DOTTED_TIME = re.compile(r"(?<![^\W\d])([ap])\. ?m\b\.?")
_RANGE_DASH = re.compile(r"\u2013(?<=\d.)(?=[\d$])")
_HYPHEN = re.compile(r"-(?:(?<!\d-)|(?![\d$]))")
_PAUSE_OF = {"!": ".", ";": ".", ":": ",", "\u2014": ",", "\u2013": ",", "¿": "?", "¡": "."}
# Half a dozen readers take each line in turn.
_KEPT_LINES = 16

_Substitutions = Mapping[re.Pattern[str], str]


@dataclass(frozen=True, kw_only=True)
class Numerals:
    """What a language needs around the library that turns number words into digits."""

    before: Mapping[str, str]
    """Substitutions on the lower-case text."""
    kept: str
    """A pattern for words that look like part of a number, and are not."""
    after: Mapping[str, str]
    """Substitutions on the result. An ordinal must come out as `19th`."""


@lru_cache(maxsize=_KEPT_LINES)
def words_of(text: str) -> tuple[str, ...]:
    """Lower case, with no accents or apostrophes. Number words stay words."""
    plain = _DOTTED_TIME.sub(r"\1m", fold(text).replace('"', ""))
    words = [START]
    for found in _WORD.findall(_HYPHEN.sub(" ", plain)):
        word = _PAUSE_OF.get(found, found)
        if word == "?" or word not in PAUSES or words[-1] not in PAUSES:
            words.append(word)
    if words[-1] == ".":
        words.pop()
    return (*words, END)


@lru_cache(maxsize=_KEPT_LINES)
def words_with_digits(text: str, language: str) -> tuple[str, ...]:
    """As `words_of`, with numbers in digits. Short forms stay apart: "one sixty" is `1 60`."""
    before, kept, after = _numerals(language)
    text = unicodedata.normalize("NFC", text.encode(errors="replace").decode().lower())
    pieces = kept.split(_substitute(_RANGE_DASH.sub("-", text), before))
    pieces[::2] = [alpha2digit(piece, language, threshold=0) for piece in pieces[::2]]
    return words_of(_substitute("".join(pieces), after))


def with_a_number(clauses: Sequence[str], line: str, language: str) -> list[str]:
    """Those of a line's clauses that hold one, in digits or in words."""
    if words_with_digits(line, language) != words_of(line):
        return [c for c in clauses if _DIGIT.search(" ".join(words_with_digits(c, language)))]
    return [clause for clause in clauses if _DIGIT.search(clause)]


@cache
def _numerals(language: str) -> tuple[_Substitutions, re.Pattern[str], _Substitutions]:
    numerals: Numerals = part(language, "numerals").NUMERALS
    before, after = (
        {re.compile(pattern): new for pattern, new in each.items()}
        for each in (numerals.before, numerals.after)
    )
    return before, re.compile(f"({numerals.kept})"), after


def _substitute(text: str, substitutions: _Substitutions) -> str:
    for pattern, replacement in substitutions.items():
        text = pattern.sub(replacement, text)
    return text
