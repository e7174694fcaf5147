"""A call's steps, as the runner needs them."""

from dataclasses import dataclass
from datetime import datetime
from typing import Protocol

from ambient.call.advance import Sources, advance
from ambient.call.effects import Dial, Effect
from ambient.call.events import Event
from ambient.call.move import Step
from ambient.call.record import Call
from ambient.services.calls import CallCommit, Calls
from ambient.services.runner import Attempt


class Performer(Protocol):
    def perform(self, call_id: str, effect: Effect) -> None: ...


@dataclass(frozen=True)
class CallWork:
    calls: Calls
    sources: Sources
    performer: Performer

    def advance(
        self, step: str, record: Call, inbox: tuple[Event, ...], now: datetime
    ) -> tuple[Call, CallCommit, int]:
        done = advance(Step(step), record, inbox, now, self.sources)
        commit = CallCommit(
            next=done.next, effects=done.effects, links=done.links, expires=record.expires_at
        )
        return done.call, commit, done.consumed

    def finish(self, record_id: str, commit: CallCommit, attempt: Attempt) -> None:
        # The log is written first, so nothing is said or dialled that it does not show.
        self.calls.write_log(record_id, commit.links, commit.expires)
        for effect in commit.effects:
            if _may_perform(effect, attempt):
                self.performer.perform(record_id, effect)


def _may_perform(effect: Effect, attempt: Attempt) -> bool:
    if attempt is Attempt.RETRY:
        # The first try may have dialled before it failed, and there is no way to know.
        return not isinstance(effect, Dial)
    return attempt is Attempt.FIRST or effect.idempotent
