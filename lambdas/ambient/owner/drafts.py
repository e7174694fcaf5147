"""A plan that waits for the owner's yes. It is made at one door, and can be confirmed at any."""

import secrets
from datetime import timedelta

from pydantic import AwareDatetime

from ambient.call.brief import Sharing
from ambient.call.record import Call
from ambient.call.steps.opening import opening_line
from ambient.errand.record import Plan
from ambient.frozen import Frozen
from ambient.owner.desk import Desk
from ambient.owner.home import Home
from ambient.owner.refusal import Refusal, RefusedError
from ambient.services.activity import Activity, Drafted
from ambient.services.briefing import brought_up_to_date
from ambient.services.table import household_partition

LIFETIME = timedelta(hours=1)
_MOST_WAITING = 20


class Draft(Frozen):
    id: str
    plan: Plan
    until: AwareDatetime
    started: str | None = None
    """The id of the call or errand, once it is confirmed."""

    def opening_lines(self) -> list[str]:
        """For each business, what a person who picks up will hear first."""
        briefs = (self.plan.brief.but(business=each) for each in self.plan.businesses)
        return list(dict.fromkeys(opening_line(Call.new("", "", b, self.until)) for b in briefs))

    def without_guarded_values(self) -> "Draft":
        """Whoever rehearses gives the owner's word too, so it must unlock nothing."""
        brief = self.plan.brief
        kept = tuple(
            each if each.sharing is Sharing.SHARE else each.but(value="as you saved it")
            for each in brief.particulars
        )
        return self.but(plan=self.plan.but(brief=brief.but(particulars=kept)))


class Drafts:
    def __init__(self, desk: Desk, home: Home) -> None:
        self._desk, self._home, self._partition = desk, home, household_partition(home.id)

    def make(self, plan: Plan) -> Draft:
        now = self._home.now
        draft = Draft(id=f"draft-{secrets.token_hex(6)}", plan=plan, until=now + LIFETIME)

        def listing(activity: Activity) -> Activity:
            waiting = [each for each in activity.drafts if now < each.until]
            if len(waiting) >= _MOST_WAITING:
                raise RefusedError(Refusal.TOO_MANY_DRAFTS)
            listed = Drafted(id=draft.id, title=plan.title, until=draft.until)
            return activity.but(drafts=(listed, *waiting))

        self._desk.households.note(self._home.id, listing)
        self._keep(draft)
        return draft

    def get(self, draft_id: str) -> Draft:
        draft = self._desk.table.get(self._partition, f"DRAFT#{draft_id[:100]}", Draft)
        if draft is None or self._home.now >= draft.until:
            raise RefusedError(Refusal.NO_DRAFT)
        return draft

    def confirm(self, draft: Draft, agent: str | None = None) -> str:
        """The id of its call or errand. That comes from the draft's, so a race starts only one."""
        if draft.started:
            return draft.started
        plan, settings = draft.plan, self._home.settings
        if settings is None or brought_up_to_date(plan.brief, settings) != plan.brief:
            raise RefusedError(Refusal.STALE_DRAFT)
        started = self._desk.begin(
            self._home, plan.but(brief=plan.brief.but(agent=agent)), draft.id
        )
        self._keep(draft.but(started=started.id))
        self._unlist(draft)
        return started.id

    def discard(self, draft: Draft) -> None:
        self._desk.table.delete(self._partition, f"DRAFT#{draft.id}")
        self._desk.table.delete(*self.rehearsal_key(draft.id))
        self._unlist(draft)

    def discard_that_of(self, item_id: str) -> None:
        for draft in list(self._desk.table.each(self._partition, "DRAFT#", Draft)):
            if draft.started == item_id:
                self.discard(draft)

    def rehearsal_key(self, draft_id: str) -> tuple[str, str]:
        return self._partition, f"REHEARSAL#{draft_id}"

    def _keep(self, draft: Draft) -> None:
        self._desk.table.put(self._partition, f"DRAFT#{draft.id}", draft, expires=draft.until)

    def _unlist(self, draft: Draft) -> None:
        self._desk.households.note(
            self._home.id,
            lambda old: old.but(drafts=tuple(d for d in old.drafts if d.id != draft.id)),
        )
