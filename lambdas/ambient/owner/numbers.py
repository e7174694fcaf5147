"""Phone numbers as the owner says, types and hears them."""

import re

import phonenumbers
from phonenumbers import PhoneNumberFormat

from ambient.services.numbers import is_ordinary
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


def read_number(text: str, country: str) -> str | None:
    """A whole number that Ambient may dial, in E.164."""
    try:
        parsed = phonenumbers.parse(read_digits(text) or "", country)
    except phonenumbers.NumberParseException:
        return None
    number = phonenumbers.format_number(parsed, PhoneNumberFormat.E164)
    return number if is_ordinary(number, country) else None


def written(number: str) -> str:
    try:
        return phonenumbers.format_number(phonenumbers.parse(number), PhoneNumberFormat.NATIONAL)
    except phonenumbers.NumberParseException:
        return number


def spoken(number: str) -> str:
    return ", ".join(" ".join(group) for group in re.findall(r"\d+", written(number)))
