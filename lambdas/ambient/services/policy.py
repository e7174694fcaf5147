"""Who may be dialled, and when. Every call passes here just before its dial."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime

from pydantic import AwareDatetime

from ambient.call.brief import Brief
from ambient.call.goal import CheckOn
from ambient.call.question import Matter
from ambient.call.record import Call
from ambient.call.result import Ending
from ambient.frozen import Frozen
from ambient.services import numbers
from ambient.services.deployment import Deployment
from ambient.services.household import Household, Limits
from ambient.services.households import Households
from ambient.services.ledger import Claim, Ledger
from ambient.services.register import Register
from ambient.services.table import Table, household_partition


class _Leave(Frozen):
    at: AwareDatetime


@dataclass(frozen=True)
class Policy:
    table: Table
    household: str

    def foresee(self, brief: Brief, settings: Household, now: datetime) -> Ending | None:
        """What `clear` would refuse, as things stand. It claims nothing."""
        claim = Claim.of("", brief, now)
        return self._refusal(brief, settings, now) or Ledger(self.table, self.household).use(
            claim.day, now
        ).refusal(claim, settings.limits, now)

    def clear(
        self, call: Call, now: datetime, look_up: Callable[[str], bool | None]
    ) -> Ending | Matter | None:
        """`look_up` says whether a number is a mobile's, or None if it cannot tell."""
        brief, settings = call.brief, Households(self.table).get(self.household)
        if refusal := call.must_end or self._refusal(brief, settings, now):
            return refusal
        if not brief.business.phone:
            return None
        if brief.business.source:
            return Matter.LISTING
        # Someone who has agreed to check-ins has agreed to them on this number.
        has_agreed = isinstance(brief.goal, CheckOn)
        if not has_agreed and self._needs_leave(brief.business.phone, now, look_up):
            return Matter.MOBILE
        limits = settings.limits if settings else Limits()
        return Ledger(self.table, self.household).claim(Claim.of(call.id, brief, now), limits, now)

    def keep_mobile_leave(self, phone: str, now: datetime) -> None:
        self.table.put(*self._leave_key(phone), _Leave(at=now))

    def has_mobile_leave(self, phone: str) -> bool:
        return self.table.get_item(*self._leave_key(phone)) is not None

    def _refusal(self, brief: Brief, settings: Household | None, now: datetime) -> Ending | None:
        phone, limits = brief.business.phone, settings.limits if settings else Limits()
        if not Deployment(self.table).is_dialling:
            return Ending.SWITCHED_OFF
        if settings and limits.contacts_only and all(c.phone != phone for c in settings.contacts):
            return Ending.NOT_A_CONTACT
        agreed = [c.phone for c in settings.contacts if c.agreed_to_check_ins] if settings else []
        if isinstance(brief.goal, CheckOn) and phone not in agreed:
            return Ending.NOT_AGREED
        if not phone:
            return None
        if Register(self.table).has_opted_out(phone):
            return Ending.OPTED_OUT_BEFORE
        if (country := numbers.country_of(phone)) is None:
            return Ending.BARRED_NUMBER
        if country not in (brief.country, *limits.countries):
            return Ending.OTHER_COUNTRY
        is_in_hours = brief.is_urgent or numbers.is_calling_time(phone, brief.zone, now)
        return None if is_in_hours else Ending.OUT_OF_HOURS

    def _needs_leave(
        self, phone: str, now: datetime, look_up: Callable[[str], bool | None]
    ) -> bool:
        """A number of unknown kind is treated as a mobile's."""
        if not numbers.may_be_mobile(phone) or self.has_mobile_leave(phone):
            return False
        register = Register(self.table)
        is_mobile = register.is_mobile(phone)
        if is_mobile is None and (is_mobile := look_up(phone)) is not None:
            register.keep_line_type(phone, now, is_mobile=is_mobile)
        return is_mobile is not False

    def _leave_key(self, phone: str) -> tuple[str, str]:
        return household_partition(self.household), f"MOBILE#{phone}"
