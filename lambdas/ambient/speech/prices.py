"""Reads amounts of money, and says of each whether it is a total."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from ambient.speech.findings import Amount, PriceKind, Topic
from ambient.speech.marking import MONEY, Marked
from ambient.speech.values import CURRENCIES_OF_A_SIGN, Money
from ambient.speech.vocabulary import NUMBER, Around, Vocabulary

_SIGNS = {sign: currencies[0] for sign, currencies in CURRENCIES_OF_A_SIGN.items()}
_DIGITS = re.compile(r"(\d+|\d{1,3}(?:([.,])\d{3})(?:\2\d{3})*)(?:[.,](\d{1,2}))?")
# A recogniser writes "one eighty-seven forty-three" as 18743, and "one thirteen" as 1.13.
_MISWRITTEN = re.compile(r"\d{3}(?!00\b)\d{2,}|\d\.\d\d|\d+\.\d")
# "Fifteen fifty" is written 1550 whichever was meant. It is taken only when a total was asked for.
_TWO_PAIRS = re.compile(r"\d\d(?!00)\d\d")
# "2-15" is "two fifteen" misheard. No trade quotes a range as wide as that.
_WIDEST_RANGE = 5
_LARGEST_CENTS = 10**11


@dataclass(frozen=True)
class Price:
    start: int
    end: int
    cents: int | None
    """None when it could be either of two amounts."""
    currency: str
    kind: PriceKind | None = None
    withdrawn: bool = False


class PriceReader:
    def __init__(self, marked: Marked, vocabulary: Vocabulary, currency: str) -> None:
        self._marked, self._words, self._currency = marked, vocabulary.prices, currency
        self._correction = vocabulary.correction
        self.found: list[Price] = []
        self.doubts: set[Topic] = set()

    def read_named(self) -> None:
        """Amounts that have a currency."""
        words = self._words
        names = "|".join(words.currencies.values())
        change = rf"(?: (?:{words.and_cents}) | )(?P<change>\d\d?)(?: (?:{words.cents})|(?= [.,?]))"
        for pattern in (
            f"{words.number} (?P<name>{names})(?:{change})?",
            rf"(?<!\d )(?P<name>[$€£]) {words.number}(?: (?:{names}))?",
            rf"{words.number} (?P<name>[$€£])(?! \d)",
            f"(?P<name>[$€£]) {words.number}",
        ):
            self._keep([self._named(match) for match in self._marked.find(pattern)])
        self._keep(
            [
                Price(*match.span(), int(match[1]), self._currency)
                for match in self._marked.find(rf"(\d\d?) (?:{words.cents})")
            ]
        )

    def read_bare(self, expecting: Topic | None) -> None:
        """Numbers that only their neighbours show to be prices. Times are struck out by now."""
        matches = list(self._marked.find(self._words.number))
        self._keep(
            [
                Price(*match.span(), self._bare_cents(match, expecting), self._currency)
                for match in matches
                if self._is_price(match, expecting)
            ]
        )
        self._keep(list(self._range_ends()))

    def amounts(self) -> tuple[Amount, ...]:
        prices = [self._classify(price) for price in sorted(self.found, key=lambda p: p.start)]
        for at, (one, other) in enumerate(pairwise(prices)):
            if self._marked.is_range(one, other, self._words.range, self._words.between):
                self._check_range(one, other)
                prices[at] = replace(prices[at], kind=PriceKind.RANGE)
                prices[at + 1] = replace(other, kind=PriceKind.RANGE)
            elif self._is_replaced(one, other):
                prices[at] = replace(prices[at], withdrawn=True)
        if any(price.cents is None and not price.withdrawn for price in prices):
            self.doubts.add(Topic.PRICE)
        return tuple(
            Amount(
                money=Money(cents=price.cents, currency=price.currency),
                kind=price.kind or PriceKind.TOTAL,
                withdrawn=price.withdrawn,
            )
            for price in prices
            if price.cents is not None
        )

    def _keep(self, prices: list[Price]) -> None:
        self.found += prices
        self._marked.strike([(price.start, price.end) for price in prices], MONEY)

    def _named(self, match: re.Match[str]) -> Price:
        cents = cents_of(match)
        if cents is not None and (change := match.groupdict().get("change")):
            cents += int(change)
        # "Six $149" is what a recogniser makes of "six one forty-nine", or of "that's $149".
        if self._marked.follows(match.start(), r"\d{1,2}") and match[0][0] in _SIGNS:
            cents = None
        return Price(*match.span(), cents, self._currency_of(match["name"]))

    def _currency_of(self, name: str) -> str:
        named = (
            code for code, words in self._words.currencies.items() if re.fullmatch(words, name)
        )
        code = _SIGNS.get(name) or next(named)
        is_own = code == "USD" and self._currency in CURRENCIES_OF_A_SIGN["$"]
        return self._currency if is_own and (name == "$" or self._currency != "MXN") else code

    def _bare_cents(self, match: re.Match[str], expecting: Topic | None) -> int | None:
        is_run_on = self._marked.precedes(match.end(), NUMBER)
        is_unclear = _MISWRITTEN.fullmatch(match[0]) or (
            _TWO_PAIRS.fullmatch(match[0]) and expecting is not Topic.PRICE
        )
        return None if is_run_on or is_unclear else cents_of(match)

    def _is_price(self, match: re.Match[str], expecting: Topic | None) -> bool:
        marked, words, (start, end) = self._marked, self._words, match.span()
        if match[0] == "1":  # "another one", "the other one"
            return False
        if match.groupdict().get("thousands") or marked.precedes(end, words.sure.after):
            return not marked.follows(start, r"\d\S*|-")
        if not marked.precedes(end, words.ends_phrase):
            return False
        if marked.follows(start, words.sure.before):
            return True
        if not marked.follows(start, f"{words.likely}|{words.either}"):
            return False
        is_small = len(match[0]) == 1 and not marked.precedes(end, "-")
        return expecting is Topic.PRICE or not is_small

    def _range_ends(self) -> Iterator[Price]:
        """The bare end of a range whose other end was read: "150 to 200 dollars"."""
        marked, words = self._marked, self._words
        for match in marked.find(words.number):
            start, end = match.span()
            if (
                marked.precedes(end, f"(?:{words.range}) ¤+")
                or marked.follows(start, f"¤+ (?:{words.range})")
                or marked.follows(start, f"(?:{words.between.before}) ¤+ (?:{words.between.after})")
                or (
                    marked.follows(start, words.between.before)
                    and marked.precedes(end, f"(?:{words.between.after}) ¤+")
                )
            ):
                yield Price(start, end, cents_of(match), self._currency)

    def _is_replaced(self, one: Price, other: Price) -> bool:
        return not other.withdrawn and (
            self._marked.holds(one.end, other.start, self._correction)
            or self._marked.follows(one.start, self._words.former)
        )

    def _check_range(self, low: Price, high: Price) -> None:
        if low.cents and high.cents and not low.cents < high.cents <= low.cents * _WIDEST_RANGE:
            self.doubts.add(Topic.PRICE)

    def _classify(self, price: Price) -> Price:
        def fits(around: Around) -> bool:
            return self._marked.follows(price.start, around.before) or self._marked.precedes(
                price.end, around.after
            )

        kind = next((kind for kind, around in self._words.kinds.items() if fits(around)), None)
        return replace(price, kind=kind, withdrawn=fits(self._words.withdrawn))


def cents_of(match: re.Match[str]) -> int | None:
    """The value of a match of `PriceWords.number`, or None if it has two readings."""
    parts = match.groupdict()
    digits = _DIGITS.fullmatch(parts["whole"])
    if digits is None:
        return None
    whole, fraction = int(re.sub(r"\D", "", digits[1])), digits[3] or parts.get("fraction") or ""
    cents = whole * 100 + int(fraction.ljust(2, "0"))
    share = 25 if parts.get("quarter") else 50 if parts.get("half") else 0
    if parts.get("thousands"):
        cents = (cents + share) * 1000
    elif share:
        cents = (whole * 100 if whole < 10 else whole) * 100 + share * 100
    elif parts.get("tail"):
        return None if fraction else _short_form(whole, int(parts["tail"]), parts.get("pennies"))
    return cents if cents < _LARGEST_CENTS else None


def _short_form(head: int, tail: int, pennies: str | None) -> int | None:
    """Reads "one sixty" as 160 and "fifty-nine fifty" as 59.50. "Eleven fifty" may be either."""
    if head < 10 or (pennies and head < 100):
        return (head * 100 + tail) * 100 + int(pennies or 0)
    return None if head <= 25 or pennies else head * 100 + tail
