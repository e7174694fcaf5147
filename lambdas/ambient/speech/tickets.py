"""Reads the number that a business gives to a ticket, a case or a claim."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from ambient.speech.dictation import Run, RunReader, dictation
from ambient.speech.languages import part
from ambient.speech.tokens import tokens_of

_TICKET_LENGTHS = range(3, 25)
_PHONE_LENGTHS = (10, 11)
# Enough for "your case number [for the refund on that order is] 4471".
_NAME_REACH_WORDS = 12
_WRITTEN_PHONE = re.compile(r"\d{3}[-.]\d{4}")


@dataclass(frozen=True, kw_only=True)
class TicketWords:
    """Patterns over folded words, with one space between words."""

    ticket: str
    other_number: str
    """The name of a number that is no ticket, such as a phone number."""
    is_: str
    link: str
    """A word that may stand between a name and its number."""
    correction: str
    """What stands before a number that replaces an earlier one."""
    refusal: str
    """What stands before a number that is wrong."""
    aside: str
    """The "for" of "the case number for that order"."""
    units: str
    """Spans of time, which make the number before them no ticket."""


class _Ticket(NamedTuple):
    value: str
    corrects: bool
    span: tuple[int, int]


def read_ticket(text: str, *, language: str, is_expected: bool = False) -> str | None:
    """A ticket, case or reference number, in capitals and digits. A correction wins.

    `is_expected` says that Ambient has just asked for one, so a bare number counts.
    """
    tickets = list(_Tickets(text, language).find(is_expected=is_expected))
    corrections = [ticket for ticket in tickets if ticket.corrects]
    return next((ticket.value for ticket in corrections[-1:] or tickets), None)


def without_ticket(text: str, *, language: str, is_expected: bool = False) -> str:
    """The text less the words that spell a ticket number, so that they are read as no figure."""
    pieces, copied = [], 0
    for _, _, (start, end) in _Tickets(text, language).find(is_expected=is_expected):
        pieces.append(text[copied:start].rstrip())
        copied = end
    return "".join([*pieces, text[copied:]]).strip() if pieces else text


class _Tickets:
    def __init__(self, text: str, language: str) -> None:
        self._text, self._tokens, self._language = text, tokens_of(text), language
        self._words = [token.word for token in self._tokens]
        self._cases: TicketWords = part(language, "cases").TICKETS

    def find(self, *, is_expected: bool) -> Iterator[_Ticket]:
        reader = RunReader(self._text, self._tokens, dictation(self._language))
        has_one = False
        for whole in reader.runs(with_letters=True):
            run = reader.before_last_comma(whole) if self._is_figure(whole) else whole
            run = self._with_first_letter(run)
            if len(run.value) not in _TICKET_LENGTHS or self._is_figure(run):
                continue
            before = " ".join(self._words[max(0, run.first - _NAME_REACH_WORDS) : run.first])
            span = self._tokens[run.first].start, self._tokens[run.after - 1].end
            corrects = bool(re.search(rf"\b(?:{self._cases.correction}){self._links}$", before))
            is_ticket = self._is_named_ticket(before)
            if is_ticket is None:
                is_ticket = (is_expected or (has_one and corrects)) and self._may_be_bare(run, span)
            is_refused = re.search(rf"\b(?:{self._cases.refusal})$", before)
            if (
                is_ticket
                and not is_refused
                and (run.after - run.first > 1 or run.value.isdecimal())
            ):
                has_one = True
                yield _Ticket(run.value, corrects, span)

    @property
    def _links(self) -> str:
        return rf"(?: (?:[,.?#]|{self._cases.is_}|{self._cases.link})(?!\S))*+"

    def _is_named_ticket(self, before: str) -> bool | None:
        cases = self._cases
        names = list(re.finditer(rf"\b(?:({cases.other_number})|{cases.ticket})(?!\S)", before))
        links = re.compile(rf"(?:(?: [^\s.,?]+)* (?:{cases.is_}))?{self._links}")
        reaching = [name for name in names if links.fullmatch(before, name.end())]
        if not reaching:
            return None
        # In "the case number for that order is", the order is not what is being numbered.
        is_aside = re.search(rf"\b(?:{cases.aside}) \w+ $", before[: reaching[-1].start()])
        return not reaching[0 if is_aside else -1][1]

    def _with_first_letter(self, run: Run) -> Run:
        """The "a" of "the number is a four four seven" is a letter, and no article."""
        letter = self._words[run.first - 1]
        is_letter = len(letter) == 1 and letter in dictation(self._language).short_words
        is_count = dictation(self._language).numbers.get(self._words[run.first], 0) >= 100
        if is_letter and not is_count and re.fullmatch(self._cases.is_, self._words[run.first - 2]):
            return Run(letter.upper() + run.value, run.first - 1, run.after)
        return run

    def _is_figure(self, run: Run) -> bool:
        figures = part(self._language, "secrets").WORDS
        before = " ".join(self._words[max(0, run.first - 2) : run.first])
        after = " ".join(self._words[run.after : run.after + 4])
        units = self._cases.units
        return bool(
            re.search(rf"(?<!\S)(?:[$€£+]|{figures.before_figure})$", before)
            or re.match(rf"(?:[$€£%]|{figures.after_figure}|(?:\w+ \d+ )?(?:{units}))(?!\S)", after)
        )

    def _may_be_bare(self, run: Run, span: tuple[int, int]) -> bool:
        is_phone = run.value.isdecimal() and len(run.value) in _PHONE_LENGTHS
        return not (is_phone or run.value.isalpha() or _WRITTEN_PHONE.fullmatch(self._text, *span))
