"""A household's use of its caps. It is one item, so one conditional write settles any race.

A call claims the most that it could use before it dials, and gives the rest back when it ends.
"""

from datetime import date, datetime, timedelta

from pydantic import AwareDatetime

from ambient.call.brief import Brief
from ambient.call.goal import CheckOn
from ambient.call.record import LONGEST_WIND_UP
from ambient.call.result import Ending
from ambient.frozen import Frozen
from ambient.services.household import Limits
from ambient.services.table import Table, household_partition


class Claim(Frozen):
    call_id: str
    phone: str
    day: date
    minutes: int
    is_check_in: bool = False
    open_until: AwareDatetime | None
    """None once it is settled. A call that never settles keeps all that it claimed."""

    @classmethod
    def of(cls, call_id: str, brief: Brief, now: datetime) -> "Claim":
        return cls(
            call_id=call_id,
            phone=brief.business.phone,
            day=brief.local(now).date(),
            minutes=brief.longest // timedelta(minutes=1),
            is_check_in=isinstance(brief.goal, CheckOn),
            open_until=now + brief.longest + LONGEST_WIND_UP,
        )

    def is_open(self, now: datetime) -> bool:
        return self.open_until is not None and now < self.open_until


class Use(Frozen):
    month: date = date.min
    minutes: int = 0
    """Those of this month's calls that are no longer among the claims."""
    claims: tuple[Claim, ...] = ()
    """Today's, and any that is still open."""

    def on(self, today: date, now: datetime) -> "Use":
        month = today.replace(day=1)
        kept = tuple(each for each in self.claims if each.day >= today or each.is_open(now))
        done = (each for each in self.claims if each not in kept and each.day >= month)
        minutes = (self.minutes if self.month == month else 0) + sum(each.minutes for each in done)
        return Use(month=month, minutes=minutes, claims=kept)

    def refusal(self, claim: Claim, limits: Limits, now: datetime) -> Ending | None:
        others = [each for each in self.claims if each.call_id != claim.call_id]
        today = [each for each in others if each.day == claim.day]
        minutes = self.minutes + sum(each.minutes for each in (*others, claim))
        most = limits.check_ins_a_day if claim.is_check_in else limits.calls_a_day
        reasons = {
            Ending.ALREADY_CALLING: any(e.phone == claim.phone and e.is_open(now) for e in others),
            Ending.NUMBER_CAP: sum(e.phone == claim.phone for e in today)
            >= limits.calls_to_a_number,
            Ending.DAILY_CAP: sum(e.is_check_in == claim.is_check_in for e in today) >= most,
            Ending.OUT_OF_MINUTES: minutes > limits.minutes_a_month,
        }
        return next((reason for reason, holds in reasons.items() if holds), None)


class _OverCapError(Exception):
    def __init__(self, reason: Ending) -> None:
        self.reason = reason


class Ledger:
    def __init__(self, table: Table, household: str) -> None:
        self._table, self._key = table, (household_partition(household), "LEDGER")

    def use(self, today: date, now: datetime) -> Use:
        return (self._table.get(*self._key, Use) or Use()).on(today, now)

    def claim(self, claim: Claim, limits: Limits, now: datetime) -> Ending | None:
        """Why it is refused, if it is. The same call may claim again, and counts once."""

        def add(stored: Use) -> Use:
            use = stored.on(claim.day, now)
            if any(each.call_id == claim.call_id for each in use.claims):
                return use
            if reason := use.refusal(claim, limits, now):
                raise _OverCapError(reason)
            return use.but(claims=(*use.claims, claim))

        try:
            self._table.change(*self._key, Use(), add)
        except _OverCapError as over:
            return over.reason
        return None

    def settle(self, call_id: str, minutes: int | None) -> None:
        """With None, the call was never dialled and counts for nothing."""

        def settled(use: Use) -> Use:
            claims = (
                each.but(minutes=minutes, open_until=None) if each.call_id == call_id else each
                for each in use.claims
                if each.call_id != call_id or minutes is not None
            )
            return use.but(claims=tuple(claims))

        self._table.change(*self._key, Use(), settled)
