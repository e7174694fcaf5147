"""Finds the signs that a line comes from a recording, or that a person has taken over from one."""

import re
from collections import Counter
from collections.abc import Sequence
from enum import StrEnum, auto
from functools import cache
from itertools import pairwise

from ambient.speech.dictation import dictation
from ambient.speech.grammar import PAUSES, Grammar, Spotter, spot_together
from ambient.speech.languages import check_language, languages, part
from ambient.speech.menus import read_options
from ambient.speech.utterance import words_of


class Sign(StrEnum):
    VOICEMAIL = auto()  # leave a message after the tone
    NO_MESSAGES = auto()  # the mailbox is full
    SCREENER = auto()  # say your name and why you're calling
    CHALLENGE = auto()  # prove that you're not a robocall
    QUEUE = auto()  # your call is important to us
    ANNOUNCEMENT = auto()  # our options have changed
    INVALID_CHOICE = auto()  # that is not a valid option
    ASKS_REASON = auto()  # in a few words, tell me why you're calling
    MUSIC = auto()  # la la la
    PERSON = auto()  # dispatch, this is Maria


# A person may pick up in the middle of these. The other recordings talk as a person does.
_INTERRUPTIBLE = frozenset({Sign.QUEUE, Sign.ANNOUNCEMENT, Sign.MUSIC})
_NOISE = re.compile(r"[♩♪♫♬🎵🎶]|[\[(<*][^\[(<*\])>]{0,20}(?:m[uú]si[ck]|singing|noise)", re.I)
# People say a thing twice. A chorus says it three times, and a single word four.
_CHORUS_REPEATS, _WORD_REPEATS = 3, 4


def read_signs(text: str, *, language: str) -> frozenset[Sign]:
    """Every sign in a line. They count in any language, since a contact's may be wrong."""
    check_language(language)
    words = words_of(text)
    signs = spot_together([_spotter(spoken) for spoken in languages()], words)
    if _NOISE.search(text) or (not signs and _is_chorus(words)):
        signs.add(Sign.MUSIC)
    if Sign.CHALLENGE in signs:
        signs.add(Sign.SCREENER)
    if Sign.SCREENER in signs:
        signs -= {Sign.ASKS_REASON, Sign.VOICEMAIL, Sign.QUEUE}
    if Sign.VOICEMAIL in signs:
        signs.discard(Sign.QUEUE)  # Greetings too say that your call is important.
    signs = _settle_mailbox(signs, text, words, language)
    if Sign.PERSON in signs and not _is_person(signs - {Sign.PERSON}, text, words, language):
        signs.discard(Sign.PERSON)
    return frozenset(signs)


def speaks_of_messages(text: str) -> bool:
    """Whether it invites a message or refuses one. People too say that they are away or closed."""
    words = words_of(text)
    return _finds("invites_message", words) or _finds("refuses_messages", words)


def warm_up(language: str) -> None:
    """Builds the grammars, some of which no single line would reach."""
    _spotter(language)
    for name in (
        "refuses_messages",
        "invites_message",
        "asks_for_number",
        "offers_help",
        "picks_up",
    ):
        _grammar(language, name)


def _settle_mailbox(signs: set[Sign], text: str, words: Sequence[str], language: str) -> set[Sign]:
    """Being away or closed says less than what the recording then offers."""
    if signs.isdisjoint({Sign.VOICEMAIL, Sign.NO_MESSAGES}):
        return signs
    if _finds("refuses_messages", words):
        return signs - {Sign.VOICEMAIL}
    is_invited = _finds("invites_message", words) or _finds("asks_for_number", words)
    if is_invited and Sign.VOICEMAIL in signs:
        return signs - {Sign.NO_MESSAGES}
    if read_options(text, language=language) or _finds("offers_help", words):
        return signs - {Sign.VOICEMAIL, Sign.NO_MESSAGES}
    return signs - {Sign.VOICEMAIL} if Sign.NO_MESSAGES in signs else signs


def _is_person(recordings: set[Sign], text: str, words: Sequence[str], language: str) -> bool:
    if not recordings <= _INTERRUPTIBLE or read_options(text, language=language):
        return False
    if not recordings:
        return True
    matches = (match for spoken in languages() for match in _spotter(spoken).phrases.find(words))
    last = max((match.end for match in matches if match.label in recordings), default=1)
    return _finds("picks_up", [".", *words[last - 1 :]])


def _is_chorus(words: Sequence[str]) -> bool:
    numbers, spoken = dictation(*languages()).numbers, _repeated_by_people()
    said = [word for word in words if word not in PAUSES and word.isalpha() and word not in numbers]
    if len(set(said)) * 2 > len(said):
        return False
    pairs = Counter(pairwise(said))
    return any(
        count >= (_WORD_REPEATS - 1 if first == second else _CHORUS_REPEATS)
        for (first, second), count in pairs.items()
        if not {first, second} <= spoken and len(first + second) > 2
    )


def _finds(name: str, words: Sequence[str]) -> bool:
    return any(any(_grammar(spoken, name).find(words)) for spoken in languages())


@cache
def _repeated_by_people() -> frozenset[str]:
    return frozenset(w for spoken in languages() for w in part(spoken, "machines").REPEATED.split())


@cache
def _grammar(language: str, name: str) -> Grammar[str]:
    words = part(language, "machines")
    return Grammar({name: words.RULES[name]}, words.RULES)


@cache
def _spotter(language: str) -> Spotter[Sign]:
    words = part(language, "machines")
    return Spotter(words.PHRASES, words.EXCEPTIONS, words.RULES)
