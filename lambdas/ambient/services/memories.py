"""Stores what a household's calls have learnt of each business."""

from collections.abc import Collection

from ambient.call.recollection import Recollection
from ambient.services.table import Table, household_partition


class Memories:
    def __init__(self, table: Table, household: str) -> None:
        self._table, self._partition = table, household_partition(household)

    def keep(self, phone: str, recollection: Recollection) -> None:
        self._table.put(self._partition, f"MEMORY#{phone}", recollection)

    def of(self, phone: str) -> Recollection | None:
        return self._table.get(self._partition, f"MEMORY#{phone}", Recollection)

    def erase(self, phone: str) -> None:
        self._table.delete(self._partition, f"MEMORY#{phone}")

    def all(self) -> list[Recollection]:
        return list(self._table.each(self._partition, "MEMORY#", Recollection))

    def erase_named(self, businesses: Collection[str]) -> None:
        names = {name.casefold() for name in businesses}
        for known in self.all() if names else ():
            if known.business.casefold() in names:
                self.erase(known.phone)
