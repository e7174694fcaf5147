"""How events reach a call without a wake-up being lost.

A writer appends and then looks for a token. A wait leaves its token and then looks at the inbox.
Both write the same item, so whichever comes second sees the other.
"""

from ambient.call.events import Answered, Event
from ambient.call.move import TIMED_WAITS
from ambient.services import aws
from ambient.services.calls import Calls, Stored
from ambient.services.machine import Machine
from ambient.services.table import Table

# Partial transcripts wake nothing, and a long speech would otherwise outgrow the item.
_MOST_UNREAD = 60


class Inbox:
    def __init__(self, calls: Calls, machine: Machine) -> None:
        self._calls, self._machine = calls, machine

    @classmethod
    def on(cls, table: Table) -> "Inbox":
        return cls(Calls(table), Machine(aws.step_functions()))

    def deliver(self, call_id: str, event: Event) -> bool:
        """False if there is no such call."""
        return self._ring(self._calls.append(call_id, event), (event,))

    def answer(self, call_id: str, answer: Answered) -> bool:
        """False if the question was closed first, by whatever cause."""
        return self._ring(self._calls.answer(call_id, answer), (answer,))

    def park(self, call_id: str, steps: int, token: str) -> None:
        stored = self._calls.park(call_id, steps, token)
        self._ring(stored, stored.inbox if stored else ())

    def _ring(self, stored: Stored | None, events: tuple[Event, ...]) -> bool:
        if stored is None:
            return False
        listening = stored.commit.next not in TIMED_WAITS
        is_due = any(event.wakes for event in events) or len(stored.inbox) >= _MOST_UNREAD
        if stored.token and listening and is_due:
            self._machine.wake(stored.token)
        return True
