"""A line of speech from which figures are struck out as they are read, each once."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Protocol

from ambient.speech.grammar import END, START
from ambient.speech.vocabulary import Around

# What a figure leaves behind. Patterns use these to see what stood beside them.
MONEY, TIME = "¤", "§"
# A figure takes its meaning from the few words beside it. The bound keeps reading linear.
_CONTEXT_CHARS = 60


class Span(Protocol):
    @property
    def start(self) -> int: ...
    @property
    def end(self) -> int: ...


class Marked:
    """The words joined by single spaces. A pattern matches whole words only."""

    def __init__(self, words: Sequence[str]) -> None:
        plain = ("." if word in (START, END, MONEY, TIME) else word for word in words)
        self.text = f" {' '.join(plain)} "

    def find(self, pattern: str) -> Iterator[re.Match[str]]:
        return _compile("(?<= )", pattern, "(?= )").finditer(self.text)

    def strike(self, spans: Sequence[tuple[int, int]], mark: str) -> None:
        """Positions stay as they were."""
        if not spans:
            return
        characters = list(self.text)
        for start, end in spans:
            characters[start:end] = mark * (end - start)
        self.text = "".join(characters)

    def follows(self, start: int, pattern: str) -> bool:
        """Whether the words just before `start` match."""
        before = self.text[max(0, start - _CONTEXT_CHARS) : start]
        return bool(_compile(" ", pattern, " $").search(before))

    def precedes(self, end: int, pattern: str) -> bool:
        """Whether the words just after `end` match."""
        return bool(_compile(" ", pattern, " ").match(self.text, end, end + _CONTEXT_CHARS))

    def is_range(self, first: Span, second: Span, to: str, between: Around) -> bool:
        """Whether two figures are joined as in "8 to 12", or as in "between 8 and 12"."""
        gap = self.text[first.end : second.start].strip()
        if re.fullmatch(to, gap):
            return True
        return bool(re.fullmatch(between.after, gap)) and self.follows(first.start, between.before)

    def holds(self, start: int, end: int, pattern: str) -> bool:
        """Whether any words between two figures match."""
        return bool(_compile(" ", pattern, " ").search(self.text, start, end))


@cache
def _compile(before: str, pattern: str, after: str) -> re.Pattern[str]:
    return re.compile(f"{before}(?:{pattern}){after}")
