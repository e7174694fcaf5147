"""A household as it stands at one moment."""

from dataclasses import dataclass
from datetime import datetime
from functools import reduce

from ambient.call.intake import take_owners_word
from ambient.call.record import Call
from ambient.services.activity import Activity, Notice
from ambient.services.household import Household
from ambient.services.households import Holdings


@dataclass(frozen=True)
class Home:
    id: str
    now: datetime
    settings: Household | None
    activity: Activity
    calls: dict[str, Call]
    """Each with the owner's own words that its machine has yet to read."""

    @classmethod
    def of(cls, household: str, holdings: Holdings, now: datetime) -> "Home":
        calls = {
            call_id: reduce(take_owners_word, stored.inbox, stored.call)
            for call_id, stored in holdings.calls.items()
        }
        return cls(household, now, holdings.settings, holdings.activity, calls)

    @property
    def watched(self) -> list[Call]:
        """The newest first."""
        return [self.calls[each] for each in self.activity.watched if each in self.calls]

    @property
    def open(self) -> list[Call]:
        return [call for call in self.watched if call.is_open(self.now)]

    @property
    def asking(self) -> list[Call]:
        return [call for call in self.open if call.question]

    @property
    def unheard(self) -> list[Call]:
        """The calls that are over, and whose result the owner has not been told."""
        heard = {job.call_id for job in self.activity.jobs if job.is_heard}
        return [c for c in self.watched if not c.is_open(self.now) and c.id not in heard]

    @property
    def notices(self) -> list[Notice]:
        """Those that the owner has not been told."""
        return [notice for notice in self.activity.notices if not notice.is_heard]

    @property
    def is_reachable(self) -> bool:
        return any(self.activity.working.values())
