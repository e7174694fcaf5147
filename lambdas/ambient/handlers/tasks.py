"""The contract between the call machine and its two functions. It carries ids, and no words."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from botocore.exceptions import BotoCoreError, ClientError

from ambient.call.move import Step
from ambient.handlers.entry import Json
from ambient.services.brains.choice import Brains
from ambient.services.calls import Calls
from ambient.services.clock import Clock
from ambient.services.inbox import Inbox
from ambient.services.logs import logger
from ambient.services.outside import Outside
from ambient.services.phone.line import PhoneLine
from ambient.services.runner import Runner
from ambient.services.settings import Environment
from ambient.services.table import ContendedError, Table


class TransientError(Exception):
    """The machine tries the task again."""


class StepError(Exception):
    """The machine ends the call."""


class Tasks:
    def __init__(self, environment: Environment, clock: Clock, brains: Brains) -> None:
        table = Table.named_in(environment)
        self.calls, self.inbox = Calls(table), Inbox.on(table)
        line = cache(lambda: PhoneLine.named_in(environment))
        self.outside = Outside(table, self.inbox, clock, brains, line)
        self._runner = Runner(self.calls, self.outside, self.outside, clock)

    def run(self, event: Json) -> Json:
        step, state = Step(event["step"]), event["state"]
        call_id, number = state["call_id"], state["number"]
        if "token" in event:
            self.inbox.park(call_id, number, event["token"])
            return {}
        commit = self._runner.run(step, call_id, number, after_failure="failure" in state)
        return {
            "call_id": call_id,
            "number": commit.number,
            "next": commit.next,
            "wait_seconds": commit.wait_seconds,
        }


@contextmanager
def discreetly(event: Json) -> Iterator[None]:
    """An execution's history keeps errors for 90 days, so only an error's kind reaches it."""
    try:
        yield
    except Exception as error:
        logger.exception("A task failed", step=event.get("step"), state=event.get("state"))
        is_transient = isinstance(error, BotoCoreError | ClientError | OSError | ContendedError)
        raise (TransientError if is_transient else StepError)(type(error).__name__) from None
