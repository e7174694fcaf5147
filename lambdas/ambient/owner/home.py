"""A household as it stands at one moment."""

from dataclasses import dataclass
from datetime import datetime
from functools import reduce

from ambient.call import owners_word
from ambient.call.record import Call
from ambient.call.result import Ending
from ambient.errand import steps
from ambient.errand.record import Errand, Kind
from ambient.services.activity import Activity, Drafted, Notice
from ambient.services.household import Household
from ambient.services.households import Holdings

Item = Call | Errand
"""One thing that the owner asked for."""

_FINAL = (Ending.OPTED_OUT, Ending.OBJECTED)


@dataclass(frozen=True)
class Home:
    id: str
    now: datetime
    settings: Household | None
    activity: Activity
    calls: dict[str, Call]
    errands: dict[str, Errand]
    """Both with the owner's own words that their machines have yet to read."""

    @classmethod
    def of(cls, household: str, held: Holdings, now: datetime) -> "Home":
        calls = {
            i: reduce(owners_word.take_owners_word, s.inbox, s.record)
            for i, s in held.calls.items()
        }
        errands = {
            i: reduce(steps.take_owners_word, s.inbox, s.record) for i, s in held.errands.items()
        }
        return cls(household, now, held.settings, held.activity, calls, errands)

    @property
    def ids(self) -> list[str]:
        """With these, the same can be read again in one round trip."""
        return sorted({*self.activity.watched, *self.calls, *self.errands})

    def item(self, item_id: str | None) -> Item | None:
        return self.calls.get(item_id or "") or self.errands.get(item_id or "")

    def subject(self, item_id: str | None) -> Item | None:
        """What to show for this id: an errand's call only while there is more to see in it."""
        item = self.item(item_id)
        if isinstance(item, Call) and item.brief.errand in self.errands:
            return item if item.question else self.subject(item.brief.errand)
        if isinstance(item, Errand):
            live = [call for call in self.calls_of(item) if call.is_open(self.now)]
            is_alone = len(item.legs) == 1 and item.plan.kind is not Kind.CALL_AROUND
            return next((call for call in live if call.question or is_alone), item)
        return item

    def calls_of(self, item: Item) -> list[Call]:
        if isinstance(item, Call):
            return [item]
        return [self.calls[each] for each in item.calls_of_note if each in self.calls]

    @property
    def items(self) -> list[Item]:
        """Those that may have news, and the latest. The newest first."""
        return [item for each in self.activity.watched if (item := self.item(each))]

    @property
    def watched(self) -> list[Call]:
        return [call for item in self.items for call in self.calls_of(item)]

    @property
    def open(self) -> list[Call]:
        return [call for call in self.watched if call.is_open(self.now)]

    @property
    def under_way(self) -> list[Item]:
        return [item for item in self.items if item.is_open(self.now)]

    @property
    def live(self) -> list[Item]:
        """Those with a call in progress."""
        return [i for i in self.under_way if any(c.is_open(self.now) for c in self.calls_of(i))]

    @property
    def asking(self) -> list[Item]:
        """Those with a question for the owner. A call comes first, since someone is holding."""
        items: list[Item] = [*self.open, *(e for e in self.under_way if isinstance(e, Errand))]
        return [item for item in items if item.question]

    @property
    def unheard(self) -> list[Item]:
        """Those that are over, and whose result the owner has not been told."""
        heard = {job.call_id for job in self.activity.jobs if job.is_heard}
        return [each for each in self.items if not each.is_open(self.now) and each.id not in heard]

    @property
    def notices(self) -> list[Notice]:
        """Those that the owner has not been told."""
        return [notice for notice in self.activity.notices if not notice.is_heard]

    @property
    def drafts(self) -> list[Drafted]:
        return [each for each in self.activity.drafts if self.now < each.until]

    @property
    def is_reachable(self) -> bool:
        return any(self.activity.working.values())

    def may_ring_back(self, call: Call) -> bool:
        """Not after an opt-out, nor while anyone may think that they have this booking."""
        ended, errand = call.result, self.errands.get(call.brief.errand or "")
        latest = next((job for job in self.activity.jobs if job.job == call.brief.job), None)
        if latest is None or latest.call_id != (call.brief.errand or call.id):
            return False  # The job has been taken up again since.
        if errand and (errand.is_open(self.now) or errand.booked or errand.is_in_doubt):
            return False
        return bool(
            ended and ended.quote and not ended.may_think_booked and ended.ending not in _FINAL
        )

    def kept_quote(self, item: Item) -> Call | None:
        """The call with the cheapest quote that can still be taken up."""

        def cents(call: Call) -> tuple[bool, int]:
            total = call.notes.terms.total
            return total is None, total.cents if total else 0

        return min(filter(self.may_ring_back, self.calls_of(item)), key=cents, default=None)
