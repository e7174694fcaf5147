"""Hears a business in the light of the booking that is being moved or cancelled."""

import re
from dataclasses import replace

from ambient.call import noting
from ambient.call.goal import CallOff, Rebook
from ambient.call.noting import Heard
from ambient.call.record import Call
from ambient.speech.findings import Amount, Cue, Figures, PriceKind, Topic
from ambient.speech.values import Money, When

_NEXT_CLAUSE = re.compile(r"(?<=[.!?;])\s+|,?\s+(?=(?:but|pero|aber)\s)")


def in_the_light_of_the_booking(call: Call, heard: Heard) -> Heard:
    """In "I have you down for Tuesday at ten", they offer nothing."""
    goal, figures = call.brief.goal, heard.figures
    if isinstance(goal, CallOff):
        figures = figures.but(slots=(), doubts=figures.doubts & {Topic.PRICE})
        return replace(heard, figures=figures, cues=heard.cues - {Cue.MOVES_TIME, Cue.DATE_OPEN})
    if not isinstance(goal, Rebook):
        return heard
    old = goal.terms.when

    def listen(text: str) -> Heard:
        return noting.listen(text, heard.language, heard.now, call.notes, call.brief)

    def is_old(slot: When) -> bool:
        return slot.day == old.day and slot.start in (None, old.start)

    def only_cites(part: Figures) -> bool:
        return bool(part.slots) and all(map(is_old, part.slots)) and not part.amounts

    parts = _NEXT_CLAUSE.split(heard.text)
    figures = listen(
        " ".join(part for part in parts if not only_cites(listen(part).figures))
    ).figures
    figures = figures.but(slots=tuple(slot for slot in figures.slots if not is_old(slot)))
    return _with_fees(replace(heard, figures=figures), goal.terms.total)


def _with_fees(heard: Heard, agreed: Money | None) -> Heard:
    """The price is settled already, so a small or added amount is the fee for the change."""

    def is_a_fee(amount: Amount) -> bool:
        is_small = agreed is not None and amount.money.cents * 2 < agreed.cents
        return amount.kind is PriceKind.PART or (is_small and amount.kind is PriceKind.TOTAL)

    if not any(map(is_a_fee, heard.figures.amounts)):
        return heard
    amounts = tuple(a.but(kind=PriceKind.FEE) if is_a_fee(a) else a for a in heard.figures.amounts)
    return replace(
        heard, figures=heard.figures.but(amounts=amounts), cues=heard.cues - {Cue.EXTRA_CHARGE}
    )
