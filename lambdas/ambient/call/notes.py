"""What code has understood of the business's terms so far."""

from ambient.call.brief import Brief, PriceRule
from ambient.call.terms import Terms
from ambient.frozen import Frozen
from ambient.speech.findings import Topic
from ambient.speech.values import Money, When

# After this many replies that pass over a question, its subject is left open.
MOST_DODGES = 2


class Notes(Frozen):
    terms: Terms = Terms()
    changed: bool = False
    """Whether the terms have changed since Ambient last spoke."""
    totals: tuple[Money, ...] = ()
    """The totals in their latest word on the price. A brain may choose only among these."""
    slots: tuple[When, ...] = ()
    """Likewise for days and times."""
    loose_price: str | None = None
    """Their words, while they have given a price that is not a total."""
    asked_for_total: bool = False
    offer: Money | None = None
    """The owner's offer, until the business replies to it."""
    last_offer: Money | None = None
    expecting: Topic | None = None
    doubts: frozenset[Topic] = frozenset()
    dodges: dict[Topic, int] = {}

    def missing(self, brief: Brief) -> Topic | None:
        """What to ask for next, or None when the terms are ready to be checked."""
        terms, when = self.terms, self.terms.when
        wants_price = brief.price_rule is not PriceRule.NOT_NEEDED or self.loose_price is not None
        absent = {
            Topic.PRICE: wants_price and terms.total is None and terms.price_words is None,
            Topic.DAY: when.day is None and when.weekday is None,
            Topic.TIME: when.start is None and (when.day is not None or when.weekday is not None),
        }
        wanted = (topic for topic in Topic if absent[topic] or topic in self.doubts)
        return next((topic for topic in wanted if self.dodges.get(topic, 0) < MOST_DODGES), None)

    def with_terms(self, **changes: object) -> "Notes":
        terms = self.terms.but(**changes)
        return self.but(terms=terms, changed=self.changed or terms != self.terms)
