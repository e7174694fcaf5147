"""What an owner can do. Every door comes here, so none can skip a check."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Self

from ambient.call.brief import Brief
from ambient.call.events import Answered, Cancelled, Choice
from ambient.call.record import Call, Closure
from ambient.services import aws
from ambient.services.calls import Calls, Stored, UnknownCallError
from ambient.services.clock import Clock
from ambient.services.households import Households
from ambient.services.inbox import Inbox
from ambient.services.machine import Machine
from ambient.services.settings import Environment, Setting
from ambient.services.table import Table
from ambient.speech.values import Money


class Refusal(StrEnum):
    """Why an owner's word changed nothing."""

    NO_CALL = auto()
    CALL_IN_PROGRESS = auto()
    CALL_ENDED = auto()
    NOT_STARTED = auto()
    ALREADY_ANSWERED = auto()
    TOO_LATE = auto()
    TERMS_CHANGED = auto()
    OTHER_AMOUNT = auto()


class RefusedError(Exception):
    def __init__(self, why: Refusal) -> None:
        self.why = why


_REFUSAL_OF = {
    Closure.ANSWERED: Refusal.ALREADY_ANSWERED,
    Closure.EXPIRED: Refusal.TOO_LATE,
    Closure.TERMS_CHANGED: Refusal.TERMS_CHANGED,
    Closure.CALL_ENDED: Refusal.CALL_ENDED,
}


@dataclass(frozen=True)
class Desk:
    households: Households
    calls: Calls
    machine: Machine
    machine_arn: str
    clock: Clock

    @classmethod
    def named_in(cls, environment: Environment, clock: Clock) -> Self:
        table, arn = Table.named_in(environment), Setting.CALL_MACHINE.read(environment)
        return cls(Households(table), Calls(table), Machine(aws.step_functions()), arn, clock)

    def latest(self, household: str) -> Call | None:
        return self._find(household, self.households.latest_call(household))

    def start(self, household: str, brief: Brief, call_id: str) -> Call:
        """A household has one call at a time. The same `call_id` again starts nothing new."""
        now, after = self.clock(), self.households.latest_call(household)
        last = self._find(household, after)
        if last and last.id != call_id and last.result is None and not last.is_lost(now):
            raise RefusedError(Refusal.CALL_IN_PROGRESS)
        call = Call.new(call_id, household, brief, now)
        if self.calls.create(call) and not self.households.claim_line(household, call_id, after):
            self.calls.discard(call_id)
            raise RefusedError(Refusal.CALL_IN_PROGRESS)
        try:
            self.machine.start(self.machine_arn, call_id)
        except Exception as error:
            # The execution may have started all the same. Without its record it cannot dial.
            if self.calls.discard(call_id):
                raise RefusedError(Refusal.NOT_STARTED) from error
        return call

    def answer(
        self, household: str, call_id: str, question: int, choice: Choice, amount: Money | None
    ) -> None:
        """`amount` is what is offered, or the total that the owner believes they are booking."""
        call, now = self._find(household, call_id), self.clock()
        if call is None:
            raise RefusedError(Refusal.NO_CALL)
        asked = call.question
        if asked is None or asked.number != question:
            raise RefusedError(_why_closed(call, question))
        if now >= asked.deadline:
            raise RefusedError(Refusal.TOO_LATE)
        if choice is Choice.BOOK and amount != asked.terms.total:
            raise RefusedError(Refusal.OTHER_AMOUNT)
        offer = amount if choice is Choice.OFFER else None
        if choice is Choice.OFFER and not (offer and offer.cents):
            raise ValueError("an offer needs an amount")
        answered = Answered(
            id=f"answer-{question}", at=now, question=question, choice=choice, offer=offer
        )
        if not Inbox(self.calls, self.machine).answer(call_id, answered):
            raise RefusedError(_why_closed(self._find(household, call_id) or call, question))

    def hang_up(self, household: str, call_id: str) -> None:
        call = self._find(household, call_id)
        if call is None:
            raise RefusedError(Refusal.NO_CALL)
        if call.ending or call.is_lost(self.clock()):
            raise RefusedError(Refusal.CALL_ENDED)
        Inbox(self.calls, self.machine).deliver(call_id, Cancelled(id="cancel", at=self.clock()))

    def _find(self, household: str, call_id: str | None) -> Call | None:
        try:
            stored = self.calls.load(call_id) if call_id else None
        except UnknownCallError:
            return None
        return _as_it_stands(stored) if stored and stored.call.household == household else None


def _as_it_stands(stored: Stored) -> Call:
    """The record, with the owner's own words that the machine has yet to read."""
    call = stored.call
    for event in stored.inbox:
        if isinstance(event, Answered) and call.question and event.question == call.question.number:
            call = call.closing_question(Closure.ANSWERED)
        elif isinstance(event, Cancelled):
            call = call.closing_question(Closure.CALL_ENDED)
    return call


def _why_closed(call: Call, question: int) -> Refusal:
    return _REFUSAL_OF[call.closures.get(question, Closure.TERMS_CHANGED)]
