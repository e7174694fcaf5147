"""Runs one step durably: load, advance, commit with a version check, then perform the effects."""

from dataclasses import dataclass
from typing import Protocol

from ambient.call.advance import Sources, advance
from ambient.call.effects import Dial, Effect
from ambient.call.move import Step
from ambient.services.calls import MOST_EVENTS_A_STEP, Calls, Commit
from ambient.services.clock import Clock
from ambient.services.logs import logger

# A commit is lost only to the owner's answer or to a second copy of the same task.
_MOST_TRIES = 4


class Performer(Protocol):
    def perform(self, call_id: str, effect: Effect) -> None: ...


class OutOfTurnError(Exception):
    """The call has moved on since the machine started this task."""


@dataclass(frozen=True)
class Runner:
    calls: Calls
    sources: Sources
    performer: Performer
    clock: Clock

    def run(self, step: Step, call_id: str, number: int, *, after_failure: bool = False) -> Commit:
        """Runs `step` as the one after commit `number`.

        A task that failed may have committed or not, so the step after it takes any number.
        """
        for _ in range(_MOST_TRIES):
            stored = self.calls.load(call_id)
            last = stored.commit
            if (last.step, last.after) == (step, number):
                # The first try may have dialled before it failed, and there is no way to know.
                self._finish(call_id, last, [e for e in last.effects if not isinstance(e, Dial)])
                return last
            if after_failure:
                self._salvage(call_id, last)
            elif last.number != number:
                raise OutOfTurnError(f"{step} follows step {number}, not {last.number}")

            now = self.clock()
            done = advance(step, stored.call, stored.inbox[:MOST_EVENTS_A_STEP], now, self.sources)
            commit = Commit(
                number=last.number + 1,
                step=step,
                after=number,
                next=done.next,
                wait_seconds=done.call.seconds_to_wait(now),
                effects=done.effects,
                links=done.links,
            )
            if self.calls.commit(stored, done.call, commit, done.consumed):
                self._finish(call_id, commit, list(commit.effects))
                return commit
        raise OutOfTurnError(f"{step} could not commit")

    def _finish(self, call_id: str, commit: Commit, effects: list[Effect]) -> None:
        # The log is written first, so nothing is said or dialled that it does not show.
        self.calls.write_log(call_id, commit.links)
        for effect in effects:
            self.performer.perform(call_id, effect)

    def _salvage(self, call_id: str, commit: Commit) -> None:
        try:
            self._finish(call_id, commit, [e for e in commit.effects if e.idempotent])
        except Exception:
            # This may be the very fault that stopped the last step. The call must still end.
            logger.exception("A failed step could not be finished", call_id=call_id)
