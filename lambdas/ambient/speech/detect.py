"""Tells which language a business is speaking.

A switch costs a new disclosure and a different recogniser, so it needs clear evidence: a statement
about language, a greeting that only one language has, or several of its everyday words.
"""

from enum import Enum, auto
from functools import cache

from ambient.speech.grammar import Grammar
from ambient.speech.languages import check_language, languages, part
from ambient.speech.utterance import words_of

# One foreign word is as often a name or a borrowing ("Los Gatos", "gracias") as a language.
CLEAR_LEAD = 2


class _Sign(Enum):
    WORD = auto()
    PHRASE = auto()
    REQUEST = auto()
    REFUSAL = auto()


_WEIGHTS = {_Sign.WORD: 1, _Sign.PHRASE: CLEAR_LEAD}


def detect_language(text: str, *, current: str) -> str:
    """The language to go on in: `current`, unless the evidence for another is clear."""
    check_language(current)
    words = words_of(text)
    # Each different sign counts once, so that a repeated name does not add up.
    found = {(*m.label, tuple(words[m.start : m.end])) for m in _signs().find(words)}
    refused = _named(found, _Sign.REFUSAL)
    if wanted := _named(found, _Sign.REQUEST) - refused:
        return current if current in wanted else min(wanted)
    scores = dict.fromkeys(languages(), 0)
    for language, sign, _ in found:
        scores[language] += _WEIGHTS.get(sign, 0)
    best = max(scores, key=lambda language: scores[language])
    rival = max((score for language, score in scores.items() if language != best), default=0)
    is_clear = scores[best] >= rival + CLEAR_LEAD and scores[best] >= 2 * rival
    return best if is_clear and best not in refused else current


def _named(found: set[tuple[str, _Sign, tuple[str, ...]]], wanted: _Sign) -> set[str]:
    """The languages that the words ask for, or rule out, by name."""
    return {language for language, sign, _ in found if sign is wanted}


@cache
def _signs() -> Grammar[tuple[str, _Sign]]:
    return Grammar.any_of([_signs_of(language) for language in languages()])


def _signs_of(language: str) -> Grammar[tuple[str, _Sign]]:
    own = part(language, "markers")
    everyones = [part(other, "markers") for other in languages()]
    phrases = {
        _Sign.WORD: own.WORDS,
        _Sign.PHRASE: own.PHRASES,
        _Sign.REQUEST: " | ".join(markers.REQUESTS for markers in everyones),
        _Sign.REFUSAL: " | ".join(markers.REFUSALS for markers in everyones),
    }
    labelled = {(language, sign): source for sign, source in phrases.items()}
    return Grammar(labelled, {"language": own.NAMES})
