"""The form of a flow table. A machine's definition and its diagram are both made from one."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import timedelta
from enum import Enum, StrEnum
from typing import Any, Generic, TypeVar

Step = TypeVar("Step", bound=StrEnum)


class Function(Enum):
    """The Lambda function that runs a state. The brain's imports are slow, so it has its own."""

    STEPS = "steps"
    THINK = "think"
    ALERTS = "alerts"


class FlowError(Exception):
    """A step was run, or was named as the next, against the flow table."""


@dataclass(frozen=True)
class Task(Generic[Step]):
    """A Lambda task that runs one pure step."""

    about: str
    run: Callable[[Any, Any], Any]
    """From the record and what it is given, to its move."""
    next: tuple[Step, ...]
    needs: tuple[Enum, ...] = ()
    yields: bool = False
    """Whether newer speech, an answer or a hang-up sends a call back to `Hear` instead."""
    function: Function = Function.STEPS
    retried: bool = True
    on_failure: Step | None = None
    """By default the chart's `rescue`."""
    is_last: bool = False
    """If it fails, so does the execution."""


@dataclass(frozen=True)
class Wait(Generic[Step]):
    """A task-token wait. It always ends by the deadline in the record."""

    about: str
    next: Step
    on_failure: Step | None = None


@dataclass(frozen=True)
class Launch(Generic[Step]):
    """Starts a function and does not wait for it. Its failure changes nothing."""

    about: str
    next: Step | None
    function: Function


@dataclass(frozen=True)
class Chart(Generic[Step]):
    name: str
    flow: Mapping[Step, Task[Step] | Wait[Step] | Launch[Step]]
    start: Step
    rescue: Step
    """Where a crash leads. A second execution begins here when the first has been stopped."""
    longest: timedelta
    """A last resort: it runs no Catch, so the steps end everything well before it."""

    def task(self, step: Step) -> Task[Step]:
        row = self.flow[step]
        if not isinstance(row, Task):
            raise FlowError(f"{step} is not a task")
        return row

    def check(self, step: Step, following: Step) -> None:
        if following not in self.task(step).next:
            raise FlowError(f"{step} may not lead to {following}")

    def on_failure(self, row: Task[Step] | Wait[Step]) -> Step | None:
        return None if isinstance(row, Task) and row.is_last else row.on_failure or self.rescue
