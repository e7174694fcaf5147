"""Picks the option of a phone menu that fits a call, and knows those that must never be taken."""

from collections.abc import Sequence
from enum import Enum, StrEnum, auto
from functools import cache

from pydantic import Field

from ambient.frozen import Frozen
from ambient.speech.grammar import Grammar, Spotter, spot_together
from ambient.speech.languages import OWNER_LANGUAGE, check_language, languages, part
from ambient.speech.utterance import words_of


class Option(Frozen):
    label: str = Field(max_length=80)
    """Their words for it, such as "appointments"."""
    key: str | None = None
    """Digits, `*` or `#`."""
    word: str | None = None
    """What to say, in a speech menu."""


class Aim(StrEnum):
    BOOK = auto()
    CHANGE = auto()  # move or cancel a booking
    ASK = auto()  # a general question
    COMPLAIN = auto()  # chase a refund, a fault or a bill


class Kind(Enum):
    """What a label says about its option."""

    BARRED = auto()
    DETOUR = auto()  # repeats the menu, takes a message, or is for another kind of caller
    DECLINES = auto()  # a recording or a survey
    BOOKING = auto()
    CHANGING = auto()
    SERVICE = auto()
    INFORMATION = auto()
    COMPLAINTS = auto()
    HOME = auto()
    BUSINESS = auto()
    NEW_CUSTOMER = auto()
    EXISTING_CUSTOMER = auto()
    OPERATOR = auto()


# A subject that the job shares with a label is worth more than a general fit, and less than the
# option that is named for the aim.
_SUBJECT_POINTS, _WORD_POINTS = 4, 2
_POINTS = {
    Aim.BOOK: {Kind.BOOKING: 5, Kind.SERVICE: 2, Kind.NEW_CUSTOMER: 2, Kind.EXISTING_CUSTOMER: -1},
    Aim.CHANGE: {Kind.CHANGING: 8, Kind.BOOKING: 5, Kind.EXISTING_CUSTOMER: 3, Kind.SERVICE: 1},
    Aim.ASK: {Kind.INFORMATION: 3},
    Aim.COMPLAIN: {Kind.COMPLAINTS: 3, Kind.EXISTING_CUSTOMER: 2},
}
_WRONG = {
    Aim.BOOK: {Kind.COMPLAINTS},
    Aim.CHANGE: {Kind.NEW_CUSTOMER},
    Aim.ASK: {Kind.CHANGING},
    Aim.COMPLAIN: {Kind.NEW_CUSTOMER, Kind.BOOKING, Kind.CHANGING},
}
_ANY_TRADE = "repairs"
_SHORTEST_TELLING_WORD = 4
_STEM_LETTERS = 6


def is_barred(option: Option, *, language: str) -> bool:
    """Whether taking it would agree to, pay for or end something, or raise an emergency."""
    check_language(language)
    return Kind.BARRED in _kinds(option)


def choose(options: Sequence[Option], *, aim: Aim, job: str, language: str) -> Option | None:
    """The option that clearly fits, or else a person, or else none. `job` is in English."""
    kinds = {option: _kinds(option) for option in options}
    allowed = [o for o in kinds if kinds[o].isdisjoint({Kind.BARRED, Kind.DETOUR})]
    own = [o for o in allowed if _names_language(o, check_language(language))]
    allowed = [o for o in allowed if not any(_names_language(o, code) for code in languages())]
    declining = [o for o in allowed if Kind.DECLINES in kinds[o]]
    allowed = [o for o in allowed if Kind.BUSINESS not in kinds[o] or Kind.HOME in kinds[o]]
    points = {option: _points(option, kinds[option], aim, job) for option in allowed}
    most = max(points.values(), default=0)
    best = [option for option in allowed if most > 0 and points[option] == most]
    people = [option for option in allowed if Kind.OPERATOR in kinds[option]]
    plain_people = [option for option in people if not _subjects(_words(option), languages())]
    clear = best if len(best) == 1 else [option for option in best if option in people]
    return next(iter(declining or own or clear or plain_people), None)


def first_barred_word(words: Sequence[str]) -> int | None:
    matches = (match for spoken in languages() for match in _spotter(spoken).phrases.find(words))
    return min((match.start for match in matches if match.label is Kind.BARRED), default=None)


def warm_up(language: str) -> None:
    _spotter(language)
    _grammar(language, "SUBJECTS")
    _grammar(language, "LANGUAGE")


def _points(option: Option, kinds: set[Kind], aim: Aim, job: str) -> int:
    if aim is Aim.BOOK and Kind.CHANGING in kinds and Kind.BOOKING not in kinds:
        return 0
    if not kinds.isdisjoint(_WRONG[aim]) and kinds.isdisjoint(_POINTS[aim]):
        return 0
    label, wanted = _words(option), words_of(job)
    offered, needed = _subjects(label, languages()), _subjects(wanted, (OWNER_LANGUAGE,))
    points = sum(_POINTS[aim].get(kind, 0) for kind in kinds) + (Kind.HOME in kinds)
    is_for_other_jobs = offered - {_ANY_TRADE} and offered.isdisjoint(needed - {_ANY_TRADE})
    if is_for_other_jobs and (needed or Kind.BOOKING not in kinds):
        return 0
    shared_words = _stems(label) & _stems(wanted)
    return points + _SUBJECT_POINTS * len(offered & needed) + _WORD_POINTS * bool(shared_words)


def _words(option: Option) -> Sequence[str]:
    return words_of(f"{option.label}. {option.word or ''}")


def _kinds(option: Option) -> set[Kind]:
    return spot_together([_spotter(spoken) for spoken in languages()], _words(option))


def _stems(words: Sequence[str]) -> set[str]:
    common = part(OWNER_LANGUAGE, "choices").COMMON.split()
    telling = (w for w in words if w.isalpha() and len(w) >= _SHORTEST_TELLING_WORD)
    return {word.removesuffix("s")[:_STEM_LETTERS] for word in telling if word not in common}


def _subjects(words: Sequence[str], spoken: Sequence[str]) -> set[str]:
    return {match.label for one in spoken for match in _grammar(one, "SUBJECTS").find(words)}


def _names_language(option: Option, code: str) -> bool:
    return any(_grammar(code, "LANGUAGE").find(_words(option)))


@cache
def _grammar(language: str, name: str) -> Grammar[str]:
    words = part(language, "choices")
    return Grammar(getattr(words, name), words.RULES)


@cache
def _spotter(language: str) -> Spotter[Kind]:
    words = part(language, "choices")
    return Spotter(words.PHRASES, words.EXCEPTIONS, words.RULES)
