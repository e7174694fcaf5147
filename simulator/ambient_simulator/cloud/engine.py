"""Runs executions on simulated time.

moto's timeouts run on real time. So each step's `wait_seconds` is taken out of its result and put
on the timeline, and when it is due the wait ends with `States.Timeout`, as it would on AWS.
"""

import threading
import time
from collections.abc import Sequence
from typing import Any

from ambient.handlers.entry import Handler, Json
from ambient.services.machine import RESCUE_SUFFIX, id_in
from ambient_simulator.cloud.moto_patches import running_executions, stopped_executions, time_out
from ambient_simulator.timeline import Timeline

_NEVER_SECONDS = 3600
_STUCK_SECONDS = 60
_POLL_SECONDS = 0.005
# Lambda's pauses before it tries a launched function again. The stack allows the brain no retry.
_RETRY_SECONDS = {"alerts": (60, 120)}


class StuckError(Exception):
    pass


class Engine:
    def __init__(self, timeline: Timeline) -> None:
        self.functions: dict[str, Handler] = {}
        self.tasks: list[str] = []
        """The name of each task that has been run, in order."""
        self._timeline = timeline
        self._changed = threading.Condition()
        self._wait_seconds: dict[str, int] = {}
        self._tokens: dict[str, str] = {}
        self._resolved: set[str] = set()
        self._announced: set[str] = set()

    def invoke(self, function: str, event: Json) -> Any:
        self.tasks.append(event["step"])
        result, call_id = self.functions[function](event, None), id_in(event["state"])
        if token := event.get("token"):
            with self._changed:
                self._timeline.after(self._wait_seconds[call_id], lambda: time_out(token))
                self._tokens[call_id] = token
                self._changed.notify_all()
        elif "wait_seconds" in result:
            self._wait_seconds[call_id] = result["wait_seconds"]
            return result | {"wait_seconds": _NEVER_SECONDS}
        return result

    def launch(self, function: str, event: Json) -> None:
        """An invocation that nobody waits for, and so nobody hears of its failure."""
        self.tasks += [event["step"]] if "step" in event else []
        self._try(function, event, _RETRY_SECONDS.get(function, ()))

    def _try(self, function: str, event: Json, pauses: Sequence[int]) -> None:
        try:
            self.functions[function](event, None)
        except Exception:
            if pauses:
                self._timeline.after(pauses[0], lambda: self._try(function, event, pauses[1:]))

    def resolved(self, token: str) -> None:
        self._resolved.add(token)

    @property
    def is_running(self) -> bool:
        return bool(running_executions())

    def settle(self) -> None:
        """Returns once every execution is parked or over. Only then may the clock move."""
        deadline = time.monotonic() + _STUCK_SECONDS
        with self._changed:
            while not all(self._is_parked(name) for name in running_executions()):
                if time.monotonic() > deadline:
                    raise StuckError(f"an execution is stuck after {self.tasks[-1:]}")
                self._changed.wait(_POLL_SECONDS)
        if self._announce_stops():
            self.settle()

    def _announce_stops(self) -> bool:
        """Does what the stack's EventBridge rule does. False if no execution has newly stopped."""
        news = [each for each in stopped_executions() if each["name"] not in self._announced]
        for detail in news:
            self._announced.add(detail["name"])
            self._tokens.pop(detail["name"], None)
            self.functions["steps"]({"source": "aws.states", "detail": detail}, None)
        return bool(news)

    def _is_parked(self, name: str) -> bool:
        call_id = name.removesuffix(RESCUE_SUFFIX)
        return call_id in self._tokens and self._tokens[call_id] not in self._resolved
