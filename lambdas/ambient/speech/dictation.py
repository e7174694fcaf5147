"""Finds what is dictated in a line: a run of digits or letters, however each was said."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from ambient.speech.languages import part
from ambient.speech.tokens import Token

_ALPHABET = """
    alpha alfa bravo charlie delta echo foxtrot golf hotel india juliet juliett kilo lima mike
    november oscar papa quebec romeo sierra tango uniform victor whiskey whisky xray yankee zulu
"""
# "BARC" in an IBAN is the longest group of capitals that is spelled and not a word.
_MOST_CAPITALS = 4
_NOT_SPELLED = frozenset({"am", "pm", "st", "nd", "rd", "th", "ok", "id", "pin", "tan", "eur"})
_COMPOUND = re.compile("(hundert|tausend)(?:und)?")
_LONGEST_NUMBER_WORD = 60


@dataclass(frozen=True, kw_only=True)
class Dictation:
    """A language's words for dictating, written as `fold` gives them."""

    numbers: Mapping[str, int]
    repeats: Mapping[str, int]
    """The "double" of "double five"."""
    ands: frozenset[str]
    """What joins the parts of one number."""
    fillers: frozenset[str]
    """What may stand inside a run and adds nothing to it."""
    letters: Mapping[str, str]
    """Names of letters, and the words of a spelling alphabet."""
    examples: frozenset[str]
    """What stands between a letter and a word that starts with it: "as in"."""
    short_words: frozenset[str]
    """Letters that are more often words, when they are written small at the edge of a run."""


class Run(NamedTuple):
    value: str
    """Digits and capitals."""
    first: int
    after: int
    """The indexes of its first token, and of the one after its last."""


class _Piece(NamedTuple):
    value: str
    after: int


@cache
def dictation(*languages: str) -> Dictation:
    each: list[Dictation] = [part(language, "dictation").DICTATION for language in languages]
    return Dictation(
        numbers={word: n for one in each for word, n in one.numbers.items()},
        repeats={word: n for one in each for word, n in one.repeats.items()},
        ands=frozenset(word for one in each for word in one.ands),
        fillers=frozenset(word for one in each for word in one.fillers),
        letters={word: word[0] for word in _ALPHABET.split()}
        | {word: letter for one in each for word, letter in one.letters.items()},
        examples=frozenset(word for one in each for word in one.examples),
        short_words=frozenset(word for one in each for word in one.short_words),
    )


def numbers_in(word: str, words: Dictation) -> list[int]:
    """The numbers that a word is made of: several in "dreihundertzwölf", and none in most."""
    if word in words.numbers:
        return [words.numbers[word]]
    if len(word) > _LONGEST_NUMBER_WORD or ("hundert" not in word and "tausend" not in word):
        return []
    pieces = ["eins" if piece == "ein" else piece for piece in _COMPOUND.split(word) if piece]
    return [words.numbers[p] for p in pieces] if all(p in words.numbers for p in pieces) else []


class RunReader:
    def __init__(self, text: str, tokens: Sequence[Token], words: Dictation) -> None:
        self._text, self._tokens, self._words = text, tokens, words
        self._word_at = dict(enumerate(token.word for token in tokens))

    def runs(self, *, with_letters: bool) -> Iterator[Run]:
        at, repeats = 0, self._words.repeats
        for first, word in self._word_at.items():
            if first < at or not (with_letters or word in repeats or self._is_numeral(word)):
                continue
            at, after, values = first, first, []
            while piece := self._piece(at, with_letters=with_letters):
                values.append(piece.value)
                at = after = piece.after
                while self._word(at) == "," or self._is_filler(at):
                    at += 1
            if values:
                yield Run("".join(values).upper(), first, after)

    def before_last_comma(self, run: Run) -> Run:
        """Ends "4471, five business days" at the comma. A run with no comma stays whole."""
        commas = [at for at in range(run.first, run.after) if self._word(at) == ","]
        if not commas:
            return run
        shorter = RunReader(self._text, self._tokens[run.first : commas[-1]], self._words)
        value = "".join(piece.value for piece in shorter.runs(with_letters=True))
        return Run(value, run.first, commas[-1])

    def _word(self, at: int) -> str:
        return self._word_at.get(at, "")

    def _is_filler(self, at: int) -> bool:
        if self._word(at) in (".", "/"):
            return self._touches_digits(at, -1) and self._touches_digits(at, 1)
        return self._word(at) in self._words.fillers

    def _touches_digits(self, at: int, side: int) -> bool:
        left, right = sorted((at, at + side))
        return self._word(at + side).isdecimal() and self._text[
            self._tokens[left].end : self._tokens[right].start
        ] in ("", "-")

    def _piece(self, at: int, *, with_letters: bool) -> _Piece | None:
        times = self._words.repeats.get(self._word(at), 1)
        at += times > 1
        piece = self._number(at) or (self._letter(at) if with_letters else None)
        return _Piece(piece.value * times, piece.after) if piece else None

    def _is_number(self, at: int) -> bool:
        return self._is_numeral(self._word(at))

    def _is_numeral(self, word: str) -> bool:
        return word.isdecimal() or bool(numbers_in(word, self._words))

    def _number(self, at: int) -> _Piece | None:
        """One number: "forty-two seventeen" is two."""
        if self._word(at).isdecimal():
            return _Piece("".join(str(int(digit)) for digit in self._word(at)), at + 1)
        if self._word(at) == "oh" and not (self._is_number(at - 1) or self._goes_on(at + 1)):
            return None
        total: int | None = None
        while True:
            has_and = total is not None and total >= 20 and self._word(at) in self._words.ands
            grown = _grow(total, numbers_in(self._word(at + has_and), self._words))
            if grown is None:
                return None if total is None else _Piece(str(total), at)
            total, at = grown, at + has_and + 1

    def _goes_on(self, at: int) -> bool:
        return self._word(at) in self._words.repeats or (
            self._is_number(at) and not self._word(at).isdecimal()
        )

    def _letter(self, at: int) -> _Piece | None:
        word = self._word(at)
        if not word.isalpha():
            return None
        letter = self._words.letters.get(word, word)
        for length in (2, 1):
            link = " ".join(self._word(at + 1 + n) for n in range(length))
            if link in self._words.examples and self._word(at + 1 + length)[:1] == letter:
                return _Piece(letter, at + 2 + length)
        return _Piece(letter, at + 1) if self._is_spelled(at) else None

    def _is_spelled(self, at: int) -> bool:
        word, start, end = self._tokens[at]
        if word in _NOT_SPELLED:
            return False
        is_capitals = self._text[start:end].isupper() and len(word) <= _MOST_CAPITALS
        is_joined = any(
            self._touches_digits(at, side) and (len(word) <= _MOST_CAPITALS) for side in (-1, 1)
        )
        if is_joined or (is_capitals and word != "i" and not self._text[:80].isupper()):
            return True
        if word in self._words.short_words:
            before, after = self._is_letter(at - 1), self._is_letter(at + 1)
            return after or (before and (self._is_number(at + 1) or self._word(at + 1) == "@end"))
        return len(word) == 1 or word in self._words.letters

    def _is_letter(self, at: int) -> bool:
        word = self._word(at)
        return word.isalpha() and (len(word) == 1 or word in self._words.letters)


def _grow(total: int | None, numbers: Sequence[int]) -> int | None:
    """The number so far with one more word, or `None` when that word starts another."""
    for number in numbers:
        if total is None:
            total = number
        elif number == 100 and 0 < total % 1000 < 100 and (total < 100 or total % 1000 < 10):
            total += total % 1000 * 99
        elif number == 1000 and 0 < total < 1000:
            total *= 1000
        elif 0 < number < _room(total):
            total += number
        else:
            return None
    return total if numbers else None


def _room(total: int) -> int:
    """A round number takes any that is smaller than this as its end."""
    if total == 0 or total % 100 == 10:
        return 0
    return next((size for size in (1000, 100, 10) if total % size == 0), 0)
