"""One of several calls for quotes. It may go on to a read-back only with its errand's turn.

A turn is given for one bid, and making a new bid gives it back. So the errand may give the turn to
another call as soon as it sees a later bid, or the end of the call.
"""

from dataclasses import replace
from datetime import datetime, timedelta

from ambient.call.effects import RingErrand
from ambient.call.log import Bidding
from ambient.call.move import Move, end, wait
from ambient.call.playback import Purpose
from ambient.call.record import Bid, Call
from ambient.call.result import Ending
from ambient.call.speaking import say
from ambient.call.terms import Concern
from ambient.call.wording import fixed
from ambient.speech.findings import Cue

# What the business is told. After it, they are rung back if they win.
LONGEST_WAIT = timedelta(seconds=60)
_SIGN_OF_LIFE = timedelta(seconds=25)
_MOST_BIDS = 4


def lacks_the_turn(call: Call, concerns: tuple[Concern, ...]) -> bool:
    """Terms that have become dearer, or suit less well, must be compared again."""
    bid, total = call.bid, call.notes.terms.total
    if not call.brief.compares:
        return False
    if bid is None or not bid.has_turn or not set(concerns) <= set(bid.concerns):
        return True
    return bid.terms.total is not None and not (total and total.is_within(bid.terms.total))


def make_a_bid(call: Call, concerns: tuple[Concern, ...], now: datetime) -> Move:
    last, terms = call.bid, call.notes.terms
    call = call.but(notes=call.notes.but(expecting=None))
    if last and not (last.has_turn or last.is_recalled) and last.terms == terms:
        return say(call, now, Purpose.HOLDING, fixed(call, lambda book: book.holding[0]))
    number = last.number + 1 if last else 1
    if number > _MOST_BIDS:
        return end(call, Ending.NO_TERMS)
    call = call.but(bid=Bid(number=number, terms=terms, concerns=concerns, at=now))
    move = say(call, now, Purpose.HOLDING, firm=[fixed(call, lambda book: book.comparing)])
    effects = (*move.effects, RingErrand(errand=call.brief.errand or ""))
    return replace(move, effects=effects).after(Bidding(bid=number, terms=terms))


def awaits_the_turn(call: Call, now: datetime) -> Move | None:
    """The rule of `Hear`."""
    bid, line = call.bid, call.floor.line
    if bid is None or bid.has_turn or line is None or call.question or call.awaits_aside:
        return None
    if call.notes.terms != bid.terms or bid.is_recalled:
        return None
    until = bid.at + LONGEST_WAIT
    if now >= until or Cue.CALL_BACK in call.cues:
        return end(call, Ending.QUOTED)
    if call.cues & {Cue.QUESTION, Cue.CANNOT_HELP} or call.owed:
        return None
    call, due = call.but(unanswered=(), resumes=False), line.over_at + _SIGN_OF_LIFE
    if now < due:
        return wait(call, min(due, until))
    return say(call, now, Purpose.HOLDING, fixed(call, lambda book: book.holding[0]))
