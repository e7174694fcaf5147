"""The reply check: would this answer to a read-back book?

The check is a whitelist. The reply is cut into the fewest phrases that its language's grammar
knows, and it books only if no word is left over and one of the phrases agrees. So a way of saying
no that nobody thought of costs one more read-back, and never a wrong booking.

The lists of charges, conditions and hedges decide nothing. They name what was wrong, so that the
call can ask the right follow-up.
"""

from collections.abc import Sequence
from datetime import date, datetime
from enum import IntEnum, auto
from functools import cache, lru_cache, partial
from typing import NamedTuple

from ambient.speech.cues import conversation_cues
from ambient.speech.echoes import ECHOES, TOTAL, mark_echoes
from ambient.speech.findings import Cue, Objection, Verdict
from ambient.speech.grammar import PAUSES, Grammar, Spotter
from ambient.speech.languages import part
from ambient.speech.utterance import words_of, words_with_digits
from ambient.speech.values import Money, When

# Three times the longest natural yes. Anything longer is a speech, or a recording in a loop.
LONGEST_YES_WORDS = 120

_REASONS = {
    Objection.CHARGE: "adds a charge",
    Objection.RATE: "gives a rate, not a total",
    Objection.HOLD: "asks to wait",
    Objection.CONDITION: "adds a condition",
    Objection.NEGATION: "says no, or corrects something",
    Objection.QUESTION: "asks a question",
    Objection.HEDGE: "is not sure",
    Objection.OTHER_FIGURE: "names an amount, day or time that was not read back",
    Objection.UNKNOWN_WORDS: "has words that are not a plain yes",
    Objection.COURTESY_ONLY: "is polite, but does not say yes",
    Objection.EMPTY: "says nothing",
}
"""When several objections fit, the first one here is given."""

_OBJECTION_OF_CUE = {
    Cue.EXTRA_CHARGE: Objection.CHARGE,
    Cue.FEE: Objection.CHARGE,
    Cue.HOLD: Objection.HOLD,
    Cue.TRANSFER: Objection.HOLD,
    Cue.QUESTION: Objection.QUESTION,
}


class _Role(IntEnum):
    """What a phrase does in a reply. Words that can be read in two ways take the earlier role."""

    UNKNOWN = auto()
    LINK = auto()
    FILLER = auto()
    FAREWELL = auto()
    COURTESY = auto()
    OKAY = auto()
    ECHO = auto()
    YES = auto()


class _Phrase(NamedTuple):
    role: _Role
    words: Sequence[str]


def judge(
    text: str,
    *,
    language: str,
    total: Money | None,
    when: When,
    now: datetime,
    service: str = "",
    business: str = "",
) -> Verdict:
    """Judges a reply to a read-back of these terms. `now` is the household's local time."""
    return _judge(text, language, total, when, now.date(), service, business)


# A reply is judged when it is heard, again with each later one, and by the audit.
@lru_cache(maxsize=64)
def _judge(
    text: str,
    language: str,
    total: Money | None,
    when: When,
    today: date,
    service: str,
    business: str,
) -> Verdict:
    words = words_with_digits(text, language)
    mark = partial(mark_echoes, words, language=language, total=total, when=when, today=today)

    def verdict_on(marked: Sequence[str]) -> Verdict:
        phrases = _cut(marked, language)
        if "?" in marked or any(phrase.role is _Role.UNKNOWN for phrase in phrases):
            return _verdict(_diagnose(text, phrases, language))
        return _verdict(_weigh(marked, phrases, language))

    # Names are tried second, or "the right headlight" would spoil "that's right".
    plain = verdict_on(mark(service="", business=""))
    if plain.books or not (service or business):
        return plain
    with_names = verdict_on(mark(service=service, business=business))
    return with_names if with_names.is_harmless else plain


def _verdict(objection: Objection | None) -> Verdict:
    reason = _REASONS[objection] if objection else "is a clean yes"
    return Verdict(objection=objection, reason=reason)


def _cut(words: Sequence[str], language: str) -> list[_Phrase]:
    """The reading with the fewest unknown words, and then the fewest phrases."""
    steps = [[(at + 1, _Role.UNKNOWN)] for at in range(len(words))]
    for role, start, end in _agreement(language).find(words):
        steps[start].append((end, role))

    # From each word on: the unknown words, the phrases, and the first phrase's role and end.
    best = [(0, 0, _Role.UNKNOWN, len(words))] * (len(words) + 1)
    for at in reversed(range(len(words))):
        is_word = words[at] not in PAUSES
        best[at] = min(
            (best[end][0] + (is_word and role is _Role.UNKNOWN), best[end][1] + is_word, role, end)
            for end, role in steps[at]
        )

    phrases, at = [], 0
    while at < len(words):
        _, _, role, end = best[at]
        if role is not _Role.UNKNOWN or words[at] not in PAUSES:
            phrases.append(_Phrase(role, words[at:end]))
        at = end
    return phrases


def _weigh(words: Sequence[str], phrases: list[_Phrase], language: str) -> Objection | None:
    """The objection, if any, to a reply whose every word is understood."""
    roles = {phrase.role for phrase in phrases}
    if not roles:
        return Objection.EMPTY
    if len(words) > LONGEST_YES_WORDS:
        return Objection.UNKNOWN_WORDS
    if words.count(TOTAL) > 1:
        return Objection.OTHER_FIGURE  # "160 for the sink and 160 for Tuesday" is 320.
    if traps := _traps(language).spot(words):
        return _first(traps)
    if _ends_on_a_tag(phrases, language):
        return Objection.QUESTION
    if _trails_off(phrases):
        return Objection.HEDGE
    if roles & {_Role.YES, _Role.ECHO} or (_Role.OKAY in roles and _Role.FAREWELL not in roles):
        return None
    return Objection.COURTESY_ONLY


def _ends_on_a_tag(phrases: list[_Phrase], language: str) -> bool:
    """Whether this may be "Tuesday at ten, right?" from a recogniser that drops question marks."""
    *before, last = phrases
    return (
        " ".join(last.words) in part(language, "agreement").TAGS
        and any(not ECHOES.isdisjoint(phrase.words) for phrase in before[-2:])
        and all(phrase.role is not _Role.YES for phrase in before)
    )


def _trails_off(phrases: list[_Phrase]) -> bool:
    """Whether more words were on their way: "Yes, and", "Okay, um"."""
    if all(phrase.role is _Role.FILLER for phrase in phrases):
        return False
    return phrases[-1].role in (_Role.LINK, _Role.FILLER)


def _diagnose(text: str, phrases: list[_Phrase], language: str) -> Objection:
    # Understood phrases are blanked, so that the "no" of "no problem" is not taken for a refusal.
    rest = [
        word if phrase.role is _Role.UNKNOWN else "." for phrase in phrases for word in phrase.words
    ]
    cues = conversation_cues(words_of(text), language)
    found = _objections(language).spot(rest)
    found |= {_OBJECTION_OF_CUE[cue] for cue in cues & _OBJECTION_OF_CUE.keys()}
    if any(word[0].isdigit() for word in rest):
        found.add(Objection.OTHER_FIGURE)
    return _first(found | {Objection.UNKNOWN_WORDS})


def _first(objections: set[Objection]) -> Objection:
    return next(objection for objection in _REASONS if objection in objections)


@cache
def _agreement(language: str) -> Grammar[_Role]:
    words = part(language, "agreement")
    roles = (role for role in _Role if role is not _Role.UNKNOWN)
    return Grammar({role: getattr(words, role.name) for role in roles}, words.RULES)


@cache
def _traps(language: str) -> Spotter[Objection]:
    return Spotter(part(language, "objections").TRAPS, {}, {})


@cache
def _objections(language: str) -> Spotter[Objection]:
    words = part(language, "objections")
    return Spotter(words.PHRASES, words.EXCEPTIONS, {})
