"""Runs one step durably: load, advance, commit with a version check, then perform the effects."""

import math
from dataclasses import dataclass
from datetime import datetime
from enum import Enum, auto
from typing import Generic, Protocol

from ambient.call.events import Event
from ambient.services.clock import Clock
from ambient.services.journal import MOST_EVENTS_A_STEP, Journal, Last, Record
from ambient.services.logs import logger

# A commit is lost only to the owner's answer or to a second copy of the same task.
_MOST_TRIES = 4


class Attempt(Enum):
    FIRST = auto()
    RETRY = auto()  # of a task that had committed
    SALVAGE = auto()  # by the step that follows a failure


class Work(Protocol[Record, Last]):
    def advance(
        self, step: str, record: Record, inbox: tuple[Event, ...], now: datetime
    ) -> tuple[Record, Last, int]:
        """The new record, its next step and effects, and how many events it has consumed."""

    def finish(self, record_id: str, commit: Last, attempt: Attempt) -> None: ...


class OutOfTurnError(Exception):
    """The record has moved on since the machine started this task."""


@dataclass(frozen=True)
class Runner(Generic[Record, Last]):
    journal: Journal[Record, Last]
    work: Work[Record, Last]
    clock: Clock

    def run(self, step: str, record_id: str, number: int, *, after_failure: bool = False) -> Last:
        """Runs `step` as the one after commit `number`.

        A task that failed may have committed or not, so the step after it takes any number.
        """
        for _ in range(_MOST_TRIES):
            stored = self.journal.load(record_id)
            last = stored.commit
            if (last.step, last.after) == (step, number):
                self.work.finish(record_id, last, Attempt.RETRY)
                return last
            if after_failure:
                self._salvage(record_id, last)
            elif last.number != number:
                raise OutOfTurnError(f"{step} follows step {number}, not {last.number}")

            now, inbox = self.clock(), stored.inbox[:MOST_EVENTS_A_STEP]
            record, commit, consumed = self.work.advance(step, stored.record, inbox, now)
            seconds = seconds_until(record.deadline, now)
            commit = commit.but(
                number=last.number + 1, step=step, after=number, wait_seconds=seconds
            )
            if self.journal.commit(stored, record, commit, consumed):
                self.work.finish(record_id, commit, Attempt.FIRST)
                return commit
        raise OutOfTurnError(f"{step} could not commit")

    def _salvage(self, record_id: str, commit: Last) -> None:
        try:
            self.work.finish(record_id, commit, Attempt.SALVAGE)
        except Exception:
            # This may be the very fault that stopped the last step. The call must still end.
            logger.exception("A failed step could not be finished", call_id=record_id)


def seconds_until(deadline: datetime | None, now: datetime) -> int:
    """Step Functions takes whole seconds, and at least one."""
    return max(1, math.ceil(((deadline or now) - now).total_seconds()))
