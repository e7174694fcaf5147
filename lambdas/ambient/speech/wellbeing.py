"""Reads how a frail person is, on a check-in call.

People play down what they feel, and a missed sign costs more than a needless call to the family.
So a hedged yes is a yes, and an answer is fine only when every word of it is known to say so.
"""

from collections.abc import Sequence
from enum import Enum, StrEnum, auto
from functools import cache
from typing import Any

from ambient.speech.grammar import PAUSES, Grammar, Match
from ambient.speech.languages import part
from ambient.speech.utterance import words_of


class Flag(StrEnum):
    DIZZY = auto()
    CONFUSED = auto()
    BREATHING = auto()
    NOT_SWEATING = auto()
    CHEST_PAIN = auto()
    FALL = auto()
    STROKE = auto()
    NEEDS_HELP = auto()  # asks for help, is very unwell, or has no water


class Reading(StrEnum):
    FINE = auto()
    WORRYING = auto()
    UNCLEAR = auto()


class Reply(Enum):
    """What a phrase does in an answer."""

    YES = auto()  # yes; a little; not much
    NO = auto()
    WELL = auto()  # I'm fine
    SWEATS = auto()  # I'm sweating buckets
    NEEDS_NOTHING = auto()
    COURTESY = auto()


class Denial(Enum):
    BEFORE = auto()  # not [dizzy]
    AFTER = auto()  # [schwindelig] ist mir nicht
    VOID = auto()  # the "fall" of "fall asleep"


def read_flags(text: str, *, language: str) -> frozenset[Flag]:
    """The red flags that a line volunteers, less those that it denies."""
    return frozenset(match.label for match in _symptoms(words_of(text), language)[0])


def read_answer(text: str, *, about: Flag, language: str) -> Reading:
    """Reads the reply to a question that is worded so that yes is the worrying answer.

    Any red flag makes it worrying, whichever was asked about.
    """
    words = words_of(text)
    admitted, denied = _symptoms(words, language)
    replies = _replies(words, language)
    if about is not Flag.NOT_SWEATING:
        replies = [reply for reply in replies if reply.label is not Reply.SWEATS]
    said = {reply.label for reply in replies}
    is_well = not said.isdisjoint({Reply.WELL, Reply.SWEATS})
    is_denied = Reply.NO in said or any(match.label is about for match in denied)
    if admitted:
        return Reading.WORRYING
    if Reply.YES in said:
        # "Yes, I'm sweating plenty" may answer some other question than the one asked.
        return Reading.UNCLEAR if _contradicts_itself(words, replies) else Reading.WORRYING
    is_known = _covers(words, [*replies, *denied])
    return Reading.FINE if is_known and (is_well or is_denied) else Reading.UNCLEAR


def needs_nothing(text: str, *, language: str) -> bool:
    """Whether the reply to "Is there anything you need?" is a no and nothing more."""
    words = words_of(text)
    replies = [reply for reply in _replies(words, language) if reply.label is not Reply.YES]
    content = {Reply.NO, Reply.WELL, Reply.NEEDS_NOTHING}
    return _covers(words, replies) and any(reply.label in content for reply in replies)


def _contradicts_itself(words: Sequence[str], replies: Sequence[Match[Reply]]) -> bool:
    is_plain_yes = all(
        r.end - r.start <= 2 and r.start == 0 for r in replies if r.label is Reply.YES
    )
    return is_plain_yes and "?" not in words and any(r.label is Reply.SWEATS for r in replies)


def _replies(words: Sequence[str], language: str) -> list[Match[Reply]]:
    """The phrases of an answer. One that lies inside a longer one of another kind is dropped."""
    found = list(_grammar(language, "REPLIES").find(words))
    spans = {match: _places(match, words) for match in found}
    over: dict[int, list[Match[Reply]]] = {}
    for match, places in spans.items():
        for at in places:
            over.setdefault(at, []).append(match)
    return [
        match
        for match, places in spans.items()
        if not any(o.label is not match.label and places < spans[o] for o in over[min(places)])
    ]


def _symptoms(words: Sequence[str], language: str) -> tuple[list[Match[Flag]], list[Match[Flag]]]:
    """Those admitted, and those denied. A denied one takes in the words that deny it."""
    denials = list(_grammar(language, "DENIALS").find(words))
    void = {at for d in denials if d.label is Denial.VOID for at in _places(d, words)}
    before = {d.end: d.start for d in reversed(denials) if d.label is Denial.BEFORE}
    after = {d.start: d.end for d in denials if d.label is Denial.AFTER}
    links = part(language, "wellbeing").LINKS.split()
    admitted, denied = [], []
    for match in _grammar(language, "SYMPTOMS").find(words):
        if not void.isdisjoint(_places(match, words)):
            continue
        if match.start in before or match.end in after:
            start = before.get(match.start, match.start)
            denied.append(Match(match.label, start, after.get(match.end, match.end)))
            if words[match.end : match.end + 1] and words[match.end] in links:
                before[match.end + 1] = start  # "Not dizzy or faint" denies both.
        else:
            admitted.append(match)
    unsaid = {(m.label, at) for m in denied for at in range(m.start, m.end)}
    return [match for match in admitted if (match.label, match.start) not in unsaid], denied


def _covers(words: Sequence[str], matches: Sequence[Match[Reply] | Match[Flag]]) -> bool:
    known = {at for match in matches for at in range(match.start, match.end)}
    return all(at in known or word in PAUSES - {"?"} for at, word in enumerate(words))


def _places(match: Match[Any], words: Sequence[str]) -> frozenset[int]:
    return frozenset(at for at in range(match.start, match.end) if words[at] not in PAUSES)


@cache
def _grammar(language: str, name: str) -> Grammar[Any]:
    words = part(language, "wellbeing")
    return Grammar(getattr(words, name), words.RULES)
