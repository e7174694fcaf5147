"""Names each point as a run passes it, and strikes at the one that the fault names."""

import threading
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from typing import Any
from unittest.mock import patch

from ambient.handlers.entry import Handler, Json
from ambient.services import channels
from ambient.services.clock import Clock
from bench.faults.points import Fault, Kind, Point
from bench.faults.wires import Attempt, tapped

_REPORTED_AS = {
    Kind.CRASH_BEFORE: "Runtime.ExitError",
    Kind.CRASH_AFTER: "Runtime.ExitError",
    Kind.RETRY_BEFORE: "Lambda.ServiceException",
    Kind.RETRY_AFTER: "Lambda.ServiceException",
}


class LambdaError(Exception):
    """What Lambda tells a function's caller. The name of the subclass is the error's type."""

    @classmethod
    def named(cls, name: str) -> "LambdaError":
        error: LambdaError = type(name, (cls,), {})()
        return error


class _Death(BaseException):
    """No `except Exception` sees it."""


@dataclass
class _Invocation:
    function: str
    occasion: str
    died_of: str | None = None


class Injector:
    def __init__(self, fault: Fault | None, clock: Clock, cancel: Callable[[], None]) -> None:
        self.fault, self.has_struck = fault, False
        self.passed: dict[Point, datetime] = {}
        self._clock, self._cancel = clock, cancel
        self._counts: Counter[tuple[str, str, str]] = Counter()
        self._throttles: Counter[str] = Counter()
        self._lock, self._thread = threading.Lock(), threading.local()

    @contextmanager
    def installed(self) -> Iterator[None]:
        def pool(workers: int) -> ThreadPoolExecutor:
            return ThreadPoolExecutor(workers, initializer=self._enter, initargs=(self._current,))

        with tapped(self._tap), patch.object(channels, "ThreadPoolExecutor", pool):
            yield

    def disarm(self) -> None:
        self.fault = None
        self._throttles.clear()

    def passing(self, function: str, occasion: str, request: str) -> Fault | None:
        """The fault, if this is its point."""
        with self._lock:
            self._counts[function, occasion, request] += 1
            point = Point(function, occasion, request, self._counts[function, occasion, request])
            self.passed[point] = self._clock()
            if self.fault is None or self.fault.point != point:
                return None
            self.has_struck = True
            if self.fault.kind is Kind.THROTTLE:
                self._throttles[point.service] = self.fault.burst
            return self.fault

    def invoke(self, function: str, occasion: str, handler: Handler, event: Json) -> Json:
        """Raises `LambdaError` if the function is throttled, or dies."""
        if self._is_throttled("lambda"):
            raise LambdaError.named("Lambda.TooManyRequestsException")
        outer, invocation, result = self._current, _Invocation(function, occasion), {}
        self._enter(invocation)
        try:
            result = handler(event, None)
        except _Death:
            pass
        finally:
            self._enter(outer)
        if invocation.died_of:
            raise LambdaError.named(invocation.died_of)
        return result

    @property
    def _current(self) -> _Invocation | None:
        return getattr(self._thread, "invocation", None)

    def _enter(self, invocation: _Invocation | None) -> None:
        self._thread.invocation = invocation

    def _is_throttled(self, *scopes: str) -> bool:
        with self._lock:
            self._throttles.subtract(scopes)
            return any(self._throttles[scope] >= 0 for scope in scopes)

    def _tap(self, attempt: Attempt) -> Any:
        invocation = self._current
        if invocation is None:
            return attempt.send()
        # A `finally` block, or another of its threads, must not act for a dead function.
        if invocation.died_of:
            raise _Death
        fault = self.passing(invocation.function, invocation.occasion, attempt.name)
        if fault and fault.kind is Kind.HOT_KEY:
            self._throttles[attempt.partition] = fault.burst
        if self._is_throttled(attempt.name.partition(".")[0], attempt.partition):
            return attempt.throttled()
        return self._strike(fault.kind, attempt, invocation) if fault else attempt.send()

    def _strike(self, kind: Kind, attempt: Attempt, invocation: _Invocation) -> Any:
        if kind is Kind.CANCEL:
            self._enter(None)
            self._cancel()
            self._enter(invocation)
            return attempt.send()
        if kind not in (Kind.CRASH_BEFORE, Kind.RETRY_BEFORE):
            attempt.send()
        if kind is Kind.LOST_REPLY:
            return attempt.timed_out()
        invocation.died_of = _REPORTED_AS[kind]
        raise _Death
