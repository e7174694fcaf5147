"""Simulated time. It moves only when the next thing that is due is run."""

import heapq
import itertools
import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta


@dataclass(order=True)
class Timer:
    due: datetime
    order: int
    action: Callable[[], object] = field(compare=False)
    cancelled: bool = field(default=False, compare=False)

    def cancel(self) -> None:
        self.cancelled = True


class Timeline:
    def __init__(self, start: datetime) -> None:
        self._now = start.astimezone(UTC)
        self._timers: list[Timer] = []
        self._order = itertools.count()
        # Executions and the stand-ins' servers set timers from their own threads.
        self._lock = threading.Lock()

    def now(self) -> datetime:
        return self._now

    def after(self, seconds: float, action: Callable[[], object]) -> Timer:
        """Time is kept in whole milliseconds, as API Gateway keeps it."""
        due = self._now + timedelta(milliseconds=round(seconds * 1000))
        timer = Timer(due, next(self._order), action)
        with self._lock:
            heapq.heappush(self._timers, timer)
        return timer

    def run_next(self, until: datetime | None = None) -> bool:
        """False if nothing is due. The clock then stands at `until`, if one is given."""
        while self._timers and (until is None or self._timers[0].due <= until):
            with self._lock:
                timer = heapq.heappop(self._timers)
            if not timer.cancelled:
                self._now = timer.due
                timer.action()
                return True
        self._now = until or self._now
        return False
