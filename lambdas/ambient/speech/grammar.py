"""A small notation for phrases, and the matcher that runs it over words.

    that works          these words, in this order
    yes/yeah/yep        one of these words
    sure | of course    one of these phrases; parentheses group them
    [very] good         optional words
    <good>              a phrase of the rule named `good`
    cancel*             a word that starts so
    #                   a number
    _                   one word
    ...                 a few words of the same sentence, or none
    .                   a pause: punctuation, or either end of the text
    , ? @start @end     only that pause

Words are written as `words_of` gives them: lower case, with no accents or apostrophes.

The notation has no repetition, so every phrase has a longest length. The phrases are compiled into
one graph without cycles, and matching takes time in proportion to the text, whatever the text is.
"""

import re
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Generic, NamedTuple, TypeVar

Label = TypeVar("Label", bound=Hashable)

START, END = "@start", "@end"
PAUSES = frozenset({".", ",", "?", START, END})

# Long enough for "read me [back the six digit security] code". Longer gaps join unrelated clauses.
GAP_WORDS = 5

_SYMBOL = re.compile(r"[()\[\]|]|[^\s()\[\]|]+")
_WORD = re.compile(r"[^\s()\[\]|/]+")
_CLOSERS = {"(": ")", "[": "]"}
_ANY_WORD, _NUMBER, _PAUSE = "_", "#", "."


class GrammarError(ValueError):
    pass


class Match(NamedTuple, Generic[Label]):
    label: Label
    start: int
    end: int


@dataclass(eq=False, slots=True)
class _Node(Generic[Label]):
    edges: dict[str, tuple["_Node[Label]", ...]] = field(default_factory=dict)
    ends: tuple[Label, ...] = ()


@dataclass(frozen=True)
class _Choice:
    """Phrases, any one of which will do. An empty one makes the choice optional."""

    phrases: tuple[tuple["str | _Choice", ...], ...]


class Grammar(Generic[Label]):
    def __init__(self, phrases: Mapping[Label, str], rules: Mapping[str, str]) -> None:
        self._rules = {name: _parse(source) for name, source in rules.items()}
        self._stems: set[str] = set()
        self._start: _Node[Label] = _merge(
            [self._link(_parse(source), _Node(ends=(label,))) for label, source in phrases.items()]
        )
        self._index()

    @classmethod
    def any_of(cls, grammars: Sequence["Grammar[Label]"]) -> "Grammar[Label]":
        """One that finds in one pass what each of these would."""
        union = cls({}, {})
        union._start = _merge([each._start for each in grammars])
        union._stems = {stem for each in grammars for stem in each._stems}
        union._index()
        return union

    def _index(self) -> None:
        # Dozens of phrases may begin with one word. They are then followed as one node.
        edges = self._start.edges
        self._start = _Node({word: (_merge(list(then)),) for word, then in edges.items()})
        self._stems_by_head: dict[str, list[str]] = {}
        self._head = min(map(len, self._stems), default=0)
        for stem in self._stems:
            self._stems_by_head.setdefault(stem[: self._head], []).append(stem)

    def find(self, words: Sequence[str]) -> Iterator[Match[Label]]:
        """Every match, overlapping ones too, in order of where they start."""
        readings = [*map(self._readings, words), []]
        edges = self._start.edges
        for start, first in enumerate(readings):
            nodes: list[_Node[Label]] = []
            for reading in first:
                nodes += edges.get(reading, ())
            end = start + 1
            while nodes:
                for node in nodes:
                    for label in node.ends:
                        yield Match(label, start, end)
                nodes, end = _advance(nodes, readings[end]), end + 1

    def _readings(self, word: str) -> list[str]:
        """The symbols of the notation that this word answers to."""
        if word in PAUSES:
            return [word] if word == _PAUSE else [word, _PAUSE]
        readings = [word, _ANY_WORD]
        if word[0].isdigit():
            readings.append(_NUMBER)
        if stems := self._stems_by_head.get(word[: self._head]):
            readings += [f"{stem}*" for stem in stems if word.startswith(stem)]
        return readings

    def _link(self, item: str | _Choice, then: _Node[Label]) -> _Node[Label]:
        """A node from which `item` leads to `then`."""
        if isinstance(item, _Choice):
            return _merge([self._link_phrase(phrase, then) for phrase in item.phrases])
        if item == "...":
            node = then
            for _ in range(GAP_WORDS):
                node = _merge([then, _Node({_ANY_WORD: (node,), ",": (node,)})])
            return node
        if item.startswith("<") and "/" not in item:
            if item[1:-1] not in self._rules:
                raise GrammarError(f"no rule {item}")
            return self._link(self._rules[item[1:-1]], then)
        if "<" in item:
            return _merge([self._link(option, then) for option in item.split("/")])
        words = item.split("/")
        self._stems.update(word[:-1] for word in words if word.endswith("*"))
        return _Node(dict.fromkeys(words, (then,)))

    def _link_phrase(self, phrase: Sequence[str | _Choice], then: _Node[Label]) -> _Node[Label]:
        for item in reversed(phrase):
            then = self._link(item, then)
        return then


class Spotter(Generic[Label]):
    """Finds which kinds of phrase a text holds, less those that overlap one of their exceptions."""

    def __init__(
        self,
        phrases: Mapping[Label, str],
        exceptions: Mapping[Label, str],
        rules: Mapping[str, str],
    ) -> None:
        self.phrases = Grammar(phrases, rules)
        self.exceptions = Grammar(exceptions, rules)

    def spot(self, words: Sequence[str]) -> set[Label]:
        return spot_together([self], words)


def spot_together(spotters: Sequence[Spotter[Label]], words: Sequence[str]) -> set[Label]:
    """One's exception voids another's match too: "PIN" is a word of several languages."""
    phrases, exceptions = _together(*spotters)
    matches = list(phrases.find(words))
    if not matches:
        return set()
    excepted = {spot for match in exceptions.find(words) for spot in _spots(match, words)}
    return {match.label for match in matches if excepted.isdisjoint(_spots(match, words))}


def words_in(*sources: str) -> set[str]:
    """The words that these phrases name, found without compiling them."""
    return set(_WORD.findall(" ".join(sources))) - PAUSES


@cache
def _together(*spotters: Spotter[Label]) -> tuple[Grammar[Label], Grammar[Label]]:
    phrases = Grammar.any_of([each.phrases for each in spotters])
    return phrases, Grammar.any_of([each.exceptions for each in spotters])


def _spots(match: Match[Label], words: Sequence[str]) -> list[tuple[Label, int]]:
    # Neighbouring clauses share the pause between them, which is no overlap.
    return [(match.label, at) for at in range(match.start, match.end) if words[at] not in PAUSES]


def _advance(nodes: list[_Node[Label]], readings: list[str]) -> list[_Node[Label]]:
    reached: list[_Node[Label]] = []
    for node in nodes:
        edges = node.edges
        for reading in readings:
            if reading in edges:
                reached += edges[reading]
    # Paths that meet again after a gap would otherwise multiply.
    return reached if len(reached) < 2 else list(dict.fromkeys(reached))


def _merge(nodes: list[_Node[Label]]) -> _Node[Label]:
    if len(nodes) == 1:
        return nodes[0]
    merged: _Node[Label] = _Node()
    for node in nodes:
        shared = {w: merged.edges[w] + node.edges[w] for w in merged.edges.keys() & node.edges}
        merged.edges |= node.edges | shared
        merged.ends += node.ends
    return merged


def _parse(source: str) -> _Choice:
    return _parse_choice(iter(_SYMBOL.findall(source)), closer=None, source=source)


def _parse_choice(symbols: Iterator[str], *, closer: str | None, source: str) -> _Choice:
    phrases: list[list[str | _Choice]] = [[]]
    while (symbol := next(symbols, None)) != closer:
        if symbol is None or symbol in _CLOSERS.values():
            raise GrammarError(f"unbalanced brackets in {source!r}")
        if symbol == "|":
            phrases.append([])
        elif symbol in _CLOSERS:
            phrases[-1].append(_parse_choice(symbols, closer=_CLOSERS[symbol], source=source))
        else:
            phrases[-1].append(symbol)
    choices = tuple(tuple(phrase) for phrase in phrases if phrase)
    return _Choice((*choices, ()) if closer == "]" else choices)
