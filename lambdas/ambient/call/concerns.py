"""Whether the owner has allowed a business's terms."""

from collections.abc import Sequence

from ambient.call.brief import Brief, PriceRule
from ambient.call.terms import Concern, Terms, clash
from ambient.speech.values import When


def concerns(
    terms: Terms, brief: Brief, approved: Sequence[Terms], busy: Sequence[When]
) -> tuple[Concern, ...]:
    """What the owner has yet to approve. An approval covers only the very figures it showed."""
    found: list[Concern] = []
    if all((a.total, a.price_words) != (terms.total, terms.price_words) for a in approved):
        found += _price_concerns(terms, brief)
    if terms.fee_words and all(a.fee_words != terms.fee_words for a in approved):
        found.append(Concern.FEE)
    if all(a.when != terms.when for a in approved):
        found += time_concerns(terms.when, brief, busy)
    return tuple(found)


def _price_concerns(terms: Terms, brief: Brief) -> list[Concern]:
    unpriced = brief.price_rule is PriceRule.NOT_NEEDED
    if terms.total is None:
        return [] if unpriced and not terms.price_words else [Concern.NO_TOTAL]
    if unpriced and terms.total.cents:
        return [Concern.UNEXPECTED_PRICE]
    if brief.limit and not terms.total.is_within(brief.limit):
        return [Concern.OVER_LIMIT]
    return []


def time_concerns(when: When, brief: Brief, busy: Sequence[When]) -> list[Concern]:
    if when.day is None and when.weekday is None:
        return [Concern.NO_DAY]
    found = [] if brief.window.allows(when) else [Concern.OUTSIDE_WINDOW]
    if any(clash(when, other) for other in busy):
        found.append(Concern.CLASH)
    return found
