"""Runs one step of the flow table. The Lambda handler and the in-memory driver both come here."""

from datetime import datetime
from typing import NamedTuple, Protocol

from ambient.call import log
from ambient.call.brief import Business
from ambient.call.chart import Task
from ambient.call.effects import Effect
from ambient.call.events import Event
from ambient.call.flow import CHART, Need
from ambient.call.goal import Change
from ambient.call.intake import take_in
from ambient.call.log import Link, Opened, Received
from ambient.call.move import Given, Move, Step
from ambient.call.proposal import Brain
from ambient.call.question import Matter
from ambient.call.recollection import Recollection
from ambient.call.record import Call
from ambient.call.result import Ending
from ambient.call.view import view_of
from ambient.speech.values import When


class Sources(Protocol):
    """What a step may need from outside. It is fetched first, so the step itself stays pure."""

    def clear(self, call: Call) -> Ending | Matter | None:
        """What stands in the way of the dial. If nothing does, its share of the caps is claimed."""

    def brain_of(self, call: Call) -> Brain: ...
    def recall(self, call: Call) -> Recollection | None: ...
    def is_mobile(self, call: Call) -> bool: ...
    def busy(self, household: str) -> dict[str, When]:
        """The time of each coming booking, by its id."""

    def log(self, call_id: str) -> tuple[Link, ...]: ...


class Advance(NamedTuple):
    call: Call
    next: Step
    effects: tuple[Effect, ...]
    links: tuple[Link, ...]
    consumed: int
    """How many events to take off the front of the inbox."""


def advance(
    step: Step, call: Call, inbox: tuple[Event, ...], now: datetime, sources: Sources
) -> Advance:
    task = CHART.task(step)
    consumed = len(inbox) if Need.EVENTS in task.needs else 0
    opened = () if call.log.length else (Opened(call_id=call.id, brief=call.brief),)
    call, events = take_in(call, inbox[:consumed])
    head, earlier = log.extend(call.log, (*opened, *(Received(event=e) for e in events)), now)
    call = call.but(log=head, deadline=None, counts=call.counts.but(steps=call.counts.steps + 1))

    if task.yields and any(event.overtakes for event in inbox):
        move = Move(call.but(proposal=None), Step.HEAR)
    else:
        move = task.run(call, _gather(task, call, inbox[consumed:], earlier, now, sources))
    CHART.check(step, move.next)

    head, later = log.extend(head, move.entries, now)
    return Advance(move.call.but(log=head), move.next, move.effects, (*earlier, *later), consumed)


def _gather(
    task: Task[Step],
    call: Call,
    inbox: tuple[Event, ...],
    unwritten: tuple[Link, ...],
    now: datetime,
    sources: Sources,
) -> Given:
    needs = task.needs
    return Given(
        now=now,
        inbox=inbox,
        obstacle=sources.clear(call) if Need.POLICY in needs else None,
        recollection=sources.recall(call) if Need.POLICY in needs else None,
        is_mobile=Need.POLICY in needs and sources.is_mobile(call),
        found=_search(call, sources) if Need.SEARCH in needs else (),
        proposal=sources.brain_of(call).propose(view_of(call, now))
        if Need.PROPOSAL in needs
        else None,
        busy=_busy(call, sources) if Need.BOOKINGS in needs else (),
        # The log is read only to prove a yes.
        log=(*sources.log(call.id), *unwritten) if Need.LOG in needs and call.proof else (),
    )


def _search(call: Call, sources: Sources) -> tuple[Business, ...]:
    brief = call.brief
    return tuple(sources.brain_of(call).find(brief.business.name, brief.town, brief.country, 1))


def _busy(call: Call, sources: Sources) -> tuple[When, ...]:
    """A booking does not clash with itself when it is moved."""
    goal = call.brief.goal
    if goal.is_interview:
        return ()
    own = goal.booking if isinstance(goal, Change) else None
    return tuple(when for booking, when in sources.busy(call.household).items() if booking != own)
