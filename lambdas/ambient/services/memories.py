"""Stores what a household's calls have learnt of each business."""

from ambient.call.recollection import Recollection
from ambient.services.table import Table


class Memories:
    def __init__(self, table: Table, household: str) -> None:
        self._table, self._partition = table, f"HOUSEHOLD#{household}"

    def keep(self, phone: str, recollection: Recollection) -> None:
        self._table.put(self._partition, f"MEMORY#{phone}", recollection)

    def of(self, phone: str) -> Recollection | None:
        return self._table.get(self._partition, f"MEMORY#{phone}", Recollection)

    def erase(self, phone: str) -> None:
        self._table.delete(self._partition, f"MEMORY#{phone}")
