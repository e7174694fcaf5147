"""What the owner can be asked, and which answers fit."""

from enum import StrEnum, auto
from typing import Any

from pydantic import AwareDatetime, Field

from ambient.call.brief import Particular
from ambient.call.events import Choice
from ambient.call.proposal import Turn
from ambient.call.terms import Concern, Terms
from ambient.frozen import Frozen
from ambient.speech.choices import Option
from ambient.speech.values import Money


class Matter(StrEnum):
    TERMS = auto()
    QUERY = auto()  # the business wants to know something
    FACT = auto()  # and it is one that the owner wants to be asked about first
    SECRET = auto()
    MENU = auto()
    LISTING = auto()  # these two come before the dial
    MOBILE = auto()


# The first is what "yes" means, and the last what "no" means.
CHOICES = {
    Matter.TERMS: (Choice.BOOK, Choice.OFFER, Choice.DECLINE),
    Matter.QUERY: (Choice.TELL, Choice.WITHHOLD),
    Matter.FACT: (Choice.ALLOW, Choice.WITHHOLD),
    Matter.SECRET: (Choice.JOIN, Choice.WITHHOLD),
    Matter.MENU: (Choice.PRESS, Choice.DECLINE),
    Matter.LISTING: (Choice.ALLOW, Choice.DECLINE),
    Matter.MOBILE: (Choice.ALLOW, Choice.DECLINE),
}


def _usual_matter(fields: dict[str, Any]) -> Matter:
    """A stored question need not name its matter."""
    return Matter.QUERY if fields.get("query") else Matter.TERMS


class Question(Frozen):
    number: int
    terms: Terms
    """As they stood. A change to them closes the question, whatever it is about."""
    concerns: tuple[Concern, ...]
    asked_at: AwareDatetime
    deadline: AwareDatetime
    refused_offer: Money | None = None
    """The owner's last offer, which the business did not take."""
    query: Turn | None = None
    """The business's own words, when it is they who ask."""
    matter: Matter = Field(default_factory=_usual_matter)
    fact: Particular | None = None
    options: tuple[Option, ...] = ()


class Closure(StrEnum):
    """Why a question is no longer open."""

    ANSWERED = auto()
    EXPIRED = auto()
    TERMS_CHANGED = auto()
    CALL_ENDED = auto()
