"""Hides the value of a secret: a card number, a code, a password, a national id or an IBAN.

A value is known by its shape, or by the name that comes just before it. The nearest name decides,
so "I don't need the PIN, your order number is 4471" hides nothing. Every language counts on every
call. This runs on each partial transcript, so it uses small patterns and no grammar.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, fields
from functools import cache, lru_cache

from ambient.speech.dictation import Run, RunReader, dictation
from ambient.speech.grammar import PAUSES
from ambient.speech.languages import languages, part
from ambient.speech.tokens import tokens_of

HIDDEN = "[hidden]"

_SHORTEST_CODE = 3  # A CVV.
# The fewest digits in a row that are a secret by shape alone: a National Insurance number's.
_SHORTEST_SHAPE = 6
_CARD_LENGTHS = range(15, 20)
_SHORT_CARD_LENGTHS = (13, 14)
_PHONE_LENGTHS = (10, 11)
# Enough for "the code [that we texted you a minute ago is] 4471".
_NAME_REACH_WORDS = 12
_MOST_PASSWORD_WORDS = 8

_CONTRACTION = re.compile(r"['\u2019]s\b", re.IGNORECASE)
_WRITTEN_ID = re.compile(r"\d{3}([- ])\d\d\1\d{4}")
_WRITTEN_PHONE = re.compile(r"\d{3}[-.]\d{4}|\d{3}[ .-]\d{3}[ .-]\d{3}|\d{3}(?: \d\d){3}")
_CARD_GROUPS = re.compile(r"[^,]*|\d{4}\D.*|\D*|(?:\d\d?\D+)+\d\d?", re.DOTALL)
_CARD = re.compile(r"[2-6]\d{15}")
_IBAN = re.compile(r"[A-Z]{2}\d\d(?:[A-Z]{4}\d{10,26}|\d{10}[A-Z\d]{1,20})")
_NATIONAL_INSURANCE = re.compile(r"[A-Z]{2}\d{6}[A-D]")
_SPANISH_ID = re.compile(r"[XYZ\d]\d{7}[A-Z]")
_SPANISH_CHECK_LETTERS = "TRWAGMYFPDXBNJZSQVHLCKE"


@dataclass(frozen=True, kw_only=True)
class SecretWords:
    """Patterns over words as `fold` gives them, with one space between words."""

    secret: str
    """The name of a secret that is made of digits and letters."""
    password: str
    """The name of a secret that may be any word."""
    harmless: str
    """The name of a number that is no secret. It wins over a secret's name inside it."""
    is_: str
    link: str
    """A word that may stand between a name and its value."""
    no_value: str
    """A word after "the password is" that shows that no password follows."""
    new_clause: str
    before_figure: str
    after_figure: str
    """What shows a number to be a price, a time, a date, a count or part of an address."""


class _Patterns:
    def __init__(self) -> None:
        each = [part(language, "secrets").WORDS for language in languages()]
        any_ = {
            field.name: "(?:{})".format("|".join(getattr(words, field.name) for words in each))
            for field in fields(SecretWords)
        }
        secret, password, is_ = any_["secret"], any_["password"], any_["is_"]
        link = f"(?:[,.?#]|{is_}|{any_['link']})"
        self.name = re.compile(
            rf"(?<!\S)(?:(?P<harmless>{any_['harmless']})|{password}|{secret})(?!\S)"
        )
        # A name's `$` is where its value begins, which in a whole line may be after any word.
        self.any_secret = re.compile(rf"\b(?:{password}|{secret})\b".replace("$", r"\b"))
        self.contracted = re.compile(rf"\b({password}|{secret})['\u2019]s\b", re.IGNORECASE)
        self.links = re.compile(rf"(?: {link}(?!\S))*+|(?: [^\s.,?]+)* {is_}(?: {link}(?!\S))*+")
        self.is_ = re.compile(rf"(?: ,)? {is_}")
        self.named_after = re.compile(rf"(?:, )?{is_} (?:\w+ ){{1,2}}?(?:{secret}|{password})\b")
        self.password = re.compile(rf"\b{password}\b")
        self.before_password = re.compile(
            rf"\b{password}(?:(?: =)?(?: \w+){{0,4}}? (?:[,?] )?{is_}(?: ,)?| (?P<bare>,))$"
        )
        self.no_value = re.compile(any_["no_value"])
        self.new_clause = re.compile(any_["new_clause"])
        self.before_figure = re.compile(rf"(?<!\S)(?:[$€£+]|{any_['before_figure']})$")
        self.after_figure = re.compile(rf"(?:[$€£%]|{any_['after_figure']})(?!\S)")


_patterns = cache(_Patterns)


def mask(text: str, *, is_expected: bool = False) -> str:
    """`is_expected` says that a secret was just being talked of, so bare digits may be one."""
    pieces, copied = [], 0
    for start, end in sorted(_Line(text).secrets(is_expected=is_expected)):
        if start >= copied:
            pieces += [text[copied:start], HIDDEN]
        copied = max(copied, end)
    return "".join([*pieces, text[copied:]])


# Ambient's fixed lines recur, and the audit scans each line twice more.
@lru_cache(maxsize=128)
def holds_secret(text: str, *, besides: str = "") -> bool:
    """`besides` is the callback number as it is spoken: a long one can pass for a card's."""
    text = text.replace(besides, "")
    return mask(text) != text


class _Line:
    def __init__(self, text: str) -> None:
        self._patterns = _patterns()
        if _CONTRACTION.search(text):
            # "The password's" is no plural. The sign for "is" keeps each character in its place.
            text = self._patterns.contracted.sub(r"\1 =", text)
        self._text, self._tokens = text, tokens_of(text)
        self._words = [token.word for token in self._tokens]

    def secrets(self, *, is_expected: bool) -> Iterator[tuple[int, int]]:
        reader = RunReader(self._text, self._tokens, dictation(*languages()))
        numbers = list(reader.runs(with_letters=False))
        has_a_shape = any(len(run.value) >= _SHORTEST_SHAPE for run in numbers)
        line = " ".join(self._words)
        if not (is_expected or has_a_shape or self._patterns.any_secret.search(line)):
            return
        spelled = [run for run in reader.runs(with_letters=True) if not run.value.isdecimal()]
        runs = [run for run in spelled if self._is_spelled_secret(run)]
        references = (run for run in spelled if self._is_named_secret(run) is False)
        kept = {at for run in references for at in range(run.first, run.after)}
        digits = self._digit_secrets(reader, numbers, is_expected=is_expected)
        runs += [run for run in digits if run.first not in kept]
        yield from map(self._span, [*runs, *self._misheard_codes()])
        if self._patterns.password.search(line):
            yield from self._passwords()

    def _span(self, run: Run) -> tuple[int, int]:
        return self._tokens[run.first].start, self._tokens[run.after - 1].end

    def _before(self, at: int) -> str:
        return " ".join(self._words[max(0, at - _NAME_REACH_WORDS) : at])

    def _after(self, run: Run) -> str:
        return " ".join(self._words[run.after : run.after + 5])

    def _is_named_secret(self, run: Run) -> bool | None:
        """`None` when the run has no name."""
        before = self._before(run.first)
        names = list(self._patterns.name.finditer(before))
        if names and self._patterns.links.fullmatch(before, names[-1].end()):
            return not names[-1]["harmless"]
        if self._patterns.named_after.match(after := self._after(run)):
            name = self._patterns.name.search(after)
            return not (name and name["harmless"])
        return None

    def _is_figure(self, run: Run) -> bool:
        return bool(
            self._patterns.before_figure.search(self._before(run.first))
            or self._patterns.after_figure.match(self._after(run))
        )

    def _is_spelled_secret(self, run: Run) -> bool:
        if len(run.value) < _SHORTEST_CODE:
            return False
        is_named = self._is_named_secret(run)
        if _IBAN.fullmatch(run.value) and (is_named is not False or _is_iban(run.value)):
            return True
        if is_named is None:
            return bool(_NATIONAL_INSURANCE.fullmatch(run.value)) or _is_spanish_id(run.value)
        is_one_word = run.after - run.first == 1
        return is_named and not is_one_word and not self._is_figure(run)

    def _digit_secrets(
        self, reader: RunReader, numbers: list[Run], *, is_expected: bool
    ) -> Iterator[Run]:
        last_end = -1
        for whole in numbers:
            run = reader.before_last_comma(whole) if self._is_figure(whole) else whole
            # A recogniser ends a sentence wherever the speaker pauses between groups.
            goes_on = run.first == last_end + 1 and self._words[last_end] == "."
            if self._is_digit_secret(run, is_expected=is_expected or goes_on):
                last_end = run.after
                yield run

    def _is_digit_secret(self, run: Run, *, is_expected: bool) -> bool:
        if len(run.value) < _SHORTEST_CODE:
            return False
        if _CARD.fullmatch(run.value) and _passes_luhn(run.value):
            return True  # Whatever it is called: people say "my account number" of a card.
        is_named, written = self._is_named_secret(run), self._text[slice(*self._span(run))]
        if is_named is False or self._words[run.first - 1] in ("+", "plus", "mas"):
            return False
        if _is_card(run.value, written) or _WRITTEN_ID.fullmatch(written):
            return True
        if self._is_figure(run):
            return False
        is_phone = len(run.value) in _PHONE_LENGTHS or _WRITTEN_PHONE.fullmatch(written)
        return bool(is_named or ((is_expected or self._is_announced(run)) and not is_phone))

    def _is_announced(self, run: Run) -> bool:
        """As in "let me read that PIN back to you, it's 4471"."""
        names = list(self._patterns.name.finditer(self._before(run.first)))
        follows_is = self._patterns.is_.fullmatch(f" {self._words[run.first - 1]}")
        return bool(follows_is and names and not names[-1]["harmless"])

    def _misheard_codes(self) -> Iterator[Run]:
        """A recogniser writes the PIN "twelve thirty" as 12:30, and others as 4,217."""
        for at, word in enumerate(self._words):
            if word[0].isdecimal() and not word.isdecimal() and "/" not in word:
                run = Run(word, at, at + 1)
                follows_is = self._patterns.is_.fullmatch(f" {self._words[at - 1]}")
                if follows_is and self._is_named_secret(run) and not self._is_figure(run):
                    yield run

    def _passwords(self) -> Iterator[tuple[int, int]]:
        for at, (word, start, _) in enumerate(self._tokens):
            name = self._patterns.before_password.search(self._before(at))
            if not name or word in PAUSES or self._patterns.no_value.fullmatch(word):
                continue
            is_introduced = not name["bare"] or self._text[self._tokens[at - 1].start] == ":"
            if is_introduced and not self._text.startswith(HIDDEN, start):
                yield start, self._password_end(at)

    def _password_end(self, first: int) -> int:
        end = self._tokens[first].end
        for at in range(first + 1, len(self._tokens) - 1):
            word, start, stop = self._tokens[at]
            is_apart = start > end
            if word in PAUSES and not self._text[stop : stop + 1].strip():
                if word == "," and len(self._words[at + 1]) == 1:
                    continue
                break
            is_long = at - first >= _MOST_PASSWORD_WORDS and len(word) > 1
            if at - first > 8 * _MOST_PASSWORD_WORDS or (
                is_apart and (is_long or self._patterns.new_clause.fullmatch(word))
            ):
                break
            end = stop
        return end


def _is_card(digits: str, written: str) -> bool:
    if len(digits) in _CARD_LENGTHS:
        # A list of prices has as many digits, in other groups.
        return _passes_luhn(digits) or bool(_CARD_GROUPS.fullmatch(written))
    if len(digits) in _SHORT_CARD_LENGTHS:
        return digits[0] in "3456" and _passes_luhn(digits)
    # The expiry date and the CVV may follow without a pause.
    return len(digits) > max(_CARD_LENGTHS) and any(_passes_luhn(digits[:n]) for n in (15, 16))


def _passes_luhn(digits: str) -> bool:
    weighted = (int(digit) * (1 + at % 2) for at, digit in enumerate(reversed(digits)))
    return sum(n // 10 + n % 10 for n in weighted) % 10 == 0


def _is_iban(value: str) -> bool:
    return int("".join(str(int(c, 36)) for c in value[4:] + value[:4])) % 97 == 1


def _is_spanish_id(value: str) -> bool:
    if not _SPANISH_ID.fullmatch(value):
        return False
    number = int(value[:-1].translate(str.maketrans("XYZ", "012")))
    return _SPANISH_CHECK_LETTERS[number % 23] == value[-1]
