"""Reads what the owner asked for out of one sentence, and out of their answers to follow-ups."""

import re
from datetime import datetime
from enum import StrEnum, auto
from zoneinfo import ZoneInfo

from ambient.call.brief import LONGEST_JOB, Brief, Business, PriceRule
from ambient.call.guard import has_long_number
from ambient.call.noting import likely_hours
from ambient.frozen import Frozen
from ambient.owner.amounts import Limit, read_amount, take_limit
from ambient.owner.contacts import take_contact
from ambient.owner.later import take_call_time, take_persistence
from ambient.owner.times import UnclearTimeError, take_window
from ambient.services.briefing import brief_for
from ambient.services.household import Contact, Household
from ambient.speech.cues import read_cues
from ambient.speech.figures import read_figures
from ambient.speech.findings import Cue, Topic
from ambient.speech.secrets import holds_secret
from ambient.speech.values import Money, Window

LONGEST_REQUEST = 400
_URGENT = re.compile(
    r",? ?\b(?:(?:and |but )?(?:it'?s|it is|this is) (?:urgent|an emergency)|urgently)\b",
    re.IGNORECASE,
)
_BEFORE_JOB = re.compile(
    r"^(?:(?:and|please|to|(?:ask|get|tell) them(?: to)?|have them|see if they can"
    r"|i (?:want|need)(?: them)?(?: to)?|it'?s)(?: |$))+",
    re.IGNORECASE,
)
_AFTER_JOB = re.compile(r"(?:(?:^| )(?:and|but|please|for me|for|thanks))+$", re.IGNORECASE)
_CHANGE = re.compile(
    r"(?:cancel|reschedule|postpone)\b|(?:move|change)\b.*\b(?:appointment|booking|reservation)",
    re.IGNORECASE,
)
_BOUND = re.compile(
    r"\b(?:under|below|up to|max|limit|budget|pay|spend)\b\D{0,12}\d\d+\b"
    r"(?! people| guests| years)|\bprice\b",
    re.IGNORECASE,
)
_ANY_TIME = re.compile(
    r"\b(?:any ?(?:time|day)|whenever|as soon as possible|asap)\b", re.IGNORECASE
)


class Gap(StrEnum):
    """What a request still lacks."""

    BUSINESS = auto()
    JOB = auto()
    TIME = auto()
    LIMIT = auto()


class JobFault(StrEnum):
    """Why the words for a job cannot be used. They would be spoken to the business as they are."""

    SECRET = auto()
    MONEY = auto()
    NOT_A_BOOKING = auto()


JOB_FAULTS = {
    JobFault.SECRET: "I never say a code or a long number on a call.",
    JobFault.MONEY: "I can take only one limit, as a total, apart from the job.",
    JobFault.NOT_A_BOOKING: "To change a booking, ask me to move it or cancel it.",
}


class Request(Frozen):
    contact: Business | None = None
    unknown_name: str = ""
    candidates: tuple[str, ...] = ()
    job: str = ""
    job_fault: JobFault | None = None
    price_rule: PriceRule | None = None
    limit: Money | None = None
    window: Window = Window()
    unclear_time: str = ""
    is_urgent: bool = False
    call_at: datetime | None = None
    keeps_trying: bool = False

    @property
    def gap(self) -> Gap | None:
        lacks = {
            Gap.BUSINESS: self.contact is None,
            Gap.JOB: not self.job,
            Gap.TIME: bool(self.unclear_time),
            Gap.LIMIT: self.price_rule is None,
        }
        return next((gap for gap in Gap if lacks[gap]), None)

    def hearing(self, text: str, household: Household, now: datetime) -> "Request":
        """The request with `text` added, which is its first sentence or the answer to its gap."""
        now, gap, request = now.astimezone(ZoneInfo(household.zone)), self.gap, self
        text = " ".join(text.replace("\u2019", "'").split())[:LONGEST_REQUEST]
        is_urgent, text = take_urgency(text)
        keeps_trying, text = take_persistence(text)
        request = request.but(
            is_urgent=self.is_urgent or is_urgent, keeps_trying=self.keeps_trying or keeps_trying
        )
        if gap is Gap.BUSINESS:
            request, text = request._with_contact(text, household)
            call_at, text = take_call_time(text.strip(), now)
            request = request.but(call_at=call_at or self.call_at)
        limit, text = take_limit(text, household.currency, now)
        if gap is Gap.LIMIT and limit is None:
            money = read_amount(text, household.currency, now)
            return request._with_limit(Limit(PriceRule.LIMIT, money) if money else None)
        request, text = request._with_limit(limit)._with_window(text, now)
        return request if request.job else request._with_job(_job(text), household, now)

    def brief(self, household: Household) -> Brief:
        if self.contact is None or self.price_rule is None:
            raise ValueError(f"the request has no {self.gap}")
        return brief_for(
            household,
            self.contact,
            job=self.job,
            is_urgent=self.is_urgent,
            price_rule=self.price_rule,
            limit=self.limit,
            window=household.usual_times.narrowed_to(self.window),
        )

    def _with_contact(self, text: str, household: Household) -> tuple["Request", str]:
        found, rest = take_contact(text, household.contacts)
        if not found and (turned := _business_last(text, household)):
            found, rest = turned
        if not found:
            return self.but(unknown_name=rest, candidates=()), text.removeprefix(rest)
        if len(found) > 1:
            return self.but(unknown_name="", candidates=tuple(each.name for each in found)), rest
        return self.but(contact=found[0].business, unknown_name="", candidates=()), rest

    def _with_job(self, job: str, household: Household, now: datetime) -> "Request":
        fault = fault_in_job(job, household.currency, now)
        if fault is JobFault.MONEY:
            return self.but(job_fault=fault, price_rule=None, limit=None)
        if fault is JobFault.NOT_A_BOOKING:
            return self.but(job_fault=fault, window=Window(), unclear_time="")
        return self.but(job_fault=fault, job="" if fault else job)

    def _with_limit(self, limit: Limit | None) -> "Request":
        return self.but(price_rule=limit.rule, limit=limit.money) if limit else self

    def _with_window(self, text: str, now: datetime) -> tuple["Request", str]:
        likely = Window(hours=likely_hours(f"{self.job} {text}"))
        try:
            window, rest = take_window(text, now, likely)
        except UnclearTimeError as error:
            return self.but(unclear_time=str(error)), text.replace(str(error), " , ")
        if window != Window() or _ANY_TIME.search(rest):
            return self.but(window=window, unclear_time=""), _ANY_TIME.sub(" , ", rest)
        return self, rest


def fault_in_job(job: str, currency: str, now: datetime) -> JobFault | None:
    figures = read_figures(job, language="en", now=now, currency=currency)
    is_secret = Cue.SECRET_REQUEST in read_cues(job, language="en") or holds_secret(job)
    if is_secret or has_long_number(job, "en"):
        return JobFault.SECRET
    if figures.amounts or Topic.PRICE in figures.doubts or _BOUND.search(job):
        return JobFault.MONEY
    return JobFault.NOT_A_BOOKING if _CHANGE.match(job) else None


def take_urgency(text: str) -> tuple[bool, str]:
    rest, found = _URGENT.subn("", text)
    return bool(found), rest


def _job(text: str) -> str:
    pieces = (_AFTER_JOB.sub("", piece.strip(" .!?")) for piece in text.split(","))
    job = _BEFORE_JOB.sub("", ", ".join(piece for piece in pieces if piece))
    return job[:LONGEST_JOB].strip(" ,")


def _business_last(text: str, household: Household) -> tuple[list[Contact], str] | None:
    """As in "a table for four at Luigi's on Friday"."""
    for link in re.finditer(r" (?:at|with|from) ", text):
        found, rest = take_contact(text[link.end() :], household.contacts)
        if found:
            return found, f"{text[: link.start()]} {rest}"
    return None
