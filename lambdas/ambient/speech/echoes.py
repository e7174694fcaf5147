"""Finds exact echoes of the terms in a reply, and puts a marker in place of each.

Nothing is read from the reply and then compared. Each language spells out the ways of saying these
very terms, so a figure that differs, or that might, is left behind as an unknown word.
"""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from functools import cached_property, lru_cache
from itertools import pairwise

from ambient.speech.grammar import PAUSES, Grammar, Match, words_in
from ambient.speech.languages import part
from ambient.speech.utterance import words_with_digits
from ambient.speech.values import Money, When

TOTAL, DAY, TIME, SERVICE = "@total", "@day", "@time", "@service"
MENTION = "@mention"
"""The name, or one word of the service: no objection, but too little to count as agreement."""
BUSINESS = "@business"
ECHOES = frozenset({TOTAL, DAY, TIME, SERVICE})

_MINUTES_IN_AN_HOUR = 60
# Calls in progress that one warm function may serve, each with its own terms.
_KEPT_TERMS = 32


def mark_echoes(
    words: Sequence[str],
    *,
    language: str,
    total: Money | None,
    when: When,
    today: date,
    service: str,
    business: str,
) -> list[str]:
    """The words, with the longest echo at each place replaced by its marker."""
    named, own_name = _name(service, language), _name(business, language)
    figures = _figures(language, total, when, today, _party_size(named, language))
    longest: dict[int, Match[str]] = {}
    names = (
        Match(BUSINESS, at, at + len(run))
        for at in range(len(words))
        if (run := _shared_start(words[at : at + len(own_name)], own_name))
    )
    for match in (*names, *_service_echoes(words, named, language), *figures.find(words)):
        is_longer = match.start not in longest or match.end >= longest[match.start].end
        if is_longer and not _may_be_minutes(match, words):
            longest[match.start] = match

    marked, at = [], 0
    while at < len(words):
        marker, _, at = longest.get(at, (words[at], at, at + 1))
        marked.append(marker)
    return marked


def _name(text: str, language: str) -> list[str]:
    return [w for w in words_with_digits(text, language) if w not in PAUSES] if text else []


class _Figures:
    """A grammar with no wildcards. Most replies share no word with it, and need not compile it."""

    def __init__(self, phrases: dict[str, str], rules: dict[str, str]) -> None:
        self._phrases, self._rules = phrases, rules
        self._words = words_in(*phrases.values(), *rules.values())

    @cached_property
    def _grammar(self) -> Grammar[str]:
        return Grammar(self._phrases, self._rules)

    def find(self, words: Sequence[str]) -> Iterable[Match[str]]:
        return () if self._words.isdisjoint(words) else self._grammar.find(words)


@lru_cache(maxsize=_KEPT_TERMS)
def _figures(
    language: str, total: Money | None, when: When, today: date, party: str | None
) -> _Figures:
    say = part(language, "echoes")
    phrases = {
        TOTAL: say.total(total) if total else "",
        DAY: say.day(when, today),
        TIME: say.hours(when.start, when.end) if when.start else "",
        SERVICE: say.PARTY if party else "",
    }
    return _Figures(phrases, {"size": party or ""})


def _may_be_minutes(match: Match[str], words: Sequence[str]) -> bool:
    """Whether a total of 30 is only the end of "at ten thirty"."""
    before, first = words[match.start - 1], words[match.start]
    is_short = match.end == match.start + 1 and first.isdecimal() and len(first) <= 2
    return is_short and before.isdecimal() and int(first) < _MINUTES_IN_AN_HOUR


def _party_size(service: Sequence[str], language: str) -> str | None:
    leads = part(language, "echoes").BEFORE_PARTY_SIZE
    return next(
        (word for lead, word in pairwise(service) if lead in leads and word.isdecimal()), None
    )


def _service_echoes(
    words: Sequence[str], service: Sequence[str], language: str
) -> Iterator[Match[str]]:
    """Each run of the service's own words, in their order, that says something about it."""
    vocabulary = part(language, "echoes")
    small, turning = vocabulary.SMALL_WORDS, vocabulary.TURNING_WORDS
    for start, first in enumerate(words):
        for offset in (at for at, word in enumerate(service) if word == first):
            run = _shared_start(words[start : start + len(service)], service[offset:])
            while run and run[-1] in small:
                run.pop()
            telling = [word for word in run if word not in small]
            if not telling or (len(run) == 1 and first[0].isdigit()):
                continue
            # "The sink" is not "the sink and the toilet", nor "not draining" a yes to anything.
            turns = [at for at, word in enumerate(service) if word in turning]
            if turns and not (offset < turns[0] and turns[-1] < offset + len(run) - 1):
                if run == [service[-1]] and first not in turning:
                    yield Match(MENTION, start, start + 1)
                continue
            yield Match(SERVICE if len(telling) > 1 else MENTION, start, start + len(run))


def _shared_start(one: Sequence[str], other: Sequence[str]) -> list[str]:
    shared = []
    for word, same in zip(one, other, strict=False):
        if word != same:
            break
        shared.append(word)
    return shared
