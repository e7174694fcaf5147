"""From the owner's request to the dial."""

from datetime import timedelta

from ambient.call.effects import Caller, Dial, KeepCaller, KeepMobileLeave
from ambient.call.events import Choice
from ambient.call.log import Dialling, Found, NotDialled
from ambient.call.move import Given, Move, Step
from ambient.call.question import Closure, Matter
from ambient.call.record import Call
from ambient.call.result import Ending

RINGING = timedelta(seconds=40)
# The carrier queues a call, rings a little longer than asked, and then opens the socket.
CONNECTING = RINGING + timedelta(seconds=25)
_CALLED_OFF = {"cancelled": Ending.OWNER_HUNG_UP, "released": Ending.NOT_CHOSEN}


def check_policy(call: Call, given: Given) -> Move:
    business, obstacle = call.brief.business, call.must_end or given.obstacle
    if isinstance(obstacle, Ending):
        return _refuse(call, obstacle)
    if not business.phone:
        return Move(call, Step.FIND_BUSINESS)
    if obstacle is None:
        known = given.recollection
        language = (known and known.language) or call.language
        call = call.but(recollection=known, language=language, is_mobile=given.is_mobile)
        return Move(call, Step.WARM_BRAIN)
    call = call.asking(given.now, matter=obstacle)
    found = [Found(business=business, question=call.counts.questions)]
    move = Move(call.but(deadline=call.asked and call.asked.deadline), Step.ASK_LEAVE)
    return move.after(*found) if obstacle is Matter.LISTING else move


def find_business(call: Call, given: Given) -> Move:
    if not given.found:
        return _refuse(call, Ending.NOT_FOUND)
    brief = call.brief.but(business=given.found[0])
    return Move(call.but(brief=brief, language=brief.business.language), Step.CHECK_POLICY)


def take_leave(call: Call, given: Given) -> Move:
    answer, business = call.answer, call.brief.business
    if call.must_end:
        return Move(call.but(ending=call.must_end), Step.REPORT)
    if call.question and given.now < call.question.deadline:
        return Move(call.but(deadline=call.question.deadline), Step.AWAIT_LEAVE)
    if answer is None or answer.choice is not Choice.ALLOW:
        return _refuse(call.closing_question(Closure.EXPIRED), Ending.NO_LEAVE)
    call = call.but(answer=None)
    if business.source:
        brief = call.brief.but(business=business.but(source=None))
        return Move(call.but(brief=brief), Step.CHECK_POLICY)
    leave = KeepMobileLeave(household=call.household, phone=business.phone)
    return Move(call, Step.CHECK_POLICY, (leave,))


def dial(call: Call, given: Given) -> Move:
    if must_end := next((_CALLED_OFF[e.kind] for e in given.inbox if e.kind in _CALLED_OFF), None):
        return Move(call.but(ending=must_end), Step.REPORT)
    if call.phone.dialled_at:
        raise ValueError("this call has been dialled already")
    phone = call.phone.but(dialled_at=given.now, language=call.language)
    effect = Dial(
        phone=call.brief.business.phone,
        language=call.language,
        records=call.brief.records,
        ring_seconds=int(RINGING.total_seconds()),
        limit_seconds=int(call.brief.longest.total_seconds()),
    )
    call = call.but(phone=phone, deadline=given.now + CONNECTING)
    caller = KeepCaller(
        phone=effect.phone,
        caller=Caller(
            household=call.household,
            owner=call.brief.owner,
            business=call.brief.business.name,
            language=call.language,
        ),
    )
    return Move(call, Step.LISTEN, (caller, effect), (Dialling(phone=effect.phone),))


def _refuse(call: Call, reason: Ending) -> Move:
    return Move(call.but(ending=reason), Step.REPORT).after(NotDialled(reason=reason))
