"""Reads the options of a phone menu. `choices` picks among them.

An option is an instruction ("press 1") with a label before or after it. A transcript may have no
punctuation, so "for billing press 1 for repairs press 2" is read from the left: an instruction
takes the label before it unless the instruction before has taken that one. Keys that come with no
instruction are read by `terse_menus`, from the words that are left.
"""

import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import cache

from ambient.speech.choices import Option, first_barred_word
from ambient.speech.dictation import dictation
from ambient.speech.grammar import PAUSES, Grammar, Match
from ambient.speech.languages import check_language, languages, part
from ambient.speech.terse_menus import Key, TerseMenu
from ambient.speech.tokens import Token, quote, tokens_of

_LONGEST_LABEL = 80
_LONGEST_KEY = 5  # An extension.
_MOST_BARE_LABEL_WORDS = 3  # "New patient appointments, press 1."
_MOST_SAID_WORDS = 5  # "Check on an existing order."
_SIGNS = {"*": "star", "#": "hash"}
_SENTENCE_ENDS = PAUSES - {","}
_BETWEEN_SENTENCES = re.compile(r"(?<=[.!?])\s+")
_QUOTES = re.compile(r"[\"\u201c\u201d\u201e«»]|(?<!\w)['\u2018]|['\u2019](?!\w)")


class Piece(Enum):
    PRESS = auto()  # press or say 3
    NEXT_KEY = auto()  # the 2 of "press 1 for sales, 2 for service"
    SAY = auto()  # say, when a label stands beside it
    SAY_LIST = auto()  # you can say
    LEAD = auto()  # for, to, if you
    OR = auto()
    BREAK = auto()  # words that are in no label: "thank you for calling"
    VOID = auto()  # a person's "press 5 at the gate"
    BARE_KEY = auto()  # the 1 of "Billing, 1", or "option 1"
    DEPARTMENT = auto()  # billing
    QUANTITY = auto()  # the Tuesday of "Tuesday, 2"


_INSTRUCTIONS = (Piece.PRESS, Piece.SAY, Piece.SAY_LIST)


def read_options(
    text: str, *, language: str, so_far: Sequence[Option] | None = None
) -> tuple[Option, ...]:
    """In the order spoken. A menu counts in any language, since it may offer several.

    Where a menu is to be expected, `so_far` holds the options that it has given, if any. Less is
    then needed to tell it from a person: a lone "Billing, 1." will do.
    """
    check_language(language)
    tokens = tokens_of(text)
    # In the notation these two signs mean something else.
    words = [_SIGNS.get(token.word, token.word) for token in tokens]
    found = list(_grammar().find(words))
    if not any(_may_offer(match, words) for match in found):
        return ()
    return tuple(dict.fromkeys(_Menu(text, tokens, words, found).options(so_far)))


def besides_options(text: str, *, language: str) -> str:
    """The text without its sentences that offer an option, such as one to be called no more."""
    labels = [option.label for option in read_options(text, language=language)]
    if not labels:
        return text
    sentences = _BETWEEN_SENTENCES.split(text)
    return " ".join(each for each in sentences if not any(label in each for label in labels))


class _Menu:
    def __init__(
        self, text: str, tokens: list[Token], words: list[str], found: list[Match[Piece]]
    ) -> None:
        self._text, self._tokens, self._words = text, tokens, words
        found = sorted(map(self._trim, found), key=lambda match: (match.start, -match.end))
        self._found = found
        self._void, self._breaks = _covered(found, Piece.VOID), _covered(found, Piece.BREAK)
        self._ors = _covered(found, Piece.OR)
        self._leads = {m.start: m.end for m in reversed(found) if m.label is Piece.LEAD}
        self._steps: list[Match[Piece]] = []
        for match in found:
            if self._is_next_key(match):
                match = match._replace(label=Piece.PRESS)
            is_step = match.label in _INSTRUCTIONS
            is_new = not self._steps or match.start >= self._steps[-1].end
            if is_step and is_new and self._void.isdisjoint(range(match.start, match.end)):
                self._steps.append(match)

    def _is_next_key(self, match: Match[Piece]) -> bool:
        if match.label is not Piece.NEXT_KEY or not self._steps or match.start in self._breaks:
            return False
        has_article = match.end - match.start > 1
        return match.end in self._leads or (has_article and self._words[match.end] in PAUSES)

    def _trim(self, match: Match[Piece]) -> Match[Piece]:
        return match._replace(start=match.start + (self._words[match.start] in PAUSES))

    def options(self, so_far: Sequence[Option] | None) -> list[Option]:
        placed = list(self._instructed())
        placed += self._terse(placed, so_far)
        return [option for _, option in sorted(placed, key=lambda each: each[0].start)]

    def _terse(
        self, instructed: Sequence[tuple[range, Option]], so_far: Sequence[Option] | None
    ) -> list[tuple[range, Option]]:
        found = self._found
        taken = {at for places, _ in instructed for at in places} | self._breaks | self._void
        taken |= _covered(self._steps, Piece.PRESS)
        keys: list[Key] = []
        for match in found:
            is_free = match.start not in taken and not (keys and match.start < keys[-1].end)
            digit = self._key(match) if match.label is Piece.BARE_KEY and is_free else None
            if digit and len(digit) == 1:
                keys.append(Key(digit, match.start, match.end))
        if not keys:
            return []
        menu = TerseMenu(
            words=self._words,
            keys=keys,
            taken=taken,
            fillers=_covered(found, Piece.LEAD) | self._ors,
            departments=_covered(found, Piece.DEPARTMENT),
            quantities=_covered(found, Piece.QUANTITY),
        )
        given = [*(so_far or ()), *(option for _, option in instructed)]
        entries = menu.entries({o.key for o in given if o.key}, is_expected=so_far is not None)
        return [(label, Option(label=self._label(label), key=key.digit)) for label, key in entries]

    def _instructed(self) -> Iterator[tuple[range, Option]]:
        """The options that have a verb, each with the places of its words."""
        taken = 0
        for index, step in enumerate(self._steps):
            if step.start < taken:
                continue
            before = self._label_before(taken, step.start)
            following = self._steps[index + 1 : index + 3]
            limit = following[0].start if following else len(self._words)
            if step.label is Piece.SAY_LIST and not before:
                listed, taken = self._listed(step.end, limit)
                yield from ((range(step.start, taken), option) for option in listed)
                continue
            key, word, end = self._answer(step, following, limit)
            if end > limit:
                following = following[1:]
            label = before or self._label_after(end, following) or self._bare_label(taken, step)
            label = label or self._bare_label_after(step)
            taken = max(end, label.stop)
            if (key or (word and word[0].isalpha())) and (label or self._is_quoted(step.end)):
                places = range(min(step.start, label.start or step.start), taken)
                yield places, Option(label=self._label(label) or word or "", key=key, word=word)

    def _answer(
        self, step: Match[Piece], following: Sequence[Match[Piece]], limit: int
    ) -> tuple[str | None, str | None, int]:
        """The key and the word of an instruction, and where it ends."""
        if step.label is Piece.PRESS:
            key, end = self._key(step), step.end
            if following and following[0].label is Piece.SAY and self._is_or(end, limit):
                end = self._phrase_end(following[0].end, len(self._words))
                return key, self._quote(range(following[0].end, end)) or None, end
            return key, None, end
        end = self._phrase_end(step.end, limit)
        word = self._quote(range(step.end, end)) or None
        if following and following[0].label is Piece.PRESS and self._is_or(end, limit):
            return self._key(following[0]), word, following[0].end
        return None, word, end

    def _is_or(self, start: int, end: int) -> bool:
        words = [at for at in range(start, end) if self._words[at] != ","]
        return len(words) == 1 and words[0] in self._ors

    def _key(self, step: Match[Piece]) -> str | None:
        numbers, keys = dictation(*languages()).numbers, _keys()
        key = "".join(
            word if word.isdecimal() else keys.get(word) or str(numbers.get(word, ""))
            for word in self._words[step.start : step.end]
        )
        return key if re.fullmatch(rf"[0-9*#]{{1,{_LONGEST_KEY}}}", key) else None

    def _phrase_end(self, start: int, limit: int) -> int:
        for at in range(start, min(limit, start + _MOST_SAID_WORDS)):
            if self._words[at] in PAUSES or at in self._ors or (at > start and at in self._leads):
                return at
        return min(limit, start + _MOST_SAID_WORDS)

    def _sentence_start(self, taken: int, end: int) -> int:
        stops = (at for at in range(end - 1, taken - 1, -1) if self._stops(at))
        return next(stops, taken - 1) + 1

    def _stops(self, at: int) -> bool:
        return self._words[at] in _SENTENCE_ENDS or at in self._breaks

    def _label_before(self, taken: int, end: int) -> range:
        # A recogniser may hear the pause in "For billing, press 1" as a full stop.
        is_cut = end - 1 > taken and self._words[end - 1] in (".", "?")
        start = self._sentence_start(taken, end - is_cut)
        lead = next((at for at in range(start, end) if at in self._leads), None)
        if lead is None or (is_cut and lead != start):
            return range(0)
        return range(self._leads[lead], end)

    def _label_after(self, start: int, following: Sequence[Match[Piece]]) -> range:
        start += self._words[start] == ","
        if start not in self._leads:
            return range(0)
        first, limit = self._leads[start], following[0].start if following else len(self._words)
        end = next((at for at in range(first, limit) if self._stops(at)), limit)
        if following and end == limit and not self._has_lead_after(following[0]):
            # The next instruction needs the last label: "press 1 for sales for service press 2".
            leads = (at for at in range(first + 1, end) if at in self._leads)
            end = max(leads, key=lambda at: (self._words[at - 1] == ",", at), default=end)
        while end - 1 in self._ors or self._words[end - 1] == ",":
            end -= 1
        return range(first, end)

    def _has_lead_after(self, step: Match[Piece]) -> bool:
        end = step.end if step.label is Piece.PRESS else step.end + 1
        return end in self._leads or (self._words[step.end] == "," and end + 1 in self._leads)

    def _bare_label(self, taken: int, step: Match[Piece]) -> range:
        start = self._sentence_start(taken, step.start)
        while self._words[start] == "," or start in self._ors:
            start += 1
        label = range(start, step.start)
        is_short = 0 < sum(self._words[at] != "," for at in label) <= _MOST_BARE_LABEL_WORDS
        is_menu = len(self._steps) > 1 or self._words[step.start - 1] == ","
        return label if step.label is Piece.PRESS and is_short and is_menu else range(0)

    def _bare_label_after(self, step: Match[Piece]) -> range:
        """As in "Press 1, sales. Press 2, service."."""
        if step.label is not Piece.PRESS or len(self._steps) < 2 or self._words[step.end] != ",":
            return range(0)
        first = step.end + 1
        end = next(at for at in range(first, len(self._words)) if self._words[at] in PAUSES)
        is_free = not any(first <= other.start < end for other in self._steps)
        return range(first, end) if is_free and end - first <= _MOST_BARE_LABEL_WORDS else range(0)

    def _is_quoted(self, at: int) -> bool:
        return bool(_QUOTES.search(self._text, self._tokens[at - 1].end, self._tokens[at].start))

    def _listed(self, start: int, limit: int) -> tuple[list[Option], int]:
        end = next((at for at in range(start, limit) if self._words[at] in _SENTENCE_ENDS), limit)
        items: list[list[Token]] = [[]]
        for at in range(start, end):
            if self._words[at] == "," or at in self._ors:
                items.append([])
            else:
                items[-1].append(self._tokens[at])
        items = [item for item in items if item]
        if len(items) < 2 and not self._is_quoted(start):
            return [], start
        if "," not in self._words[start + 1 : end] and not self._is_quoted(start):
            items = [*_split(items[0]), *items[1:]]
        short = (item for item in items if len(item) <= _MOST_SAID_WORDS)
        said = [quote(self._text, item) for item in short if item[0].word.isalpha()]
        return [Option(label=w[:_LONGEST_LABEL], key=None, word=w) for w in said], end

    def _quote(self, places: range) -> str:
        return _QUOTES.sub("", quote(self._text, self._tokens[places.start : places.stop]))

    def _label(self, places: range) -> str:
        label = self._quote(places)
        if len(label) <= _LONGEST_LABEL:
            return label
        # Cutting a label short must not cut off what bars it.
        barred = first_barred_word(self._words[places.start : places.stop])
        return self._quote(places[barred or 0 :])[:_LONGEST_LABEL].rsplit(" ", 1)[0]


def _may_offer(match: Match[Piece], words: Sequence[str]) -> bool:
    """A key with no instruction has one digit, so most prices are ruled out at once."""
    if match.label is Piece.BARE_KEY:
        key = words[match.end - 1]
        return len(key) == 1 or not key.isdecimal()
    return match.label in _INSTRUCTIONS


def _split(tokens: Sequence[Token]) -> list[list[Token]]:
    """Parts "billing new service repairs", where a transcript has left out the commas."""
    items: list[list[Token]] = []
    for token in tokens:
        if items and items[-1][-1].word in _openers():
            items[-1].append(token)
        else:
            items.append([token])
    return items


def _covered(matches: Sequence[Match[Piece]], piece: Piece) -> set[int]:
    return {at for match in matches if match.label is piece for at in range(match.start, match.end)}


@cache
def _keys() -> dict[str, str]:
    keys = (part(spoken, "menus").KEYS for spoken in languages())
    return {word: key for each in keys for word, key in each.items()}


@cache
def _openers() -> frozenset[str]:
    return frozenset(w for spoken in languages() for w in part(spoken, "menus").OPENERS.split())


@cache
def _grammar() -> Grammar[Piece]:
    each = (part(spoken, "menus") for spoken in languages())
    return Grammar.any_of([Grammar(words.PHRASES, words.RULES) for words in each])
