"""The call that takes up a quote which an earlier call left open."""

from ambient.call.brief import Brief, IfOver, PriceRule
from ambient.call.goal import Book
from ambient.call.record import Call
from ambient.owner.home import Home
from ambient.services.briefing import brought_up_to_date


def brief_to_ring_back(old: Call, home: Home) -> Brief:
    """The same request, with a limit that covers their quote, and the quote if it is still good."""
    brief = brought_up_to_date(old.brief, home.settings) if home.settings else old.brief
    brief = brief.but(if_over=IfOver.ASK, errand=None, compares=False, is_urgent=False)
    terms, amount = old.notes.terms, old.notes.terms.total
    if isinstance(brief.goal, Book):
        is_good = terms.when.day and terms.when.day > brief.local(home.now).date()
        brief = brief.but(goal=Book(quote=terms if is_good else None))
    is_covered = amount and brief.limit and amount.is_within(brief.limit)
    if amount is None or is_covered or brief.price_rule is PriceRule.NO_LIMIT:
        return brief
    return brief.but(price_rule=PriceRule.LIMIT, limit=amount)


def key_to_ring_back(old: Call) -> str:
    """One request is rung back once, from whichever door and about whichever of its quotes."""
    return f"after {old.brief.errand or old.id}"
