"""How events reach a call or an errand without a wake-up being lost.

A writer appends and then looks for a token. A wait leaves its token and then looks at the inbox.
Both write the same item, so whichever comes second sees the other.
"""

from ambient.call.events import Answered, Event
from ambient.call.move import TIMED_WAITS
from ambient.errand.record import is_errand
from ambient.services import aws
from ambient.services.calls import Calls
from ambient.services.errands import Errands
from ambient.services.journal import Doorstep
from ambient.services.machine import Machine
from ambient.services.table import Table

# Partial transcripts wake nothing, and a long speech would otherwise outgrow the item.
_MOST_UNREAD = 60


def journal_of(table: Table, record_id: str) -> Calls | Errands:
    return Errands(table) if is_errand(record_id) else Calls(table)


class Inbox:
    def __init__(self, table: Table, machine: Machine) -> None:
        self._table, self._machine = table, machine

    @classmethod
    def on(cls, table: Table) -> "Inbox":
        return cls(table, Machine(aws.step_functions()))

    def deliver(self, record_id: str, event: Event) -> bool:
        """False if there is no such record."""
        return self._ring(journal_of(self._table, record_id).append(record_id, event), (event,))

    def answer(self, record_id: str, answer: Answered) -> bool:
        """False if the question was closed first, by whatever cause."""
        return self._ring(journal_of(self._table, record_id).answer(record_id, answer), (answer,))

    def park(self, record_id: str, steps: int, token: str) -> None:
        found = journal_of(self._table, record_id).park(record_id, steps, token)
        self._ring(found, found.inbox if found else ())

    def _ring(self, found: Doorstep | None, events: tuple[Event, ...]) -> bool:
        if found is None:
            return False
        is_due = any(event.wakes for event in events) or len(found.inbox) >= _MOST_UNREAD
        if found.token and is_due and found.next not in TIMED_WAITS:
            self._machine.wake(found.token)
        return True
