"""Builds every grammar and pattern ahead of time, so that a call's first turn need not."""

from datetime import UTC, datetime
from functools import cache

from ambient.speech import cases, choices, machines, menus, receipts, replies, secrets, wellbeing
from ambient.speech.claims import find_claim
from ambient.speech.cues import read_cues
from ambient.speech.detect import detect_language
from ambient.speech.figures import read_figures
from ambient.speech.languages import languages
from ambient.speech.values import When

# It has an amount, a time, a bare number and a word that no language knows.
_TEXT = "$10 - $20, 10:30, 5 zzz 140"


@cache
def warm_up() -> None:
    now = datetime(2000, 1, 1, tzinfo=UTC)
    for language in languages():
        read_figures(_TEXT, language=language, now=now, currency="USD")
        read_cues(_TEXT, language=language)
        find_claim(_TEXT, language=language)
        detect_language(_TEXT, current=language)
        replies.judge(_TEXT, language=language, total=None, when=When(), now=now)
        machines.warm_up(language)
        choices.warm_up(language)
        menus.read_options(_TEXT, language=language)
        wellbeing.read_answer(_TEXT, about=wellbeing.Flag.DIZZY, language=language)
        cases.read_promised_day(_TEXT, language=language, now=now)
        cases.does_not_know(_TEXT, language=language)
        receipts.wants_text(_TEXT, language=language)
    secrets.mask(_TEXT)
