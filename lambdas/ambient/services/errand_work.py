"""An errand's steps, as the runner needs them, and the world outside them."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from ambient.call.brief import Business
from ambient.call.events import Event
from ambient.call.record import Call
from ambient.errand.flow import advance
from ambient.errand.move import StartCall, Step
from ambient.errand.record import Errand
from ambient.services import numbers
from ambient.services.brains.purse import Brains, Purse
from ambient.services.briefing import brought_up_to_date
from ambient.services.calls import Calls
from ambient.services.clock import Clock
from ambient.services.errands import ErrandCommit
from ambient.services.households import Households
from ambient.services.inbox import Inbox
from ambient.services.machine import Machine
from ambient.services.runner import Attempt
from ambient.services.settings import Environment, Setting
from ambient.services.table import Table


@dataclass(frozen=True)
class ErrandWork:
    table: Table
    machine: Machine
    environment: Environment
    clock: Clock
    brains: Brains

    def advance(
        self, step: str, record: Errand, inbox: tuple[Event, ...], now: datetime
    ) -> tuple[Errand, ErrandCommit, int]:
        move, consumed = advance(Step(step), record, inbox, now, self)
        return move.errand, ErrandCommit(next=move.next, effects=move.effects), consumed

    def finish(self, record_id: str, commit: ErrandCommit, attempt: Attempt) -> None:
        for effect in commit.effects:
            if not isinstance(effect, StartCall):
                Inbox(self.table, self.machine).deliver(effect.call_id, effect.event)
            elif attempt is not Attempt.SALVAGE:
                self._start(effect)

    def calls(self, call_ids: Sequence[str]) -> dict[str, Call]:
        return Calls(self.table).records(call_ids)

    def search(self, errand: Errand) -> tuple[Business, ...]:
        plan, brief = errand.plan, errand.plan.brief
        brain = self.brains(Purse.of(self.table, errand.household, brief, self.clock()))
        return tuple(brain.find(plan.search or "", brief.town, brief.country, plan.wanted))

    def opening(self, phone: str, zone: str, now: datetime) -> datetime:
        is_now = not phone or numbers.is_calling_time(phone, zone, now)
        return now if is_now else numbers.next_morning(phone, zone, now)

    def _start(self, start: StartCall) -> None:
        """The owner may have changed what can be shared since they asked for this call."""
        settings = Households(self.table).get(start.household)
        brief = brought_up_to_date(start.brief, settings) if settings else start.brief
        Calls(self.table).create(Call.new(start.call_id, start.household, brief, self.clock()))
        self.machine.start(Setting.CALL_MACHINE.read(self.environment), start.call_id)
