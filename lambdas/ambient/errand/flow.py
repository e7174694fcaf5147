"""The one table of the errand machine, and how one of its steps is run."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from enum import Enum, auto
from typing import Protocol

from ambient.call.brief import Business
from ambient.call.chart import Chart, Function, Launch, Task, Wait
from ambient.call.events import Event
from ambient.call.record import Call
from ambient.errand import calling_around, steps
from ambient.errand.move import Given, Move, Step
from ambient.errand.record import LONGEST_ERRAND, Errand


class Need(Enum):
    NEWS = auto()  # the inbox, which is emptied, and the records of the open calls
    OPENINGS = auto()
    SEARCH = auto()


_WAITS = (Step.AWAIT_CALLS, Step.AWAIT_TIME, Step.AWAIT_OWNER)

FLOW: dict[Step, Task[Step] | Wait[Step] | Launch[Step]] = {
    Step.REVIEW: Task(
        "See how each call stands, and choose what to do.",
        steps.review,
        (
            *_WAITS,
            Step.FIND_BUSINESSES,
            Step.START_CALLS,
            Step.GIVE_TURN,
            Step.ALERT_OWNER,
            Step.STOP_CALLS,
            Step.REPORT,
        ),
        needs=(Need.NEWS,),
    ),
    Step.FIND_BUSINESSES: Task(
        "Search the web for more businesses than the contacts hold.",
        steps.find_businesses,
        (Step.REVIEW,),
        needs=(Need.SEARCH,),
        function=Function.THINK,
    ),
    Step.START_CALLS: Task(
        "Start each call that is due, in an execution of its own.",
        steps.start_calls,
        (Step.REVIEW,),
        needs=(Need.OPENINGS,),
    ),
    Step.AWAIT_CALLS: Wait("Wait for a call to quote or end.", Step.REVIEW),
    Step.AWAIT_TIME: Wait("Wait for a later call, a retry or a promised date.", Step.REVIEW),
    Step.GIVE_TURN: Task(
        "Let the best quote, and no other, go on to a read-back, or call that turn back.",
        calling_around.give_turn,
        (Step.AWAIT_CALLS,),
    ),
    Step.ALERT_OWNER: Launch(
        "Reach the owner by every channel.", Step.AWAIT_OWNER, Function.ALERTS
    ),
    Step.AWAIT_OWNER: Wait("Wait for the owner's answer.", Step.REVIEW),
    Step.STOP_CALLS: Task(
        "End every call that is still open.", steps.stop_calls, (Step.AWAIT_CALLS,)
    ),
    Step.ABANDON: Task(
        "A step has crashed: end every call.", steps.abandon, (Step.REPORT,), on_failure=Step.REPORT
    ),
    Step.REPORT: Task(
        "Give the owner the true result.", steps.report, (Step.SEND_RESULT,), is_last=True
    ),
    Step.SEND_RESULT: Launch("Send the result by every channel.", None, Function.ALERTS),
}

CHART = Chart(
    name="errand", flow=FLOW, start=Step.REVIEW, rescue=Step.ABANDON, longest=LONGEST_ERRAND
)


class Sources(Protocol):
    def calls(self, call_ids: Sequence[str]) -> dict[str, Call]: ...
    def search(self, errand: Errand) -> tuple[Business, ...]: ...
    def opening(self, phone: str, zone: str, now: datetime) -> datetime: ...


def advance(
    step: Step, errand: Errand, inbox: tuple[Event, ...], now: datetime, sources: Sources
) -> tuple[Move, int]:
    """The move, and how many events to take off the front of the inbox."""
    task, given, brief = CHART.task(step), Given(now=now), errand.plan.brief
    if Need.NEWS in task.needs:
        calls = sources.calls([leg.call_id for leg in errand.open_legs if leg.call_id])
        given = replace(given, events=inbox, calls=calls)
    if Need.OPENINGS in task.needs and not brief.is_urgent:
        due = (leg.business.phone for leg in errand.legs if leg.due and leg.due <= now)
        given = replace(
            given, openings={each: sources.opening(each, brief.zone, now) for each in due}
        )
    if Need.SEARCH in task.needs:
        given = replace(given, found=sources.search(errand))
    move: Move = task.run(errand.but(deadline=None), given)
    CHART.check(step, move.next)
    return move, len(given.events)
