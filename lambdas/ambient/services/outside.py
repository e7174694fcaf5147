"""The world outside a step: what it is given, and what is done for it."""

from collections.abc import Callable
from dataclasses import dataclass

from ambient.call import effects
from ambient.call.events import Cause, Dialled, Disconnected
from ambient.call.log import Link
from ambient.call.proposal import Brain, Proposal, View
from ambient.services.bookings import Bookings
from ambient.services.calls import Calls
from ambient.services.clock import Clock
from ambient.services.inbox import Inbox
from ambient.services.logs import logger
from ambient.services.numbers import OptOuts, is_ordinary
from ambient.services.phone.line import (
    DialRefusedError,
    DialUncertainError,
    LineGoneError,
    PhoneLine,
)
from ambient.services.table import Table
from ambient.speech.values import When


@dataclass(frozen=True)
class Outside:
    """The `Sources` and the `Performer` of a real call."""

    table: Table
    inbox: Inbox
    clock: Clock
    brain: Callable[[], Brain]
    line: Callable[[], PhoneLine]
    """Made on first use, so that a call can still be reported when Twilio is not set up."""

    def may_dial(self, phone: str, country: str) -> bool:
        return is_ordinary(phone, country)

    def has_opted_out(self, phone: str) -> bool:
        return OptOuts(self.table).has(phone)

    def propose(self, view: View) -> Proposal:
        return self.brain().propose(view)

    def busy(self, household: str) -> tuple[When, ...]:
        today = self.clock().date()
        times = (booking.proof.terms.when for booking in Bookings(self.table).of(household))
        return tuple(when for when in times if when.day and (today - when.day).days <= 1)

    def log(self, call_id: str) -> tuple[Link, ...]:
        return Calls(self.table).read_log(call_id)

    def perform(self, call_id: str, effect: effects.Effect) -> None:
        try:
            self._perform(call_id, effect)
        except LineGoneError:
            self.inbox.deliver(
                call_id, Disconnected(id="gone", at=self.clock(), cause=Cause.HUNG_UP)
            )

    def _perform(self, call_id: str, effect: effects.Effect) -> None:
        match effect:
            case effects.Dial():
                self._dial(call_id, effect)
            case effects.Speak():
                self.line().speak(effect)
            case effects.SwitchLanguage():
                self.line().switch_language(effect)
            case effects.HangUp():
                self.line().hang_up(effect)
            case effects.KeepBooking():
                Bookings(self.table).keep(effect.household, effect.booking)
            case effects.KeepOptOut():
                OptOuts(self.table).keep(effect.phone, self.clock())

    def _dial(self, call_id: str, dial: effects.Dial) -> None:
        try:
            sid = self.line().dial(call_id, dial)
        except DialUncertainError as error:
            logger.warning("The dial may not have been placed", call_id=call_id, cause=str(error))
        except DialRefusedError as error:
            logger.error("The dial was refused", call_id=call_id, cause=str(error))
            now, cause = self.clock(), Cause.DIAL_FAILED
            self.inbox.deliver(
                call_id, Disconnected(id="dial", at=now, cause=cause, detail=str(error))
            )
        else:
            self.inbox.deliver(call_id, Dialled(id="dial", at=self.clock(), sid=sid))
