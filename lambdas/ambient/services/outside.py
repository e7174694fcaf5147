"""The world outside a step: what it is given, and what is done for it."""

from collections.abc import Callable
from dataclasses import dataclass

from ambient.call import effects
from ambient.call.events import CallMoved, Dialled, Disconnected, SocketClosed
from ambient.call.log import Link
from ambient.call.proposal import Brain
from ambient.call.question import Matter
from ambient.call.recollection import Recollection
from ambient.call.record import Call
from ambient.call.result import Ending
from ambient.services.bookings import Bookings
from ambient.services.brains.purse import Brains, Purse
from ambient.services.brains.rules import RuleBrain
from ambient.services.calls import Calls
from ambient.services.clock import Clock
from ambient.services.history import History
from ambient.services.inbox import Inbox
from ambient.services.ledger import Ledger
from ambient.services.logs import logger
from ambient.services.memories import Memories
from ambient.services.phone.line import (
    DialRefusedError,
    DialUncertainError,
    PhoneLine,
    SocketGoneError,
)
from ambient.services.policy import Policy
from ambient.services.register import Register
from ambient.services.table import Table
from ambient.speech.values import When


@dataclass(frozen=True)
class Outside:
    """The `Sources` and the `Performer` of a real call."""

    table: Table
    inbox: Inbox
    clock: Clock
    brains: Brains
    line: Callable[[], PhoneLine]
    """Made on first use, so that a call can still be reported when Twilio is not set up."""

    def clear(self, call: Call) -> Ending | Matter | None:
        policy = Policy(self.table, call.household)
        return policy.clear(call, self.clock(), lambda phone: self.line().is_mobile(phone))

    def brain_of(self, call: Call) -> Brain:
        """Behind an outside agent stand the rules, so that its calls need no model."""
        if call.agent:
            return RuleBrain()
        return self.brains(Purse.of(self.table, call.household, call.brief, self.clock()))

    def recall(self, call: Call) -> Recollection | None:
        return Memories(self.table, call.household).of(call.brief.business.phone)

    def is_mobile(self, call: Call) -> bool:
        return Policy(self.table, call.household).has_mobile_leave(call.brief.business.phone)

    def busy(self, household: str) -> dict[str, When]:
        today = self.clock().date()
        times = {each.id: each.proof.terms.when for each in Bookings(self.table).of(household)}
        return {
            name: when for name, when in times.items() if when.day and (today - when.day).days <= 1
        }

    def log(self, call_id: str) -> tuple[Link, ...]:
        return Calls(self.table).read_log(call_id)

    def perform(self, call_id: str, effect: effects.Effect) -> None:
        try:
            self._on_the_line(call_id, effect)
        except SocketGoneError as gone:
            closed = SocketClosed(
                id=f"gone-{gone.connection}", at=self.clock(), connection=gone.connection
            )
            self.inbox.deliver(call_id, closed)
        if isinstance(effect, effects.RingErrand):
            self.inbox.deliver(effect.errand, CallMoved(id=call_id, at=self.clock()))
        self._in_the_store(call_id, effect)

    def _on_the_line(self, call_id: str, effect: effects.Effect) -> None:
        match effect:
            case effects.Dial():
                self._dial(call_id, effect)
            case effects.Speak():
                self.line().speak(effect)
            case effects.SwitchLanguage():
                self.line().switch_language(effect)
            case effects.SendTones():
                self.line().send_tones(effect)
            case effects.HandOver():
                self.line().hand_over(effect)
            case effects.HangUp():
                self.line().hang_up(effect)

    def _in_the_store(self, call_id: str, effect: effects.Effect) -> None:
        match effect:
            case effects.KeepBooking():
                Bookings(self.table).keep(effect.household, effect.booking)
            case effects.DropBooking():
                Bookings(self.table).drop(effect.household, effect.booking)
            case effects.Remember():
                Memories(self.table, effect.household).keep(effect.phone, effect.recollection)
            case effects.KeepPast():
                History(self.table, effect.household).keep(effect.past, effect.until)
            case effects.KeepOptOut():
                Register(self.table).opt_out(effect.phone, self.clock())
            case effects.KeepCaller():
                Register(self.table).keep_caller(effect.phone, effect.caller, self.clock())
            case effects.KeepMobileLeave():
                Policy(self.table, effect.household).keep_mobile_leave(effect.phone, self.clock())
            case effects.Settle():
                Ledger(self.table, effect.household).settle(call_id, effect.minutes)

    def _dial(self, call_id: str, dial: effects.Dial) -> None:
        try:
            sid = self.line().dial(call_id, dial)
        except DialUncertainError as error:
            logger.warning("The dial may not have been placed", call_id=call_id, cause=str(error))
        except DialRefusedError as error:
            logger.error("The dial was refused", call_id=call_id, cause=str(error))
            down = Disconnected(id="dial", at=self.clock(), cause=error.cause, detail=str(error))
            self.inbox.deliver(call_id, down)
        else:
            self.inbox.deliver(call_id, Dialled(id="dial", at=self.clock(), sid=sid))
