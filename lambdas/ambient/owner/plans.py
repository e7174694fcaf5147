"""The plan for each kind of request, and the checks on its words. Every door uses these."""

import re
from collections.abc import Sequence

from pydantic import ValidationError

from ambient.call.brief import LONGEST_JOB, Brief, Business, PriceRule
from ambient.call.goal import (
    ACCOUNT_NUMBER,
    MOST_QUESTIONS,
    CallOff,
    Chase,
    CheckOn,
    Goal,
    Inquire,
    Rebook,
)
from ambient.call.guard import fault_in_owners_words, has_long_number
from ambient.call.result import Booking
from ambient.errand.record import MOST_TRIES, Kind, Plan
from ambient.owner.amounts import NUMBER_WORD
from ambient.owner.phrases import listed
from ambient.services.briefing import brief_for
from ambient.services.household import Contact, Household, KeptFact
from ambient.speech.secrets import holds_secret
from ambient.speech.values import Window

MOST_GUESTS = 50
_LONGEST_PROBLEM = 300
_NEEDS_A_PARTY = re.compile(r"\b(?:an? |the )(?:table|reservation)\b", re.IGNORECASE)
_HAS_A_PARTY = re.compile(rf"\b(?:for|of) (?:up to )?(?:\d+|{NUMBER_WORD})\b", re.IGNORECASE)
_COMES_TO_THE_HOUSE = re.compile(
    r"\b(?:sink|toilet|leak\w*|drain|pipes?|faucet|shower|heat\w*|furnace|boiler|roof|gutters?|lawn"
    r"|yard|house|home|kitchen|bathroom|garage|wiring|outlets?|dishwasher|washer|dryer|fridge"
    r"|deliver\w*|plumb\w*|electrician|locksmith|exterminator)\b",
    re.IGNORECASE,
)


def to_move(settings: Household, booking: Booking, wished: Window) -> Plan:
    terms = booking.proof.terms
    brief = brief_for(
        settings,
        _business(booking),
        job=booking.job,
        goal=Rebook(booking=booking.id, terms=terms),
        price_rule=PriceRule.LIMIT if terms.total else PriceRule.NOT_NEEDED,
        limit=terms.total,
        window=settings.usual_times.narrowed_to(wished),
    )
    return Plan.of(brief)


def to_call_off(settings: Household, booking: Booking) -> Plan:
    goal = CallOff(booking=booking.id, terms=booking.proof.terms)
    return Plan.of(_unpriced(settings, _business(booking), booking.job, goal))


def to_inquire(settings: Household, business: Business, questions: Sequence[str]) -> Plan:
    goal = Inquire(questions=tuple(questions))
    return Plan.of(_unpriced(settings, business, f"ask {listed(list(questions))}", goal))


def to_chase(settings: Household, business: Business, matter: str, goal: Chase) -> Plan:
    return Plan.of(_unpriced(settings, business, matter, goal), Kind.CHASE, tries=MOST_TRIES)


def to_check_on(settings: Household, title: str, people: Sequence[Contact]) -> Plan:
    brief = _unpriced(settings, people[0].business, f"check on {title}", CheckOn())
    businesses = tuple({each.phone: each.business for each in people}.values())
    return Plan(
        kind=Kind.CHECK_ON, title=title, brief=brief, businesses=businesses, tries=MOST_TRIES
    )


def are_askable(questions: Sequence[str]) -> bool:
    return 0 < len(questions) <= MOST_QUESTIONS and not any(map(fault_in_owners_words, questions))


def may_be_said(complaint: str) -> bool:
    """It may name the money that is owed, since it offers none."""
    is_safe = not holds_secret(complaint) and not has_long_number(complaint, "en")
    return is_safe and 0 < len(complaint) <= _LONGEST_PROBLEM and complaint.isprintable()


def account_number(words: str) -> str | None:
    """None for what could not be kept as a fact either, such as a card's number."""
    try:
        return KeptFact(name=ACCOUNT_NUMBER, value=words).value
    except ValidationError:
        return None


def lacks_a_party(job: str) -> bool:
    return bool(_NEEDS_A_PARTY.search(job)) and not _HAS_A_PARTY.search(job)


def lacks_an_address(settings: Household, job: str, business: str) -> bool:
    return not settings.address and bool(_COMES_TO_THE_HOUSE.search(f"{job} {business}"))


def _unpriced(settings: Household, business: Business, job: str, goal: Goal) -> Brief:
    rule = PriceRule.NOT_NEEDED
    return brief_for(settings, business, job=job[:LONGEST_JOB], goal=goal, price_rule=rule)


def _business(booking: Booking) -> Business:
    return Business(name=booking.business, phone=booking.phone, language=booking.proof.language)
