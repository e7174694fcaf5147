"""What the owner asked for. It is fixed when the call starts."""

import re
from datetime import datetime, timedelta
from enum import StrEnum, auto
from typing import Self
from zoneinfo import ZoneInfo

from pydantic import Field, model_validator

from ambient.call.goal import Book, Goal
from ambient.frozen import Frozen
from ambient.speech.values import Money, Window

DEFAULT_OWNER_SECONDS = 100
DEFAULT_HOLD_MINUTES, MOST_HOLD_MINUTES = 45, 120
DEFAULT_MODEL_CENTS, DEFAULT_KEEP_DAYS = 50, 30
LONGEST_JOB = 200
# Time on hold, and with the owner on the line, comes on top of this.
LONGEST_TALK = timedelta(minutes=20)


class Business(Frozen):
    name: str = Field(min_length=1, max_length=100)
    phone: str = Field(pattern=r"^(\+\d{3,15})?$")
    """Empty while the business has yet to be found."""
    language: str = "en"
    town: str | None = None
    source: str | None = None
    """The site on which a search found it. It is set until the owner has approved the find."""


class Fact(StrEnum):
    """Something about the household that a booking may need."""

    NAME = auto()
    PHONE = auto()
    ADDRESS = auto()


class Sharing(StrEnum):
    SHARE = auto()
    ASK = auto()
    NEVER = auto()


class Particular(Frozen):
    """A fact that the owner has named themselves, such as a date of birth."""

    name: str
    value: str
    """Empty for one that is never shared, so that it does not enter the call at all."""
    sharing: Sharing

    @property
    def key(self) -> str:
        """Its placeholder."""
        return "_".join(re.findall(r"[^\W_]+", self.name.lower()))


class PriceRule(StrEnum):
    LIMIT = auto()
    NO_LIMIT = auto()  # any fixed total will do
    NOT_NEEDED = auto()  # a table or a check-up: no price is asked for, and none is approved


class IfOver(StrEnum):
    """What to do about a price over the limit."""

    ASK = auto()
    OFFER = auto()  # offer the limit once, and otherwise decline
    DECLINE = auto()


class Brief(Frozen):
    business: Business
    job: str = Field(min_length=1, max_length=LONGEST_JOB)
    """In the owner's words: "fix the kitchen sink", "book a table for four"."""
    goal: Goal = Book()
    errand: str | None = None
    compares: bool = False
    """Whether it is one of several calls for quotes, and needs its errand's turn to book."""
    agent: str | None = None
    """The id of the access token whose holder is this call's brain."""
    price_rule: PriceRule = PriceRule.LIMIT
    limit: Money | None = None
    if_over: IfOver = IfOver.ASK
    window: Window = Window()
    facts: dict[Fact, str]
    """Only those that may be shared."""
    zone: str
    country: str
    currency: str
    owner_seconds: int = Field(default=DEFAULT_OWNER_SECONDS, ge=10, le=600)
    """How long the owner has to answer a question."""
    particulars: tuple[Particular, ...] = ()
    town: str | None = None
    is_urgent: bool = False
    """It may then be dialled outside calling hours."""
    is_text_only: bool = False
    wants_consent: bool = False
    records: bool = False
    hold_minutes: int = Field(default=DEFAULT_HOLD_MINUTES, ge=1, le=MOST_HOLD_MINUTES)
    keep_days: int = DEFAULT_KEEP_DAYS
    model_cents: int = DEFAULT_MODEL_CENTS
    """The household's budget for the model, for a day."""

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if (self.price_rule is PriceRule.LIMIT) != (self.limit is not None):
            raise ValueError("a limit goes with the price rule 'limit', and with no other")
        if not self.facts.get(Fact.NAME):
            raise ValueError("a call needs the name of the person for whom it is made")
        return self

    @property
    def owner(self) -> str:
        return self.facts[Fact.NAME]

    @property
    def asks_consent(self) -> bool:
        """Whether each person must agree to the transcription, as they must in Germany."""
        return self.wants_consent or self.country == "DE" or self.business.phone.startswith("+49")

    @property
    def may_join(self) -> bool:
        """Whether the owner's phone can be bridged in."""
        return Fact.PHONE in self.facts and not self.is_text_only

    @property
    def longest(self) -> timedelta:
        """The carrier ends the call at this length, whatever has become of the machine."""
        return LONGEST_TALK + timedelta(minutes=self.hold_minutes)

    def local(self, moment: datetime) -> datetime:
        return moment.astimezone(ZoneInfo(self.zone))
