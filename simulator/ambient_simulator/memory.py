"""Drives the flow table in memory: a whole call in milliseconds, with no AWS and no network."""

import itertools
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from ambient.call import effects
from ambient.call.advance import advance
from ambient.call.brief import Brief
from ambient.call.chart import Launch, Task
from ambient.call.events import Answered, Cause, Connected, Dialled, Disconnected, Event
from ambient.call.flow import CHART, FLOW
from ambient.call.log import Link
from ambient.call.move import TIMED_WAITS, Step
from ambient.call.proposal import Brain
from ambient.call.recollection import Recollection
from ambient.call.record import Call
from ambient.call.result import Booking
from ambient.services.brains.rules import RuleBrain
from ambient.services.phone.frames import from_frame
from ambient.services.runner import seconds_until
from ambient.speech.values import When
from ambient_simulator.carrier.relay import FarEnd, Frame, Options, Relay
from ambient_simulator.timeline import Timeline, Timer

_RINGING_SECONDS = 5


class Party(FarEnd, Protocol):
    def pick_up(self, relay: Relay, hang_up: Callable[[], None]) -> None: ...
    def put_down(self) -> None: ...


@dataclass
class MemoryCall:
    timeline: Timeline
    brief: Brief
    party: Party
    brain: Brain = field(default_factory=RuleBrain)
    others: tuple[When, ...] = ()
    """The times of the household's other bookings."""
    delays: Callable[[Event], Sequence[float]] = lambda _event: (0,)
    """The seconds after which each copy of an event reaches the inbox. A lost one has none."""
    before_step: Callable[[Step], None] = lambda _step: None
    """It may raise, to crash the step, or deliver an event, to overtake it."""
    on_question: Callable[[Call], None] = lambda _call: None
    on_news: Callable[[], None] = lambda: None
    """For its errand."""
    recollection: Recollection | None = None
    call_id: str = "call"

    def __post_init__(self) -> None:
        self.call = Call.new(self.call_id, "household", self.brief, self.timeline.now())
        self.links: list[Link] = []
        self.steps: list[Step] = []
        self.effects: list[effects.Effect] = []
        self.crashes: list[Exception] = []
        self._inbox: list[Event] = []
        self._waiting: tuple[Step, Timer] | None = None
        self._relay: Relay | None = None
        self._ids, self._is_down = itertools.count(), False

    @property
    def bookings(self) -> list[Booking]:
        """As in the store, the same booking written again is still one."""
        kept = [each.booking for each in self.effects if isinstance(each, effects.KeepBooking)]
        return [booking for at, booking in enumerate(kept) if booking not in kept[:at]]

    def start(self) -> None:
        self._go(CHART.start)

    def run(self) -> Call:
        self.start()
        while self.call.result is None and self.timeline.run_next():
            continue
        return self.call

    def deliver(self, event: Event) -> None:
        self._inbox.append(event)
        if self._waiting and event.wakes and self._waiting[0] not in TIMED_WAITS:
            self._wake()

    def answer(self, answered: Answered) -> bool:
        """As the store does, it takes an answer only to the open question."""
        is_open = self.call.question is not None and self.call.question.number == answered.question
        if is_open:
            self.deliver(answered)
        return is_open

    def clear(self, _call: Call) -> None:
        """Any number may be dialled."""

    def brain_of(self, _call: Call) -> Brain:
        return self.brain

    def recall(self, _call: Call) -> Recollection | None:
        return self.recollection

    def is_mobile(self, _call: Call) -> bool:
        return False

    def busy(self, _household: str) -> dict[str, When]:
        return {str(at): when for at, when in enumerate(self.others)}

    def log(self, _call_id: str) -> tuple[Link, ...]:
        return tuple(self.links)

    def _go(self, step: Step | None) -> None:
        while step:
            self.steps.append(step)
            row = FLOW[step]
            if isinstance(row, Launch):
                step = row.next
            elif isinstance(row, Task):
                step = self._run_task(step, row)
            elif step not in TIMED_WAITS and any(event.wakes for event in self._inbox):
                step = row.next
            else:
                seconds = seconds_until(self.call.deadline, self.timeline.now())
                self._waiting = (step, self.timeline.after(seconds, self._wake))
                return

    def _wake(self) -> None:
        if self._waiting:
            (step, timer), self._waiting = self._waiting, None
            timer.cancel()
            row = FLOW[step]
            self._go(None if isinstance(row, Task) else row.next)

    def _run_task(self, step: Step, task: Task[Step]) -> Step | None:
        try:
            self.before_step(step)
            done = advance(step, self.call, tuple(self._inbox), self.timeline.now(), self)
        except Exception as error:
            self.crashes.append(error)
            return CHART.on_failure(task)
        self.call, self._inbox = done.call, self._inbox[done.consumed :]
        self.links += done.links
        for effect in done.effects:
            self._perform(effect)
        if done.next is Step.ALERT_OWNER:
            self.on_question(self.call)
        return done.next

    def _perform(self, effect: effects.Effect) -> None:
        self.effects.append(effect)
        if isinstance(effect, effects.Dial):
            self.deliver(Dialled(id="dial", at=self.timeline.now(), sid="CA1"))
            self.timeline.after(_RINGING_SECONDS, self._connect)
        elif isinstance(effect, effects.RingErrand):
            self.on_news()
        elif isinstance(effect, effects.HangUp):
            self._put_down()
        elif isinstance(effect, effects.SendTones) and self._relay:
            self._relay.receive({"type": "sendDigits", "digits": effect.digits})
        elif isinstance(effect, effects.Speak) and self._relay and not self._is_down:
            for words, interruptible in ((effect.firm, False), (effect.rest, True)):
                self._relay.receive(
                    {"type": "text", "token": words, "interruptible": interruptible}
                )

    def _connect(self) -> None:
        if not self._is_down:
            self._relay = Relay(self.timeline, self._emit, self.party, Options())
            self.deliver(Connected(id="setup", at=self.timeline.now(), connection="c", sid="CA1"))
            self.party.pick_up(self._relay, self._put_down)

    def _put_down(self) -> None:
        if not self._is_down:
            self._is_down = True
            self.party.put_down()
            if self._relay:
                self._relay.close()
            self._carry(Disconnected(id="closed", at=self.timeline.now(), cause=Cause.HUNG_UP))

    def _emit(self, frame: Frame) -> None:
        if event := from_frame(frame, "c", f"{next(self._ids):06}", self.timeline.now()):
            self._carry(event)

    def _carry(self, event: Event) -> None:
        for seconds in self.delays(event):
            self.timeline.after(seconds, lambda: self.deliver(event))
