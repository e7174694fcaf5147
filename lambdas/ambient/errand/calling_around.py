"""Compares quotes, and gives the one turn to book to the best."""

from dataclasses import replace
from datetime import datetime, timedelta

from ambient.call.brief import IfOver
from ambient.call.events import Choice, Event, TurnGiven, TurnRecalled
from ambient.call.record import Bid
from ambient.call.result import Ending
from ambient.call.terms import Concern
from ambient.errand.asking import ask
from ambient.errand.move import Given, Move, Step, TellCall, close, wait
from ambient.errand.record import Close, Doubt, Errand, Leg, Turn

# After the first quote, a business that is slow to give one is waited for this long.
_PATIENCE = timedelta(minutes=5)
# The owner's word on the best quote is their word on the rest too.
_FINAL = {
    Ending.OWNER_DECLINED: Close.DECLINED,
    Ending.OVER_LIMIT: Close.DECLINED,
    Ending.OWNER_SILENT: Close.UNANSWERED,
}
_LEAVES_A_QUOTE = (Ending.THEY_HUNG_UP, Ending.LINE_FAILED, Ending.CALL_BACK)


def is_decided(errand: Errand) -> bool:
    return errand.booked is not None or any(leg.glance.ending in _FINAL for leg in errand.legs)


def decide(errand: Errand, now: datetime) -> Move:
    if errand.booked:
        return close(errand, Close.DONE, now)
    if errand.turn and (holder := _holder(errand, errand.turn)):
        if errand.turn.is_recalled or not _is_beaten(errand, holder):
            return wait(errand, now)
        return Move(errand.but(turn=errand.turn.but(is_recalled=True)), Step.GIVE_TURN)
    if errand.question:
        return wait(errand, now)
    return _after_a_turn(errand, now)


def _after_a_turn(errand: Errand, now: datetime) -> Move:
    errand = errand.but(turn=None)
    if errand.answered:
        question, choice = errand.answered
        if choice is not Choice.ALLOW:
            return close(errand, Close.DECLINED, now)
        waived = errand.legs[question.leg].but(is_waived=True)
        errand = errand.with_leg(question.leg, waived).but(answered=None)
    endings = (leg.glance.ending for leg in errand.legs)
    if why := next((_FINAL[ending] for ending in endings if ending in _FINAL), None):
        return close(errand, why, now)
    return _choose(errand, now)


def give_turn(errand: Errand, given: Given) -> Move:
    turn = errand.turn
    if turn is None:
        raise ValueError("GiveTurn was given no call")
    event: Event = TurnGiven(id=f"turn-{turn.bid}", at=given.now, bid=turn.bid)
    if turn.is_recalled:
        event = TurnRecalled(id=f"recall-{turn.bid}", at=given.now, bid=turn.bid)
    return replace(wait(errand, given.now), effects=(TellCall(call_id=turn.call_id, event=event),))


def _holder(errand: Errand, turn: Turn) -> Bid | None:
    """The bid that has the turn, until its call bids again or ends."""
    bids = (leg.glance.bid for leg in errand.open_legs if leg.call_id == turn.call_id)
    return next((bid for bid in bids if bid and bid.number == turn.bid), None)


def _is_beaten(errand: Errand, holder: Bid) -> bool:
    return any(_rank(bid) < _rank(holder) for leg in errand.open_legs if (bid := leg.glance.bid))


def _choose(errand: Errand, now: datetime) -> Move:
    bids = {at: bid for at, leg in enumerate(errand.legs) if (bid := _standing_bid(errand, leg))}
    awaited = [leg for leg in errand.legs if leg.due or (leg.is_open and not leg.glance.bid)]
    if not bids:
        return wait(errand, now) if awaited or errand.open_legs else close(errand, Close.DONE, now)
    so_far = (bid for leg in errand.legs for bid in (leg.kept, leg.glance.bid) if bid)
    patience_ends = min(bid.at for bid in so_far) + _PATIENCE
    if any(leg.kept for leg in awaited):
        return wait(errand, now)
    if awaited and now < patience_ends:
        return wait(errand, now, patience_ends)
    in_doubt = (
        at for at, leg in enumerate(errand.legs) if leg.glance.is_in_doubt and not leg.is_waived
    )
    if (doubted := next(in_doubt, None)) is not None:
        return ask(errand, Doubt.BOOK_ANOTHER, doubted, now)

    best = min(bids, key=lambda at: (_rank(bids[at]), not errand.legs[at].is_open))
    leg = errand.legs[best]
    if not leg.is_open:
        return Move(errand.with_leg(best, leg.but(due=now, kept=bids[best])), Step.START_CALLS)
    return Move(
        errand.but(turn=Turn(call_id=leg.call_id or "", bid=bids[best].number)), Step.GIVE_TURN
    )


def _standing_bid(errand: Errand, leg: Leg) -> Bid | None:
    """One whose business is holding, or can be rung back. Each is rung back once at most."""
    bid, ending = leg.glance.bid, leg.glance.ending
    if bid is None or leg.due:
        return None
    if leg.is_open:
        return bid
    is_kept = ending is Ending.QUOTED or (ending in _LEAVES_A_QUOTE and not leg.glance.is_in_doubt)
    is_hopeless = Concern.OVER_LIMIT in bid.concerns and errand.plan.brief.if_over is IfOver.DECLINE
    return bid if is_kept and not leg.kept and not is_hopeless else None


def _rank(bid: Bid) -> tuple[bool, bool, int]:
    """First one that needs no approval, then a fixed total, then the cheapest."""
    total = bid.terms.total
    return bool(bid.concerns), total is None, total.cents if total else 0
