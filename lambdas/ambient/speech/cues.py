"""Finds what a business's line does: asks, agrees, refuses, puts the call on hold, and so on."""

from collections.abc import Sequence
from functools import cache

from ambient.speech.findings import Cue
from ambient.speech.grammar import Spotter, spot_together
from ambient.speech.languages import languages, part
from ambient.speech.utterance import words_of

_QUESTIONS = frozenset(cue for cue in Cue if cue.name.startswith("ASKS_")) | {Cue.REPEAT}


def read_cues(text: str, *, language: str) -> frozenset[Cue]:
    """Every cue in a line. Opt-outs and requests for secrets count in any language."""
    words = words_of(text)
    cues = conversation_cues(words, language)
    cues |= spot_together([_spotter(spoken, "alarms") for spoken in languages()], words)
    if Cue.OPT_OUT in cues:
        cues.discard(Cue.CALL_BACK)  # "Don't call us back" holds the words of "call us back".
    return frozenset(cues)


def conversation_cues(words: Sequence[str], language: str) -> set[Cue]:
    """The cues that steer a conversation, which are all but the alarms."""
    cues = _spotter(language, "cues").spot(words)
    if cues & _QUESTIONS:
        cues.add(Cue.QUESTION)
    return cues


@cache
def _spotter(language: str, name: str) -> Spotter[Cue]:
    words = part(language, name)
    return Spotter(words.PHRASES, words.EXCEPTIONS, words.RULES)
