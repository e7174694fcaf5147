"""The steps that every kind of errand shares."""

from dataclasses import replace
from datetime import datetime, timedelta

from ambient.call.brief import Brief
from ambient.call.events import Answered, Cancelled, Event, Released
from ambient.call.goal import Book, Chase
from ambient.call.result import Ending
from ambient.errand import calling_around, following_up
from ambient.errand.move import Effect, Given, Move, StartCall, Step, TellCall, close, wait
from ambient.errand.record import Close, Errand, Glance, Kind, Leg

# Ten minutes in all, for the carrier to count a call as over, or for another errand's to end.
_WAITS_FOR_ROOM = tuple(timedelta(seconds=each) for each in (20, 40, 60, 120, 180, 180))


def review(errand: Errand, given: Given) -> Move:
    errand, now = _having_looked(errand, given), given.now
    for event in given.events:
        errand = take_owners_word(errand, event)
    if errand.closing:
        return close(errand, errand.closing, now)
    if errand.question and now >= errand.question.deadline:
        return close(errand, Close.UNANSWERED, now)
    if errand.plan.search and not errand.has_searched:
        return Move(errand, Step.FIND_BUSINESSES)
    if _due(errand, now):
        return Move(errand, Step.START_CALLS)
    if errand.plan.kind is Kind.CALL_AROUND:
        return calling_around.decide(errand, now)
    return following_up.decide(errand, now)


def take_owners_word(errand: Errand, event: Event) -> Errand:
    match event:
        case Cancelled():
            return errand.but(closing=errand.closing or Close.CANCELLED, question=None)
        case Answered() if errand.question and errand.question.number == event.question:
            return errand.but(question=None, answered=(errand.question, event.choice))
    return errand


def find_businesses(errand: Errand, given: Given) -> Move:
    known = {leg.business.phone for leg in errand.legs}
    new = [Leg(business=each, due=given.now) for each in given.found if each.phone not in known]
    errand = errand.but(legs=(*errand.legs, *new)[: errand.plan.wanted], has_searched=True)
    return Move(errand if errand.legs else errand.but(closing=Close.NOBODY_FOUND), Step.REVIEW)


def start_calls(errand: Errand, given: Given) -> Move:
    """One that falls outside calling hours is put off until they begin."""
    effects: list[Effect] = []
    for at in _due(errand, given.now):
        leg = errand.legs[at]
        if (opening := given.openings.get(leg.business.phone, given.now)) > given.now:
            errand = errand.with_leg(at, leg.but(due=opening))
            continue
        call_id = errand.call_id(errand.calls_made + 1)
        brief = _brief(errand, leg)
        effects.append(StartCall(call_id=call_id, household=errand.household, brief=brief))
        started = leg.but(
            due=None,
            call_id=call_id,
            glance=Glance(),
            tries=leg.tries + 1,
            earlier_questions=leg.earlier_questions + leg.glance.questions,
        )
        errand = errand.with_leg(at, started).but(calls_made=errand.calls_made + 1)
    return Move(errand, Step.REVIEW, tuple(effects))


def stop_calls(errand: Errand, given: Given) -> Move:
    move = wait(errand.but(has_stopped_calls=True), given.now)
    return replace(move, effects=_farewells(errand, given.now))


def abandon(errand: Errand, given: Given) -> Move:
    """A step has crashed, or the execution was stopped. Each call still reports for itself."""
    errand = errand.but(closing=errand.closing or Close.CRASHED, question=None)
    return Move(errand, Step.REPORT, _farewells(errand, given.now))


def report(errand: Errand, given: Given) -> Move:
    closing, ended_at = errand.closing or Close.CRASHED, errand.ended_at or given.now
    return Move(errand.but(closing=closing, ended_at=ended_at, question=None), Step.SEND_RESULT)


def _having_looked(errand: Errand, given: Given) -> Errand:
    for at, leg in enumerate(errand.legs):
        if leg.is_open and (call := given.calls.get(leg.call_id or "")):
            seen = leg.but(glance=Glance.of(call, given.now), business=call.brief.business)
            if seen.glance.ending is Ending.NO_ROOM and _may_wait_for_room(errand, leg):
                errand = _put_back(errand, at, given.now)
                continue
            seen = seen.but(put_back=0) if seen.glance.ending else seen
            errand = errand.with_leg(at, following_up.with_retry(errand.plan, seen, given.now))
    return errand


def _may_wait_for_room(errand: Errand, leg: Leg) -> bool:
    return leg.put_back < len(_WAITS_FOR_ROOM) and not errand.closing


def _put_back(errand: Errand, at: int, now: datetime) -> Errand:
    """Their phone never rang, so it was no try."""
    leg = errand.legs[at]
    due = now + _WAITS_FOR_ROOM[leg.put_back]
    waiting = leg.but(call_id=None, due=due, tries=leg.tries - 1, put_back=leg.put_back + 1)
    errand = errand.with_leg(at, waiting)
    return errand.but(room=max(1, min(errand.room, len(errand.open_legs))))


def _due(errand: Errand, now: datetime) -> list[int]:
    """Those that there is room for. The winner of a comparison is rung back first."""
    if errand.plan.kind is Kind.CALL_AROUND and calling_around.is_decided(errand):
        return []
    due = [at for at, leg in enumerate(errand.legs) if leg.due and leg.due <= now]
    due.sort(key=lambda at: errand.legs[at].kept is None)
    return due[: max(0, errand.room - len(errand.open_legs))]


def _brief(errand: Errand, leg: Leg) -> Brief:
    plan, goal = errand.plan, errand.plan.brief.goal
    if leg.kept:
        goal = Book(quote=leg.kept.terms)
    if isinstance(goal, Chase) and errand.promises:
        goal = goal.but(missed=errand.promises[-1])
    compares = plan.kind is Kind.CALL_AROUND
    return plan.brief.but(business=leg.business, goal=goal, errand=errand.id, compares=compares)


def _farewells(errand: Errand, now: datetime) -> tuple[Effect, ...]:
    is_owners_wish = errand.closing is Close.CANCELLED or errand.plan.kind is not Kind.CALL_AROUND
    event = Cancelled(id="cancel", at=now) if is_owners_wish else Released(id="release", at=now)
    return tuple(TellCall(call_id=leg.call_id or "", event=event) for leg in errand.open_legs)
