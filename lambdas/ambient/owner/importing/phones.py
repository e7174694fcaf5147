"""Picks the number to dial from those of a card or a row, however each was written."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from decimal import Decimal

from ambient.owner.importing.entry import Number, folded, tidy
from ambient.services.numbers import country_of, e164

_NO_VOICE = re.compile(r"fax|pager|telex|\btty\b|buscapersonas")
_BEST_FIRST = tuple(
    re.compile(words)
    for words in (
        r"\bpref\b(?! (?:[2-9]|\d\d))|primary|principal|haupt",
        r"main|work|business|office|company|trabajo|geschaft|firma|buro",
        r"^(?!.*(?:assist|asistente|\bcar\b|auto|radio))",
        r"",
    )
)
_SCIENTIFIC = re.compile(r"\+?(\d(?:[.,]\d+)?)E\+?(\d\d?)", re.IGNORECASE)
_AS_AN_AMOUNT = re.compile(r"(\d{7,}|\d{1,3}(?:,\d{3}){2,}|\d{1,3}(?:\.\d{3}){2,})(?:[.,]00?)?")
_EXTENSION = re.compile(r"(?<=\d)\W*(?:x|ext\w*|dw|durchwahl)\W*\d+", re.IGNORECASE)
_SEVERAL = re.compile(r":::|[\n;,|]| (?:or|o|oder) ")
_DIGITS = re.compile(r"\(?\+?\(?\d[\d ()./\u2010-\u2015\u2212-]*")
# Other letters are a remark, which the library would turn into the digits of their keys.
_SPELLED = re.compile(r"\+?1?[ .-]?\(?\d{3}\)?[ .-]?(?:\d{3}-)?[A-Z][A-Z0-9-]{3,}")
_LONGEST_CELL = 300


def best_number(numbers: Sequence[Number], countries: Sequence[str]) -> str:
    """The one that is marked as preferred, or else a work number, or else the first."""
    voices = [n for n in numbers if n.written.strip() and not _NO_VOICE.search(folded(n.label))]
    faults = []
    for number in sorted(voices, key=_rank):
        for written in _candidates(number.written):
            try:
                return _dialable(written, countries)
            except ValueError as fault:
                faults.append(fault)
    raise faults[0] if faults else ValueError("there is no phone number")


def _rank(number: Number) -> int:
    return next(at for at, words in enumerate(_BEST_FIRST) if words.search(folded(number.label)))


def _candidates(cell: str) -> Iterator[str]:
    cell = unicodedata.normalize("NFKC", cell[:_LONGEST_CELL]).strip(" ='\"")
    if amount := _AS_AN_AMOUNT.fullmatch(cell):
        yield re.sub(r"\D", "", amount[1])
    elif _SCIENTIFIC.fullmatch(cell):
        yield cell
    else:
        for part in map(tidy, _SEVERAL.split(_EXTENSION.sub("", cell))):
            if _SPELLED.fullmatch(part):
                yield part
            elif not _NO_VOICE.search(folded(part)):
                for digits in _DIGITS.findall(part) or filter(None, [part]):
                    # A slash follows the area code in Germany, and parts two numbers elsewhere.
                    yield from (digits.strip(" ("), *digits.split("/"))


def _dialable(written: str, countries: Sequence[str]) -> str:
    if scientific := _SCIENTIFIC.fullmatch(written):
        digits = Decimal(f"{scientific[1].replace(',', '.')}E{scientific[2]}")
        if digits.as_tuple().exponent != 0:
            raise ValueError(
                f"a spreadsheet has rounded the number to {written}: format its column as text, "
                "and type it again"
            )
        written = str(digits)
    readings = [e164(written, countries[0])]
    if written.isdigit():
        # A spreadsheet drops the plus.
        readings.append(e164(f"+{written}", countries[0]))
    found = {number: country_of(number) for number in readings if number}
    allowed = [number for number, country in found.items() if country in countries]
    if len(allowed) > 1 and found[allowed[0]] != found[allowed[1]]:
        raise ValueError(f"{written} may be {' or '.join(allowed)}: write it with its country code")
    if allowed:
        return min(allowed, key=len)
    if country := found.get(readings[0] or ""):
        raise ValueError(f"{written!r} is in {country}, which is not in limits.countries")
    raise ValueError(f"{written!r} is not a full, ordinary phone number")
