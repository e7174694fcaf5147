"""Stores calls. A call's log is append-only, and sits beside its record."""

from datetime import datetime
from typing import Literal

from pydantic import AwareDatetime

from ambient.call.effects import Effect
from ambient.call.log import Link
from ambient.call.record import Call
from ambient.frozen import Frozen
from ambient.services.journal import Commit, Journal, Stored
from ambient.services.table import call_partition, item_of


class CallCommit(Commit):
    effects: tuple[Effect, ...] = ()
    links: tuple[Link, ...] = ()
    expires: AwareDatetime | None = None


class _Page(Frozen):
    links: tuple[Link, ...]


StoredCall = Stored[Call, CallCommit]


class Calls(Journal[Call, CallCommit]):
    prefix, record_type, commit_type = "CALL", Call, CallCommit

    def write_log(self, call_id: str, links: tuple[Link, ...], expires: datetime | None) -> None:
        """A page that is there already is never written over."""
        if links:
            sort = f"LOG#{links[0].number:06}"
            self._table.add(item_of(call_partition(call_id), sort, _Page(links=links), expires))

    def note_receipt(self, call: Call, stage: Literal["BEGUN", "DONE"]) -> bool:
        """True only the first time, so that a retry never texts the business twice."""
        note = item_of(call_partition(call.id), f"RECEIPT#{stage}", Frozen(), call.expires_at)
        return self._table.add(note)

    def read_log(self, call_id: str, after: int = 0) -> tuple[Link, ...]:
        """`after` is the number of the last link of a page."""
        pages = self._table.each(call_partition(call_id), "LOG#", _Page, f"{after + 1:06}")
        return tuple(link for page in pages for link in page.links)
