"""Finds the contact with whose name a request begins."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from functools import lru_cache

from ambient.services.household import Contact
from ambient.speech.utterance import words_with_digits

# Alexa hears "Joe's Plumbing" as "joes plumbin". It never hears it as "Moe's Heating".
_NEAR = 0.92
_LONGEST_NAME_WORDS = 12
_STEM_LETTERS = 5
_ANY_BUSINESS = re.compile(
    r"an?|the|my|our|it|that|thi|for|to|of|at|on|with|and|book|fix|local|good|cheap"
    r"|appointment|booking|reservation|visit"
)
_AFTER_A_NAME = frozenset(
    {"to", "for", "about", "and", "under", "on", "because", "if", "whether", "what", "when", "how"}
)


def take_contact(text: str, contacts: Sequence[Contact]) -> tuple[list[Contact], str]:
    """The contacts that fit best, and the rest of the request.

    With no fit, the second value is instead the words that were taken for the name.
    """
    words = text.split()
    name_length = _name_length(words)
    fits = [
        (fit, length, contact)
        for length in range(1, min(len(words), _LONGEST_NAME_WORDS) + 1)
        if (said := _key(" ".join(words[:length])))
        for contact in contacts
        for name in (contact.name, *contact.aliases)
        if (fit := _fit(said, name, ends_name=length == name_length))
    ]
    if not fits:
        return [], " ".join(words[:name_length]).strip(",.")
    best, length, _ = max(fits, key=lambda each: each[0])
    found = dict.fromkeys(contact for fit, _, contact in fits if fit == best)
    return list(found), " ".join(words[length:])


def kin(words: str, others: str, letters: int = _STEM_LETTERS) -> bool:
    """Whether two texts have a word that begins alike, as "plumber" and "Plumbing" do."""

    def stems(text: str) -> set[str]:
        said = (word.removesuffix("s") for word in words_with_digits(text, "en")[1:-1])
        return {
            word[:letters] for word in said if word.isalpha() and not _ANY_BUSINESS.fullmatch(word)
        }

    return bool(stems(words) & stems(others))


def _name_length(words: Sequence[str]) -> int:
    ends = (
        at + 1
        for at, word in enumerate(words[:-1])
        if word.endswith(",") or words[at + 1].lower() in _AFTER_A_NAME
    )
    return next(ends, len(words))


def _fit(said: str, name: str, *, ends_name: bool) -> int:
    """The letters that agree, less those that differ. The start of a name is the weakest fit."""
    whole, *starts = _keys(name)
    matcher = SequenceMatcher(None, said, whole)
    if matcher.ratio() >= _NEAR:
        same = sum(block.size for block in matcher.get_matching_blocks())
        return 1 + same - (len(said) - same) - (len(whole) - same)
    return int(ends_name and said in starts)


@lru_cache(maxsize=1024)
def _keys(name: str) -> list[str]:
    words = name.split()
    return [_key(" ".join(words[:length])) for length in range(len(words), 0, -1)]


def _key(name: str) -> str:
    """Letters and digits alone, so that spacing, accents and "&" make no difference."""
    words = words_with_digits(name.replace("&", " and "), "en")[1:-1]
    key = " ".join(word for word in words if word.isalnum())
    return re.sub(r"^(?:the|my|our) ", "", key).replace("doctor ", "dr ").replace(" ", "")
