"""What an owner can do. Every door comes here, so none can skip a check."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from typing import Any, Self
from zoneinfo import ZoneInfo

from ambient.call.brief import Brief
from ambient.call.events import Answered, Cancelled, Choice, Instructed, Proposed
from ambient.call.guard import fault_in_owners_words
from ambient.call.proposal import Proposal
from ambient.call.question import CHOICES, Closure
from ambient.call.record import Call
from ambient.call.result import Booking, Ending
from ambient.errand.record import ID_PREFIX, LONGEST_DELAY, Errand, Plan, is_errand
from ambient.owner.home import Home, Item
from ambient.owner.refusal import Refusal, RefusedError
from ambient.services import aws
from ambient.services.activity import Activity, Job
from ambient.services.bookings import Bookings
from ambient.services.calls import Calls
from ambient.services.clock import Clock
from ambient.services.deployment import ANYONE, Deployment, allowed_accounts
from ambient.services.errands import Errands
from ambient.services.history import History
from ambient.services.households import Households
from ambient.services.inbox import Inbox, journal_of
from ambient.services.journal import Stored
from ambient.services.machine import Machine
from ambient.services.policy import Policy
from ambient.services.settings import Environment, Setting
from ambient.services.table import Table
from ambient.speech.values import Money

# Nobody can follow more questions than this at once.
MOST_OPEN_CALLS, MOST_OPEN_ERRANDS = 3, 10
_MOST_WAITING_INSTRUCTIONS = 3
_LISTED_WITH_NO_DATE = timedelta(days=30)


_REFUSAL_OF = {
    Closure.ANSWERED: Refusal.ALREADY_ANSWERED,
    Closure.EXPIRED: Refusal.TOO_LATE,
    Closure.TERMS_CHANGED: Refusal.TERMS_CHANGED,
    Closure.CALL_ENDED: Refusal.CALL_ENDED,
}


@dataclass(frozen=True)
class Desk:
    table: Table
    machine: Machine
    environment: Environment
    clock: Clock

    @classmethod
    def named_in(cls, environment: Environment, clock: Clock) -> Self:
        return cls(Table.named_in(environment), Machine(aws.step_functions()), environment, clock)

    @property
    def households(self) -> Households:
        return Households(self.table)

    def look(self, household: str, known: Sequence[str] = ()) -> Home:
        return Home.of(household, self.households.look(household, known), self.clock())

    def bookings(self, home: Home) -> list[Booking]:
        """Those that are coming, the soonest first."""

        def order(booking: Booking) -> datetime:
            when = booking.proof.terms.when
            day = when.day or booking.proof.replied_at.date() + _LISTED_WITH_NO_DATE
            return datetime.combine(day, when.start or time.min)

        def is_coming(booking: Booking) -> bool:
            return order(booking).date() >= home.now.astimezone(ZoneInfo(booking.zone)).date()

        return sorted(filter(is_coming, Bookings(self.table).of(home.id)), key=order)

    def foresee(self, home: Home, brief: Brief) -> Ending | None:
        """Why the dial policy would refuse this call now."""
        settings = home.settings
        return Policy(self.table, home.id).foresee(brief, settings, home.now) if settings else None

    def begin(self, home: Home, plan: Plan, key: str) -> Item:
        """Starts a call, or an errand if the plan needs one. A repeated `key` starts nothing."""
        if plan.is_one_call:
            return self.start(home, plan.brief, key)
        if plan.start_at and not home.now < plan.start_at <= home.now + LONGEST_DELAY:
            raise RefusedError(Refusal.BAD_TIME)
        errand = Errand.new(ID_PREFIX + id_for(key), home.id, plan, home.now)
        errands = Errands(self.table)
        stored = None if errands.create(errand) else errands.load(errand.id)
        self._launch(home, errand, Setting.ERRAND_MACHINE, stored)
        return stored.record if stored else errand

    def start(self, home: Home, brief: Brief, key: str) -> Call:
        """A call that the policy is seen to refuse has its `must_end` set.

        So the owner can be told at once. The machine then logs that refusal, and does not dial.
        """
        calls, foreseen = Calls(self.table), self.foresee(home, brief)
        call = Call.new(id_for(key), home.id, brief, home.now).but(must_end=foreseen)
        stored = None if calls.create(call) else calls.load(call.id)
        self._launch(home, call, Setting.CALL_MACHINE, stored)
        return stored.record if stored else call

    def answer(
        self,
        call: Call,
        question: int,
        choice: Choice,
        amount: Money | None,
        words: str = "",
        option: int = 0,
    ) -> None:
        """`amount` is what is offered, or the total that the owner believes they are booking."""
        if why := why_not(call, question, choice, amount, self.clock()):
            raise RefusedError(why, call.id)
        if choice is Choice.TELL and fault_in_owners_words(words):
            raise RefusedError(Refusal.UNSPEAKABLE, call.id)
        if choice is Choice.PRESS and not (call.asked and 0 <= option < len(call.asked.options)):
            raise RefusedError(Refusal.OTHER_KIND, call.id)
        answered = Answered(
            id=f"answer-{question}",
            at=self.clock(),
            question=question,
            choice=choice,
            offer=amount if choice is Choice.OFFER else None,
            words=words if choice is Choice.TELL else "",
            option=option,
        )
        if not self._inbox.answer(call.id, answered):
            since = self.look(call.household, [call.id]).calls.get(call.id, call)
            raise RefusedError(_why_closed(since, question), call.id)

    def instruct(self, call: Call, words: str, key: str, *, is_question: bool) -> None:
        """The same `key` again says nothing new."""
        self._check_is_on(call)
        if fault_in_owners_words(words):
            raise RefusedError(Refusal.UNSPEAKABLE, call.id)
        if len(call.instructions) >= _MOST_WAITING_INSTRUCTIONS:
            raise RefusedError(Refusal.STILL_SPEAKING, call.id)
        said = Instructed(id=f"say-{key}", at=self.clock(), words=words, is_question=is_question)
        self._inbox.deliver(call.id, said)

    def answer_errand(self, errand: Errand, question: int, *, is_yes: bool) -> None:
        choice = Choice.ALLOW if is_yes else Choice.DECLINE
        answered = Answered(
            id=f"answer-{question}", at=self.clock(), question=question, choice=choice
        )
        if errand.closing or not self._inbox.answer(errand.id, answered):
            raise RefusedError(
                Refusal.CALL_ENDED if errand.closing else Refusal.ALREADY_ANSWERED, errand.id
            )

    def hang_up(self, item: Item) -> None:
        """Ends a call with a goodbye, or an errand with all its calls and all that it waits for."""
        if isinstance(item, Call):
            self._check_is_on(item)
        elif item.closing:
            raise RefusedError(Refusal.CALL_ENDED, item.id)
        self._inbox.deliver(item.id, Cancelled(id="cancel", at=self.clock()))

    def propose(self, call: Call, turn: int, proposal: Proposal | None) -> None:
        """For the outside agent that is the call's brain. With None it hands the call back."""
        name = f"proposed-{turn}" if proposal else "handed-back"
        self._inbox.deliver(
            call.id, Proposed(id=name, at=self.clock(), turn=turn, proposal=proposal)
        )

    def mark_heard(self, home: Home, item: Item) -> None:
        if item in home.unheard:
            self.households.note(home.id, lambda activity: activity.having_heard(item.id))

    def mark_notices_heard(self, home: Home) -> None:
        seen = {notice.id for notice in home.activity.notices}

        def heard(activity: Activity) -> Activity:
            notices = (n.but(is_heard=n.is_heard or n.id in seen) for n in activity.notices)
            return activity.but(notices=tuple(notices))

        if home.notices:
            self.households.note(home.id, heard)

    def delete(self, home: Home, item: Item) -> None:
        """A finished call, or a finished errand with its calls."""
        errand = home.errands.get(item.brief.errand or "") if isinstance(item, Call) else item
        if item.is_open(home.now) or (errand and errand.is_open(home.now)):
            raise RefusedError(Refusal.STILL_OPEN, item.id)
        for call_id in item.call_ids if isinstance(item, Errand) else [item.id]:
            History(self.table, home.id).delete(call_id)
        self.table.delete_partition(journal_of(self.table, item.id).key_of(item.id)[0])
        self.households.note(home.id, lambda activity: activity.without(item.id))

    def erase(self, household: str) -> None:
        """It reads the whole table, which Alexa cannot wait for."""
        aws.launch(Setting.ALERTS_FUNCTION.read(self.environment), {"erase": household})

    def admits(self, household: str, *, is_new: bool) -> bool:
        """Whether this Alexa account may spend the deployment's money."""
        if allowed := allowed_accounts(self.environment.get(Setting.ALLOWED_ACCOUNTS.value, "")):
            return household in allowed or ANYONE in allowed
        return not is_new or Deployment(self.table).admits_as_the_first(household)

    def test_alerts(self, household: str) -> None:
        aws.launch(Setting.ALERTS_FUNCTION.read(self.environment), {"test": household})

    def _launch(
        self, home: Home, item: Item, machine: Setting, stored: Stored[Any, Any] | None
    ) -> None:
        journal = journal_of(self.table, item.id)
        # A record on which no step has run may be this request's own, if a write was sent twice.
        if stored is None or not stored.commit.number:
            try:
                self.households.note(home.id, _claiming(home, item))
            except Exception:
                journal.discard(item.id)
                raise
        try:
            self.machine.start(machine.read(self.environment), item.id)
        except Exception as error:
            # The execution may have started all the same. Without its record it cannot dial.
            if journal.discard(item.id):
                self.households.note(home.id, lambda activity: activity.without(item.id))
                raise RefusedError(Refusal.NOT_STARTED) from error

    @property
    def _inbox(self) -> Inbox:
        return Inbox(self.table, self.machine)

    def _check_is_on(self, call: Call) -> None:
        if call.ending or not call.is_open(self.clock()):
            raise RefusedError(Refusal.CALL_ENDED, call.id)


def id_for(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()[:24]


def why_not(
    call: Call, question: int, choice: Choice, amount: Money | None, now: datetime
) -> Refusal | None:
    asked = call.question
    if asked is None or asked.number != question:
        return _why_closed(call, question)
    if now >= asked.deadline:
        return Refusal.TOO_LATE
    if choice not in CHOICES[asked.matter]:
        return Refusal.OTHER_KIND
    is_other = choice is Choice.BOOK and amount != asked.terms.total
    is_nothing = choice is Choice.OFFER and not (amount and amount.cents)
    return Refusal.OTHER_AMOUNT if is_other or is_nothing else None


def _why_closed(call: Call, question: int) -> Refusal:
    return _REFUSAL_OF[call.closures.get(question, Closure.TERMS_CHANGED)]


def _claiming(home: Home, item: Item) -> Callable[[Activity], Activity]:
    """A job that was added since `home` was read counts as open, which settles a race."""
    over = {job.call_id for job in home.activity.jobs} - {each.id for each in home.under_way}
    brief = item.brief if isinstance(item, Call) else item.plan.brief
    phone = brief.business.phone if isinstance(item, Call) else ""
    job = Job(call_id=item.id, business=item.title, phone=phone, job=brief.job)

    def claim(activity: Activity) -> Activity:
        others = [each for each in activity.jobs if each.call_id not in {*over, item.id}]
        if same := next((each for each in others if phone and each.phone == phone), None):
            raise RefusedError(Refusal.CALL_IN_PROGRESS, same.call_id)
        alike = sum(is_errand(each.call_id) == is_errand(item.id) for each in others)
        if alike >= (MOST_OPEN_ERRANDS if is_errand(item.id) else MOST_OPEN_CALLS):
            raise RefusedError(
                Refusal.TOO_MANY_ERRANDS if is_errand(item.id) else Refusal.TOO_MANY_CALLS
            )
        return activity.with_job(job, keeping={each.call_id for each in others})

    return claim
