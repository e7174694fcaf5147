"""Stores calls. A call's log is append-only, and sits beside its record."""

from ambient.call.effects import Effect
from ambient.call.log import Link
from ambient.call.record import Call
from ambient.frozen import Frozen
from ambient.services.journal import Commit, Journal, Stored
from ambient.services.table import item_of


class CallCommit(Commit):
    effects: tuple[Effect, ...] = ()
    links: tuple[Link, ...] = ()


class _Page(Frozen):
    links: tuple[Link, ...]


StoredCall = Stored[Call, CallCommit]


class Calls(Journal[Call, CallCommit]):
    prefix, record_type, commit_type = "CALL", Call, CallCommit

    def write_log(self, call_id: str, links: tuple[Link, ...]) -> None:
        """A page that is there already is never written over."""
        if links:
            sort = f"LOG#{links[0].number:06}"
            self._table.add(item_of(self.key_of(call_id)[0], sort, _Page(links=links)))

    def read_log(self, call_id: str) -> tuple[Link, ...]:
        pages = self._table.each(self.key_of(call_id)[0], "LOG#", _Page)
        return tuple(link for page in pages for link in page.links)
