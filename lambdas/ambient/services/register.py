"""What is known of a phone number, whichever household calls it."""

from datetime import datetime, timedelta

from pydantic import AwareDatetime

from ambient.call.effects import Caller
from ambient.frozen import Frozen
from ambient.services.table import Table, item_of

# A business rings back within days, and a number can be ported to a mobile.
_KEPT_FOR = timedelta(days=30)


class _OptOut(Frozen):
    at: AwareDatetime


class _LineType(Frozen):
    is_mobile: bool


class Register:
    def __init__(self, table: Table) -> None:
        self._table = table

    def opt_out(self, phone: str, now: datetime) -> None:
        """It never expires, and nothing deletes it."""
        self._table.add(item_of(_partition(phone), "OPT_OUT", _OptOut(at=now)))

    def has_opted_out(self, phone: str) -> bool:
        return self._table.get_item(_partition(phone), "OPT_OUT") is not None

    def opt_outs(self) -> dict[str, datetime]:
        """When each number opted out. It reads the whole table."""
        found = self._table.scan("OPT_OUT", _OptOut)
        return {partition.removeprefix(_partition("")): each.at for partition, each in found}

    def keep_caller(self, phone: str, caller: Caller, now: datetime) -> None:
        self._table.put(_partition(phone), "CALLER", caller, expires=now + _KEPT_FOR)

    def caller(self, phone: str) -> Caller | None:
        return self._table.get(_partition(phone), "CALLER", Caller)

    def keep_line_type(self, phone: str, now: datetime, *, is_mobile: bool) -> None:
        kind = _LineType(is_mobile=is_mobile)
        self._table.put(_partition(phone), "LINE_TYPE", kind, expires=now + _KEPT_FOR)

    def is_mobile(self, phone: str) -> bool | None:
        kind = self._table.get(_partition(phone), "LINE_TYPE", _LineType)
        return kind.is_mobile if kind else None


def _partition(phone: str) -> str:
    return f"NUMBER#{phone}"
