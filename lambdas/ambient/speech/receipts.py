"""Reads a request for a text message after a booking.

Any other words may change what was agreed, so each reader must account for the whole line.
"""

from collections.abc import Sequence
from enum import Enum, auto
from functools import cache
from itertools import pairwise

from ambient.speech.dictation import RunReader, dictation
from ambient.speech.grammar import PAUSES, Grammar
from ambient.speech.languages import part
from ambient.speech.tokens import tokens_of

# E.164 allows 15 digits, and a local number has at least 7.
_PHONE_LENGTHS = range(7, 16)
_LONGEST_BARE_NUMBER = 11


class Phrase(Enum):
    COURTESY = auto()  # a plain yes too
    ASKS_FOR_TEXT = auto()
    LEAD_IN = auto()  # my cell is


def wants_text(text: str, *, language: str) -> bool:
    """Whether the line asks for a text, and does nothing else."""
    words = [token.word for token in tokens_of(text)]
    return _is_made_of(words, {Phrase.ASKS_FOR_TEXT, Phrase.COURTESY}, language) and not (
        _is_made_of(words, {Phrase.COURTESY}, language)
    )


def read_mobile(text: str, *, language: str) -> str | None:
    """The digits, with any leading +, of a line that gives a phone number and nothing else."""
    tokens = tokens_of(text)
    runs = list(RunReader(text, tokens, dictation(language)).runs(with_letters=False))
    if not runs:
        return None
    words, digits = [token.word for token in tokens], "".join(run.value for run in runs)
    first, after = runs[0].first, runs[-1].after
    # A recogniser may end a sentence between two groups of digits.
    is_whole = all(words[a.after : b.first] == ["."] for a, b in pairwise(runs))
    has_plus = words[first - 1] in ("+", part(language, "receipts").PLUS)
    # Only a number that is dialled with a prefix is longer, so "415 555 0100, 20" says more.
    is_trailed = len(digits) > _LONGEST_BARE_NUMBER and not has_plus and digits[0] != "0"
    if not is_whole or is_trailed or len(digits) not in _PHONE_LENGTHS:
        return None
    is_alone = _is_made_of(words[: first - has_plus], set(Phrase), language) and _is_made_of(
        words[after:], {Phrase.COURTESY, Phrase.ASKS_FOR_TEXT}, language
    )
    return "+" * has_plus + digits if is_alone else None


def _is_made_of(words: Sequence[str], phrases: set[Phrase], language: str) -> bool:
    """Whether such phrases, end to end, make up all the words."""
    said = [word for word in words if word not in PAUSES]
    reached = {0}
    for match in _grammar(language).find(said):
        if match.label in phrases and match.start in reached:
            reached.add(match.end)
    return len(said) in reached


@cache
def _grammar(language: str) -> Grammar[Phrase]:
    words = part(language, "receipts")
    return Grammar(words.PHRASES, words.RULES)
