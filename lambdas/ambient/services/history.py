"""A household's finished calls, and how one is deleted."""

from datetime import datetime

from ambient.call.effects import Past
from ambient.services.table import Table, call_partition, household_partition


class History:
    def __init__(self, table: Table, household: str) -> None:
        self._table, self._partition = table, household_partition(household)

    def keep(self, past: Past, until: datetime) -> None:
        self._table.put(self._partition, f"PAST#{past.call_id}", past, expires=until)

    def newest_first(self) -> list[Past]:
        kept = self._table.each(self._partition, "PAST#", Past)
        return sorted(kept, key=lambda past: past.at, reverse=True)

    def delete(self, call_id: str) -> None:
        """Its record, log and sound. A booking that it made keeps its own proof."""
        self._table.delete_partition(call_partition(call_id))
        self._table.delete(self._partition, f"PAST#{call_id}")
