"""Stores a household's bookings, each with its proof."""

from ambient.call.result import Booking
from ambient.services.table import Table, household_partition


class Bookings:
    def __init__(self, table: Table) -> None:
        self._table = table

    def keep(self, household: str, booking: Booking) -> None:
        """A moved booking takes the place of the old one, in this one write."""
        self._table.put(household_partition(household), f"BOOKING#{booking.id}", booking)

    def drop(self, household: str, booking_id: str) -> None:
        self._table.delete(household_partition(household), f"BOOKING#{booking_id}")

    def of(self, household: str) -> tuple[Booking, ...]:
        return tuple(self._table.each(household_partition(household), "BOOKING#", Booking))
