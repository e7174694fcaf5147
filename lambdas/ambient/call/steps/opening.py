"""From the decision to dial until the business knows who is calling."""

from datetime import timedelta

from ambient.call.brief import PriceRule
from ambient.call.effects import Dial
from ambient.call.events import Cancelled
from ambient.call.log import Dialling
from ambient.call.move import Given, Move, Step, end
from ambient.call.playback import Purpose
from ambient.call.proposal import Detail
from ambient.call.record import LONGEST_CALL, Call
from ambient.call.result import Ending
from ambient.call.speaking import say
from ambient.call.terms import Terms
from ambient.call.wording import answer, fixed, sentence

RINGING = timedelta(seconds=40)
# The carrier queues a call, rings a little longer than asked, and then opens the socket.
CONNECTING = RINGING + timedelta(seconds=25)
# A disclosure that has not played after this many tries never will.
_MOST_OPENINGS = 3


def check_policy(call: Call, given: Given) -> Move:
    if given.has_opted_out:
        return Move(call.but(ending=Ending.OPTED_OUT_BEFORE), Step.REPORT)
    if not given.may_dial:
        return Move(call.but(ending=Ending.BARRED_NUMBER), Step.REPORT)
    return Move(call, Step.WARM_BRAIN)


def dial(call: Call, given: Given) -> Move:
    if any(isinstance(event, Cancelled) for event in given.inbox):
        return Move(call.but(ending=Ending.OWNER_HUNG_UP), Step.REPORT)
    if call.phone.dialled_at:
        raise ValueError("this call has been dialled already")
    phone = call.phone.but(dialled_at=given.now, language=call.language)
    effect = Dial(
        phone=call.brief.business.phone,
        language=call.language,
        ring_seconds=int(RINGING.total_seconds()),
        limit_seconds=int(LONGEST_CALL.total_seconds()),
    )
    call = call.but(phone=phone, deadline=given.now + CONNECTING)
    return Move(call, Step.LISTEN, (effect,), (Dialling(phone=effect.phone),))


def disclose(call: Call, given: Given) -> Move:
    tries = call.counts.openings
    if tries >= _MOST_OPENINGS:
        return end(call, Ending.LINE_FAILED)
    who = [fixed(call, lambda book: book.i_am_an_ai), fixed(call, lambda book: book.calling_for)]
    # A busy person may cut the first try short. The next is spoken through.
    firm = len(who) if tries or call.owed else 1
    has_terms = call.notes.terms != Terms()
    asks_price = call.brief.price_rule is not PriceRule.NOT_NEEDED
    why = (
        answer(call, Detail.JOB)
        if has_terms
        else sentence(call, lambda wording: wording.request(asks_price=asks_price))
    )
    call = call.counting(openings=tries + 1).but(resumes=has_terms)
    return say(call, given.now, Purpose.OPENING, *who[firm:], why, firm=who[:firm])
