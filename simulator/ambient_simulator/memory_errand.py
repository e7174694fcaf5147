"""Drives the errand's flow table in memory, with a `MemoryCall` for each call that it starts."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import partial

from ambient.call.brief import Business
from ambient.call.chart import Launch, Task
from ambient.call.events import CallMoved, Event
from ambient.call.record import Call
from ambient.errand.flow import CHART, advance
from ambient.errand.move import Effect, StartCall, Step
from ambient.errand.record import ID_PREFIX, Errand, Plan
from ambient.services.runner import seconds_until
from ambient_simulator.memory import MemoryCall, Party
from ambient_simulator.timeline import Timeline, Timer


@dataclass
class MemoryErrand:
    timeline: Timeline
    plan: Plan
    answer: Callable[[Business], Party]
    """Whoever picks up, for each dial."""
    delays: Callable[[], Sequence[float]] = lambda: (0,)
    """The seconds after which each copy of a message between errand and call arrives."""
    before_step: Callable[[Step], None] = lambda _step: None
    on_question: Callable[[Errand], None] = lambda _errand: None
    on_call: Callable[[MemoryCall], None] = lambda _call: None

    def __post_init__(self) -> None:
        self.errand = Errand.new(f"{ID_PREFIX}1", "household", self.plan, self.timeline.now())
        self.made: dict[str, MemoryCall] = {}
        self.crashes: list[Exception] = []
        self._inbox: list[Event] = []
        self._timer: Timer | None = None

    def run(self) -> Errand:
        self._go(CHART.start)
        while self.timeline.run_next():
            continue
        return self.errand

    def deliver(self, event: Event) -> None:
        self._inbox.append(event)
        self._wake()

    def calls(self, call_ids: Sequence[str]) -> dict[str, Call]:
        return {each: self.made[each].call for each in call_ids}

    def search(self, _errand: Errand) -> tuple[Business, ...]:
        return ()

    def opening(self, _phone: str, _zone: str, now: datetime) -> datetime:
        return now

    def _wake(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None
            self._go(Step.REVIEW)

    def _go(self, step: Step | None) -> None:
        while step:
            row = CHART.flow[step]
            if isinstance(row, Task):
                step = self._run_task(step, row)
            elif isinstance(row, Launch) or self._inbox:
                if step is Step.ALERT_OWNER:
                    self.on_question(self.errand)
                step = row.next
            else:
                seconds = seconds_until(self.errand.deadline, self.timeline.now())
                self._timer = self.timeline.after(seconds, self._wake)
                return

    def _run_task(self, step: Step, task: Task[Step]) -> Step | None:
        try:
            self.before_step(step)
            move, consumed = advance(
                step, self.errand, tuple(self._inbox), self.timeline.now(), self
            )
        except Exception as error:
            self.crashes.append(error)
            return CHART.on_failure(task)
        self.errand, self._inbox = move.errand, self._inbox[consumed:]
        for effect in move.effects:
            self._perform(effect)
        return move.next

    def _perform(self, effect: Effect) -> None:
        if not isinstance(effect, StartCall):
            # An effect is performed until it succeeds, so it can be late but not lost.
            for seconds in self.delays() or (0,):
                self.timeline.after(
                    seconds, partial(self.made[effect.call_id].deliver, effect.event)
                )
            return
        party = self.answer(effect.brief.business)
        call = MemoryCall(
            self.timeline, effect.brief, party, on_news=self._ring, call_id=effect.call_id
        )
        self.made[effect.call_id] = call
        self.on_call(call)
        call.start()

    def _ring(self) -> None:
        for seconds in self.delays():
            self.timeline.after(
                seconds, partial(self.deliver, CallMoved(id="", at=self.timeline.now()))
            )
