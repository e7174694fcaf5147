"""Compares what Ambient sent with what comes back: playback reports, and its own echo."""

import re

_LETTERS = re.compile(r"[^\W\d_]+")
# Fewer words than this, from the middle of a line, may well be the business's own.
_SHORTEST_ECHO = 3


def letters(text: str) -> list[str]:
    """Its words, less figures and signs, which a voice may write differently."""
    return _LETTERS.findall(text.casefold())


def is_tail(heard: str, said: str) -> bool:
    """Whether `heard` is just the last words of `said`."""
    words = _words(heard)
    return bool(words) and _words(said)[-len(words) :] == words


def is_excerpt(heard: str, said: str) -> bool:
    """Whether `heard` is a run of words from `said`, too long to be chance."""
    words = _words(heard)
    return len(words) >= _SHORTEST_ECHO and f" {' '.join(words)} " in f" {' '.join(_words(said))} "


def _words(text: str) -> list[str]:
    return re.findall(r"\w+|[^\w\s.,;:!?¿¡'\"-]", text.casefold())
