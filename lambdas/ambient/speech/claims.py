"""The guard on free text: finds what only a fixed line may say.

A false alarm costs one turn, and a miss puts words in the owner's mouth, so the phrases are broad.
"""

import unicodedata
from functools import cache

from ambient.speech.findings import Claim
from ambient.speech.grammar import Spotter
from ambient.speech.languages import check_language, languages, part
from ambient.speech.utterance import words_of

_GRAVEST_FIRST = (Claim.BEING_HUMAN, Claim.BOOKING, Claim.MONEY, Claim.ACCEPTANCE)


def find_claim(text: str, *, language: str) -> Claim | None:
    """The gravest claim in text meant to be said in `language`, whichever language it is in."""
    check_language(language)
    words = words_of(text)
    claims = {claim for spoken in languages() for claim in _spotter(spoken).spot(words)}
    if any(unicodedata.category(character) == "Sc" for character in text):
        claims.add(Claim.MONEY)
    return next((claim for claim in _GRAVEST_FIRST if claim in claims), None)


@cache
def _spotter(language: str) -> Spotter[Claim]:
    words = part(language, "claims")
    return Spotter(words.PHRASES, words.EXCEPTIONS, words.RULES)
