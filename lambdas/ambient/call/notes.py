"""What code has understood of the business's terms so far."""

from typing import Any

from pydantic import Field

from ambient.call.brief import Brief, PriceRule
from ambient.call.terms import Terms
from ambient.frozen import Frozen
from ambient.speech.findings import Topic
from ambient.speech.values import Money, When

# What has been asked for this often, and not given, is left open.
MOST_ASKS = 2


class Notes(Frozen):
    terms: Terms = Field(default_factory=Terms)
    changed: bool = False
    """Whether the terms have changed since Ambient last spoke."""
    totals: tuple[Money, ...] = ()
    """The totals in their latest word on the price. A brain may choose only among these."""
    slots: tuple[When, ...] = ()
    """Likewise for days and times."""
    price_said: str = ""
    """Their latest words on the price."""
    is_loose: bool = False
    """Whether those words are something other than one total."""
    suspended: Money | None = None
    """A total to which they then added something."""
    asked_for_total: bool = False
    offer: Money | None = None
    """The owner's offer, until the business replies to it."""
    last_offer: Money | None = None
    expecting: Topic | None = None
    doubts: frozenset[Topic] = frozenset()
    asks: dict[Topic, int] = {}

    def missing(self, brief: Brief) -> Topic | None:
        """What to ask for next, or None when the terms are ready to be checked."""
        terms, when = self.terms, self.terms.when
        absent = {
            Topic.PRICE: self._wants_price(brief) and terms.price_words is None,
            Topic.DAY: when.day is None and when.weekday is None,
            Topic.TIME: when.start is None and (when.day is not None or when.weekday is not None),
        }
        return next((t for t in Topic if absent[t] and self.asks.get(t, 0) < MOST_ASKS), None)

    def settled(self, brief: Brief) -> "Notes":
        """The notes once nothing more will be asked: a price that never came is marked open."""
        if self._wants_price(brief) and self.terms.price_words is None:
            return self.with_terms(price_words=self.price_said)
        return self

    def with_terms(self, **changes: Any) -> "Notes":
        terms = self.terms.but(**changes)
        return self.but(terms=terms, changed=self.changed or terms != self.terms)

    def with_total(self, total: Money) -> "Notes":
        return self.with_terms(total=total, price_words=None).but(
            is_loose=False,
            suspended=None,
            asked_for_total=False,
            offer=None,
            doubts=self.doubts - {Topic.PRICE},
            asks={**self.asks, Topic.PRICE: 0},
        )

    def with_loose_price(self, words: str) -> "Notes":
        """Ambient asks for a total once. After that, their words go to the owner as they are."""
        price_words = words if self.asked_for_total else None
        return self.with_terms(total=None, price_words=price_words).but(
            price_said=words,
            is_loose=True,
            suspended=self.terms.total or self.suspended,
            offer=None,
            asks={**self.asks, Topic.PRICE: 0},
        )

    def doubting(self, topic: Topic) -> "Notes":
        when = self.terms.when
        forgotten = {
            Topic.PRICE: self.with_terms(total=None, price_words=None).but(offer=None, totals=()),
            Topic.DAY: self.with_terms(when=when.but(day=None, weekday=None)).but(slots=()),
            Topic.TIME: self.with_terms(when=when.but(start=None, end=None)).but(slots=()),
        }
        return forgotten[topic].but(doubts=self.doubts | {topic})

    def _wants_price(self, brief: Brief) -> bool:
        came_up = self.is_loose or Topic.PRICE in self.doubts
        return self.terms.total is None and (
            brief.price_rule is not PriceRule.NOT_NEEDED or came_up
        )
