"""What a brain's own words may not do."""

import re
from collections.abc import Collection

from ambient.call.brief import LONGEST_JOB
from ambient.speech.claims import find_claim
from ambient.speech.cues import read_cues
from ambient.speech.findings import Claim, Cue
from ambient.speech.languages import OWNER_LANGUAGE, languages
from ambient.speech.secrets import holds_secret
from ambient.speech.utterance import words_with_digits

PLACEHOLDER = re.compile(r"\{(\w*)\}")
# About twenty seconds of speech.
_LONGEST_TEXT = 300
# The brain knows no phone, card or account number, so a run of digits this long is made up.
_LONG_NUMBER = re.compile(r"(?:\d[ ,.-]*){5}")

_REASONS = {
    Claim.MONEY: "it names money",
    Claim.ACCEPTANCE: "it accepts terms",
    Claim.BOOKING: "it announces a booking",
    Claim.BEING_HUMAN: "it claims to be a person",
}


def fault_in(text: str, language: str, facts: Collection[str]) -> str | None:
    """Why the text may not be spoken, or None."""
    if len(text) > _LONGEST_TEXT:
        return "it is too long"
    plain = PLACEHOLDER.sub(lambda found: "them" if found[1] in facts else found[0], text)
    if re.search(r"[{}<>]", plain):
        return "it holds markup, or a fact that may not be shared"
    if holds_secret(plain):
        return "it holds a secret"
    with_digits = " ".join(words_with_digits(plain, language)[1:-1])
    if claim := find_claim(plain, language=language) or find_claim(with_digits, language=language):
        return _REASONS[claim]
    return "it holds a long number" if has_long_number(plain, language) else None


def has_long_number(text: str, language: str) -> bool:
    return bool(_LONG_NUMBER.search(" ".join(words_with_digits(text, language))))


def fault_in_owners_words(words: str) -> str | None:
    """Money and agreement go through the owner's buttons, and a secret goes nowhere."""
    if Cue.SECRET_REQUEST in read_cues(words, language=OWNER_LANGUAGE):
        return "it may hold a secret"
    return fault_in(words, OWNER_LANGUAGE, ()) if words.strip() else "it is empty"


def fault_in_job(translation: str, language: str) -> str | None:
    """A translated job goes into fixed lines, so it is held to the rules for free text."""
    if language not in languages() or not 0 < len(translation) <= LONGEST_JOB:
        return "it is not a job in a known language"
    return fault_in(translation, language, ())
