"""A request in fields and not in a sentence, as a program gives it."""

from datetime import datetime
from decimal import Decimal
from typing import Annotated, Literal
from zoneinfo import ZoneInfo

from pydantic import AfterValidator, ConfigDict, Field, StringConstraints

from ambient.call.brief import LONGEST_JOB, Business, Fact, PriceRule
from ambient.call.goal import Chase
from ambient.call.noting import likely_hours
from ambient.call.result import Booking
from ambient.errand.record import MOST_PEOPLE, MOST_QUOTES, Kind, Plan
from ambient.frozen import Frozen
from ambient.owner import numbers, plans
from ambient.owner.contacts import take_contact
from ambient.owner.new_time import read_new_time, read_times
from ambient.owner.phrases import listed
from ambient.owner.request import JOB_FAULTS, JobFault, fault_in_job
from ambient.owner.typed_amounts import MAY_HAVE_A_SIGN, money
from ambient.services.briefing import brief_for
from ambient.services.household import Contact, Household, Name
from ambient.services.numbers import e164, national
from ambient.speech.languages import check_language
from ambient.speech.secrets import holds_secret
from ambient.speech.values import Money, Window

Words = Annotated[
    str, StringConstraints(strip_whitespace=True, max_length=300, pattern=r"^[^\x00-\x1f]*$")
]

QUESTIONS = {
    "job": "What do you need from them?",
    "limit": "What's the most you'd pay?",
    "party_size": "For how many people?",
    "address": "They'll want your address. What is it?",
    "problem": "What went wrong?",
}
"""For each field that a wish can lack."""


class WishError(ValueError):
    """Its message is one sentence for the owner."""


class Wish(Frozen):
    model_config = ConfigDict(extra="forbid")

    kind: Literal["book", "move", "cancel", "ask", "chase", "check_on"] = "book"
    who: tuple[Name, ...] = Field(
        default=(),
        max_length=MOST_PEOPLE,
        description="Contacts' names, or phone numbers. To book, two or three are asked for quotes"
        " and the best is booked. To check on people, contacts or one group.",
    )
    look_up: bool = Field(
        default=False, description="Search the web for a name that is no contact."
    )
    language: Annotated[str, AfterValidator(check_language)] = Field(
        default="en", description="en, es or de, for a number that is no contact."
    )
    job: Words = Field(
        default="", description='As it will be spoken: "fix the sink", "the refund".'
    )
    limit: Annotated[Decimal | Literal["no_limit", "not_needed"] | None, MAY_HAVE_A_SIGN] = Field(
        default=None, description="The most that the user will pay in total. It is never disclosed."
    )
    times: Words = Field(default="", description='The times that suit: "Friday morning".')
    booking: Words = Field(default="", description="The id of the booking to move or cancel.")
    questions: tuple[Words, ...] = Field(default=(), description='As in "whether they are open".')
    problem: Words = Field(default="", description="To chase: what went wrong.")
    account_number: Words = ""
    address: Words = Field(
        default="",
        description='For this call alone, if the household has none. "none" goes without.',
    )
    party_size: int | None = Field(default=None, ge=1, le=plans.MOST_GUESTS)
    call_at: datetime | None = Field(default=None, description="Later, on the household's clock.")
    is_urgent: bool = Field(default=False, description="Only this allows a call at night.")
    keeps_trying: bool = Field(default=False, description="Up to three tries if nobody answers.")

    def missing(self, settings: Household) -> list[str]:
        is_new = self.kind == "book"
        lacks = {
            "job": not self.job and self.kind in ("book", "chase"),
            "limit": is_new and self.limit is None,
            "party_size": is_new
            and plans.lacks_a_party(self.job)
            and not (self.party_size or settings.party_size),
            "address": is_new
            and not self.address
            and plans.lacks_an_address(settings, self.job, " ".join(self.who)),
            "problem": self.kind == "chase" and not self.problem,
        }
        return [name for name, is_lacking in lacks.items() if is_lacking]

    def plan(self, settings: Household, bookings: list[Booking], now: datetime) -> Plan:
        """For a wish that lacks nothing."""
        zone, at = ZoneInfo(settings.zone), self.call_at
        plan = self._plan(settings, bookings, now.astimezone(zone))
        start_at = at.replace(tzinfo=at.tzinfo or zone) if at else None
        return plan.timed(start_at, is_urgent=self.is_urgent, keeps_trying=self.keeps_trying)

    def _plan(self, settings: Household, bookings: list[Booking], now: datetime) -> Plan:
        match self.kind:
            case "book":
                return self._to_book(settings, now)
            case "check_on":
                return self._to_check_on(settings)
            case "chase":
                return self._to_chase(settings)
            case "ask" if plans.are_askable(self.questions):
                return plans.to_inquire(settings, self._businesses(settings, 1)[0], self.questions)
            case "ask":
                raise WishError("Give one to four questions, with no amount, code or long number.")
        if (booking := next((each for each in bookings if each.id == self.booking), None)) is None:
            raise WishError("No booking that is coming up has that id.")
        if self.kind == "cancel":
            return plans.to_call_off(settings, booking)
        return plans.to_move(settings, booking, self._window(now, booking))

    def _to_book(self, settings: Household, now: datetime) -> Plan:
        businesses, job = self._businesses(settings, MOST_QUOTES), self.job
        if fault := fault_in_job(job, settings.currency, now):
            raise WishError(JOB_FAULTS[fault])
        if plans.lacks_a_party(job):
            job = f"{job} for {self.party_size or settings.party_size}"
        if len(job) > LONGEST_JOB or holds_secret(self.address):
            raise WishError(
                f"A job has at most {LONGEST_JOB} characters, and an address no secret."
            )
        limit, window = self._money(settings), settings.usual_times.narrowed_to(self._window(now))
        rule = PriceRule.LIMIT if limit else PriceRule(str(self.limit))
        brief = brief_for(
            settings, businesses[0], job=job, price_rule=rule, limit=limit, window=window
        )
        if settings.address and self.address.casefold() not in ("", settings.address.casefold()):
            raise WishError(
                "The household's own address is used. Leave address out, or change the settings."
            )
        if self.address.lower() not in ("", "none") and not settings.address:
            brief = brief.but(facts={**brief.facts, Fact.ADDRESS: self.address})
        if len(businesses) == 1:
            return Plan.of(brief)
        title = listed([each.name for each in businesses])
        return Plan(kind=Kind.CALL_AROUND, title=title, brief=brief, businesses=tuple(businesses))

    def _to_chase(self, settings: Household) -> Plan:
        account = self.account_number and plans.account_number(self.account_number)
        if account is None:
            raise WishError("That can't be taken as an account number.")
        if not (plans.may_be_said(self.job) and plans.may_be_said(self.problem)):
            raise WishError(JOB_FAULTS[JobFault.SECRET])
        goal = Chase(problem=self.problem, account=account)
        return plans.to_chase(settings, self._businesses(settings, 1)[0], self.job, goal)

    def _to_check_on(self, settings: Household) -> Plan:
        def named(name: str) -> list[Contact]:
            group = [c for c in settings.contacts if name.casefold() in map(str.casefold, c.groups)]
            found = group or _contacts(name, settings)
            if agreed := [each for each in found if each.agreed_to_check_ins]:
                return agreed
            raise WishError(f"{name} is no contact or group that has agreed to check-in calls.")

        people = [person for name in self.who for person in named(name)]
        if not 0 < len(people) <= MOST_PEOPLE:
            raise WishError(f"Name 1 to {MOST_PEOPLE} people to check on.")
        return plans.to_check_on(settings, listed(list(self.who))[:100], people)

    def _businesses(self, settings: Household, most: int) -> list[Business]:
        if not 0 < len(self.who) <= most:
            raise WishError(f"Name {'one business' if most == 1 else 'one to three businesses'}.")
        found = [self._business(name, settings) for name in self.who]
        if len({each.phone or each.name for each in found}) < len(found):
            raise WishError("One business is named twice.")
        return found

    def _business(self, name: str, settings: Household) -> Business:
        if (digits := numbers.read_digits(name)) and (phone := e164(digits, settings.country)):
            known = next((each.business for each in settings.contacts if each.phone == phone), None)
            return known or Business(name=national(phone), phone=phone, language=self.language)
        if found := _contacts(name, settings):
            return found[0].business
        if not self.look_up:
            raise WishError(f"There's no contact named {name}. Give a number, or look them up.")
        return Business(name=name, phone="")

    def _money(self, settings: Household) -> Money | None:
        if not isinstance(self.limit, Decimal):
            return None
        return money(self.limit, settings.currency)

    def _window(self, now: datetime, moved: Booking | None = None) -> Window:
        words = self.times or "any time"
        likely = Window(hours=likely_hours(moved.job if moved else self.job))
        if moved:
            window = read_new_time(words, moved.proof.terms.when, now, likely)
        else:
            window = read_times(words, now, likely)
        if window is None:
            raise WishError(f'I couldn\'t work out "{words}". Try words like "Friday morning".')
        return window


def _contacts(name: str, settings: Household) -> list[Contact]:
    """The one that has this whole name, or none."""
    found, rest = take_contact(name, settings.contacts)
    if len(found) > 1:
        raise WishError(f"{name} could be {' or '.join(each.name for each in found)}.")
    return [] if rest else found
