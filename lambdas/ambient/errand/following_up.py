"""Errands that compare nothing: a call for later, retries, a case, and check-ins."""

from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from ambient.call.events import Choice
from ambient.call.result import Ending, Outcome
from ambient.errand.asking import ask
from ambient.errand.move import Move, Step, close, wait
from ambient.errand.record import Close, Doubt, Errand, Kind, Leg, Plan

MOST_FOLLOW_UPS = 2
_BETWEEN_TRIES = timedelta(minutes=10)
# By then a business has had the whole of the day that it promised.
_END_OF_BUSINESS = time(17)
# Three promises this far off still fit in the year that an execution may last.
_FURTHEST_PROMISE = timedelta(days=100)

_UNANSWERED = (Ending.BUSY, Ending.NO_ANSWER, Ending.SCREENED, Ending.NO_ROOM)
_SETTLES_A_CHECK_IN = (
    Outcome.FINE,
    Outcome.NEEDS_SOMETHING,
    Outcome.RED_FLAG,
    Outcome.OPTED_OUT,
    Outcome.REFUSED,
    Outcome.CANCELLED,
)


def with_retry(plan: Plan, leg: Leg, now: datetime) -> Leg:
    """The leg whose call has just been looked at, due again if that is called for."""
    ending = leg.glance.ending
    if ending is None or leg.tries >= plan.tries:
        return leg
    is_unsettled = leg.outcome not in _SETTLES_A_CHECK_IN and ending is not Ending.OBJECTED
    is_due = ending in _UNANSWERED or (plan.kind is Kind.CHECK_ON and is_unsettled)
    return leg.but(due=now + _BETWEEN_TRIES * leg.tries) if is_due else leg


def decide(errand: Errand, now: datetime) -> Move:
    if errand.question or any(leg.is_open or leg.due for leg in errand.legs):
        return wait(errand, now)
    due = follow_up_at(errand)
    if due is None:
        return close(errand, Close.DONE, now)
    if errand.answered is None:
        return wait(errand, now, due) if now < due else ask(errand, Doubt.WAS_IT_KEPT, 0, now)
    if errand.answered[1] is Choice.ALLOW:
        return close(errand, Close.KEPT, now)
    leg = errand.legs[0]
    errand = errand.but(answered=None, promises=(*errand.promises, leg.glance.promise))
    if len(errand.promises) > MOST_FOLLOW_UPS:
        return close(errand, Close.GAVE_UP, now)
    return Move(errand.with_leg(0, leg.but(due=now, tries=0)), Step.START_CALLS)


def follow_up_at(errand: Errand) -> datetime | None:
    """When the owner is to be asked whether the promise in the last call was kept."""
    glance = errand.legs[0].glance if errand.legs else None
    if glance is None or glance.ending is not Ending.PROMISED or glance.promise.day is None:
        return None
    promised = datetime.combine(
        glance.promise.day, _END_OF_BUSINESS, ZoneInfo(errand.plan.brief.zone)
    )
    return min(promised, errand.created_at + _FURTHEST_PROMISE * (len(errand.promises) + 1))
