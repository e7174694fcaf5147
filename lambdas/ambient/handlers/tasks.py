"""The contract between the machines and their two functions. It carries ids, and no words."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from botocore.exceptions import BotoCoreError, ClientError

from ambient.errand.record import is_errand
from ambient.handlers.entry import Json
from ambient.services import aws
from ambient.services.brains.purse import Brains
from ambient.services.call_work import CallWork
from ambient.services.calls import CallCommit, Calls
from ambient.services.clock import Clock
from ambient.services.errand_work import ErrandWork
from ambient.services.errands import Errands
from ambient.services.inbox import Inbox
from ambient.services.logs import DiscreetError, concern, logger
from ambient.services.machine import Machine, id_in, id_key
from ambient.services.metrics import Metrics
from ambient.services.outside import Outside
from ambient.services.phone.line import PhoneLine
from ambient.services.runner import Runner
from ambient.services.settings import Environment
from ambient.services.table import ContendedError, Table


class TransientError(DiscreetError):
    """The machine tries the task again."""


class StepError(DiscreetError):
    """The machine ends the call."""


class Tasks:
    def __init__(self, environment: Environment, clock: Clock, brains: Brains) -> None:
        table, self.machine = Table.named_in(environment), Machine(aws.step_functions())
        self.calls, self.inbox = Calls(table), Inbox(table, self.machine)
        self.metrics = Metrics.named_in(environment)
        line = cache(lambda: PhoneLine.named_in(environment))
        self.outside = Outside(table, self.inbox, clock, brains, line)
        self._call = Runner(self.calls, CallWork(self.calls, self.outside, self.outside), clock)
        work = ErrandWork(table, self.machine, environment, clock, brains)
        self._errand = Runner(Errands(table), work, clock)

    def run(self, event: Json) -> Json:
        state = event["state"]
        record_id, number = id_in(state), state["number"]
        if "token" in event:
            self.inbox.park(record_id, number, event["token"])
            return {}
        run = self._errand.run if is_errand(record_id) else self._call.run
        commit = run(event["step"], record_id, number, after_failure="failure" in state)
        if isinstance(commit, CallCommit):
            self.metrics.count_step(record_id, commit)
        return {
            id_key(record_id): record_id,
            "number": commit.number,
            "next": commit.next,
            "wait_seconds": commit.wait_seconds,
        }


@contextmanager
def discreetly(event: Json) -> Iterator[None]:
    """An execution's history keeps errors for 90 days, so only an error's kind reaches it."""
    try:
        concern(id_in(event["state"]) if "state" in event else event["detail"]["name"])
        yield
    except Exception as error:
        logger.exception("A task failed", step=event.get("step"))
        is_transient = isinstance(error, BotoCoreError | ClientError | OSError | ContendedError)
        raise (TransientError if is_transient else StepError)(type(error).__name__) from None
