"""Erases a household. Opt-outs stay, because they belong to the people who made them."""

import json
from datetime import datetime

from ambient.call.events import Cancelled
from ambient.call.record import Call
from ambient.services.errands import Errands
from ambient.services.inbox import Inbox, journal_of
from ambient.services.table import PARTITION_KEY, SORT_KEY, Table, household_partition


def erase(table: Table, household: str, now: datetime) -> None:
    """A call or errand that is open needs its record to end. It is told to, and erases again."""
    table.delete_partition(household_partition(household))
    for item in table.mentioning(f'"household":{json.dumps(household)}'):
        partition, sort = item[PARTITION_KEY]["S"], item[SORT_KEY]["S"]
        record_id = partition.partition("#")[2]
        if sort != "RECORD":
            table.delete(partition, sort)
            continue
        record = journal_of(table, record_id).read(item).record
        if record.household != household:
            continue
        if record.is_open(now):
            Inbox.on(table).deliver(record_id, Cancelled(id="cancel", at=now))
        elif not (isinstance(record, Call) and _is_open(table, record.brief.errand, now)):
            table.delete_partition(partition)


def _is_open(table: Table, errand: str | None, now: datetime) -> bool:
    """An errand has yet to read how its call ended."""
    return any(
        each.is_open(now) for each in Errands(table).records([errand] if errand else []).values()
    )
