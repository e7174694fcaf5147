"""What the owner asked for. It is fixed when the call starts."""

from datetime import datetime
from enum import StrEnum, auto
from typing import Self
from zoneinfo import ZoneInfo

from pydantic import Field, model_validator

from ambient.frozen import Frozen
from ambient.speech.values import Money, Window

DEFAULT_OWNER_SECONDS = 100


class Business(Frozen):
    name: str = Field(min_length=1, max_length=100)
    phone: str = Field(pattern=r"^\+\d{3,15}$")
    language: str = "en"


class Fact(StrEnum):
    """Something about the household that a booking may need."""

    NAME = auto()
    PHONE = auto()
    ADDRESS = auto()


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
    job: str = Field(min_length=1, max_length=200)
    """In the owner's words: "fix the kitchen sink", "book a table for four"."""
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

    def local(self, moment: datetime) -> datetime:
        return moment.astimezone(ZoneInfo(self.zone))
