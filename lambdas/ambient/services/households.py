"""Stores households."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from ambient.services.activity import Activity
from ambient.services.calls import Stored, record_key, stored_in
from ambient.services.household import Household
from ambient.services.table import Table, body_of


def household_id(alexa_user_id: str) -> str:
    """Short enough to copy from the Alexa app, and it does not give the user's id away."""
    return hashlib.sha256(alexa_user_id.encode()).hexdigest()[:16]


@dataclass(frozen=True)
class Holdings:
    """All that is stored of a household that its owner needs at a glance."""

    settings: Household | None
    activity: Activity
    calls: dict[str, Stored]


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
        """One round trip if `known` names every call that matters, and otherwise two."""
        settings_key, activity_key = _settings_key(household), _activity_key(household)
        calls = {call_id: record_key(call_id) for call_id in known}
        items = self._table.get_items([settings_key, activity_key, *calls.values()])
        activity = body_of(items[activity_key], Activity) if activity_key in items else Activity()
        if more := {each: record_key(each) for each in activity.watched if each not in calls}:
            items |= self._table.get_items(list(more.values()))
        found = {each: stored_in(items[at]) for each, at in (calls | more).items() if at in items}
        return Holdings(
            settings=body_of(items[settings_key], Household) if settings_key in items else None,
            activity=activity,
            calls={each: one for each, one in found.items() if one.call.household == household},
        )


def _settings_key(household: str) -> tuple[str, str]:
    return f"HOUSEHOLD#{household}", "SETTINGS"


def _activity_key(household: str) -> tuple[str, str]:
    return f"HOUSEHOLD#{household}", "ACTIVITY"
