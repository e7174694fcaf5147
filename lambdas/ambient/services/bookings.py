"""Stores a household's bookings, each with its proof."""

from ambient.call.result import Booking
from ambient.services.table import Table


class Bookings:
    def __init__(self, table: Table) -> None:
        self._table = table

    def keep(self, household: str, booking: Booking) -> None:
        self._table.put(f"HOUSEHOLD#{household}", f"BOOKING#{booking.call_id}", booking)

    def of(self, household: str) -> tuple[Booking, ...]:
        return tuple(self._table.each(f"HOUSEHOLD#{household}", "BOOKING#", Booking))
