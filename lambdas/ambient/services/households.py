"""Stores households."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from ambient.errand.record import is_errand
from ambient.services.activity import Activity
from ambient.services.calls import Calls, StoredCall
from ambient.services.errands import Errands, StoredErrand
from ambient.services.household import Household
from ambient.services.inbox import journal_of
from ambient.services.table import Table, body_of, household_partition


def household_id(alexa_user_id: str) -> str:
    """Short enough to copy from the Alexa app, and it does not give the user's id away."""
    return hashlib.sha256(alexa_user_id.encode()).hexdigest()[:16]


@dataclass(frozen=True)
class Holdings:
    """All that is stored of a household that its owner needs at a glance."""

    settings: Household | None
    activity: Activity
    calls: dict[str, StoredCall]
    errands: dict[str, StoredErrand]


class Households:
    def __init__(self, table: Table) -> None:
        self._table = table

    def get(self, household: str) -> Household | None:
        return self._table.get(*_settings_key(household), Household)

    def everyone(self) -> Iterator[tuple[str, Household]]:
        for partition, settings in self._table.scan(_settings_key("")[1], Household):
            yield partition.partition("#")[2], settings

    def put(self, household: str, settings: Household) -> None:
        self._table.put(*_settings_key(household), settings)

    def change(
        self, household: str, settings: Household, change: Callable[[Household], Household]
    ) -> Household:
        def checked(old: Household) -> Household:
            return Household.model_validate(change(old).model_dump())

        return self._table.change(*_settings_key(household), settings, checked)

    def activity(self, household: str) -> Activity:
        return self._table.get(*_activity_key(household), Activity) or Activity()

    def note(self, household: str, change: Callable[[Activity], Activity]) -> Activity:
        return self._table.change(*_activity_key(household), Activity(), change)

    def look(self, household: str, known: Sequence[str] = ()) -> Holdings:
        """One round trip if `known` names every record that matters, and otherwise two or three."""
        settings_key, activity_key = _settings_key(household), _activity_key(household)
        items = self._table.get_items([settings_key, activity_key, *map(self._key_of, known)])
        activity = body_of(items[activity_key], Activity) if activity_key in items else Activity()
        wanted, asked = [*known, *activity.watched], set(known)
        calls: dict[str, StoredCall] = {}
        errands: dict[str, StoredErrand] = {}
        while wanted:
            items |= self._table.get_items([self._key_of(each) for each in set(wanted) - asked])
            asked |= set(wanted)
            found = {
                each: items[self._key_of(each)] for each in wanted if self._key_of(each) in items
            }
            calls |= {i: Calls(self._table).read(found[i]) for i in found if not is_errand(i)}
            errands |= {i: Errands(self._table).read(found[i]) for i in found if is_errand(i)}
            linked = [each for one in errands.values() for each in one.record.calls_of_note]
            linked += [one.record.brief.errand for one in calls.values() if one.record.brief.errand]
            wanted = [each for each in linked if each not in asked]
        return Holdings(
            settings=body_of(items[settings_key], Household) if settings_key in items else None,
            activity=activity,
            calls={each: one for each, one in calls.items() if one.record.household == household},
            errands={
                each: one for each, one in errands.items() if one.record.household == household
            },
        )

    def _key_of(self, record_id: str) -> tuple[str, str]:
        return journal_of(self._table, record_id).key_of(record_id)


def _settings_key(household: str) -> tuple[str, str]:
    return household_partition(household), "SETTINGS"


def _activity_key(household: str) -> tuple[str, str]:
    return household_partition(household), "ACTIVITY"
