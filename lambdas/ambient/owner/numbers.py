"""Phone numbers as the owner says, types and hears them."""

import re
from collections.abc import Sequence

from ambient.services.numbers import e164, is_ordinary, national
from ambient.speech.utterance import words_with_digits

_REPEATS = {"double": 2, "triple": 3}


def read_digits(text: str) -> str | None:
    """The digits of a text that holds nothing else, with any leading plus."""
    text = re.sub(r"^\W*(?:it'?s|it is|the (?:number|code) is|my number is)\s", "", text.lower())
    text = re.sub(r"\b(?:oh|o)\b", "zero", text.replace("plus", "+"))
    joined = " ".join(words_with_digits(text, "en")[1:-1])
    joined = re.sub(r"(double|triple) (\d)", lambda found: found[2] * _REPEATS[found[1]], joined)
    digits = re.sub(r"[ ().,-]", "", joined)
    return digits if re.fullmatch(r"\+?[0-9]+", digits) else None


def read_number(text: str, countries: Sequence[str]) -> str | None:
    """A whole number that Ambient may dial, in E.164. The first country is the household's."""
    number = e164(read_digits(text) or "", countries[0])
    return number if number and is_ordinary(number, countries) else None


def spoken(number: str) -> str:
    return ", ".join(" ".join(group) for group in re.findall(r"\d+", national(number)))
