"""What a call is for. Every kind runs on the one call machine.

The first three settle terms, so each needs the limit check, a read-back and a clean yes. The others
are interviews: they ask a list of questions, and can book nothing.
"""

from datetime import date
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from ambient.call.terms import Terms
from ambient.frozen import Frozen
from ambient.speech.choices import Aim

MOST_QUESTIONS = 4
ACCOUNT_NUMBER = "account number"


class _Goal(Frozen):
    is_interview: ClassVar[bool] = False
    aim: ClassVar[Aim] = Aim.BOOK
    """What to look for in a phone menu."""

    @property
    def approved(self) -> tuple[Terms, ...]:
        """The terms to which the owner has agreed before the call."""
        return ()


class Book(_Goal):
    kind: Literal["book"] = "book"
    quote: Terms | None = None
    """One that the business gave in an earlier call, and is now asked to stand by."""
    is_approved: bool = False

    @property
    def approved(self) -> tuple[Terms, ...]:
        return (self.quote,) if self.quote and self.is_approved else ()


class Change(_Goal):
    booking: str
    terms: Terms
    """As they were booked."""
    aim = Aim.CHANGE


class Rebook(Change):
    kind: Literal["rebook"] = "rebook"

    @property
    def approved(self) -> tuple[Terms, ...]:
        return (self.terms,)


class CallOff(Change):
    kind: Literal["call_off"] = "call_off"

    @property
    def approved(self) -> tuple[Terms, ...]:
        return (Terms(when=self.terms.when),)


class Inquire(_Goal):
    kind: Literal["inquire"] = "inquire"
    questions: tuple[str, ...] = Field(min_length=1, max_length=MOST_QUESTIONS)
    is_interview = True
    aim = Aim.ASK


class Promise(Frozen):
    """What a business said that it would do about a case."""

    ticket: str | None = None
    day: date | None = None


class Chase(_Goal):
    kind: Literal["chase"] = "chase"
    problem: str = Field(min_length=1, max_length=300)
    account: str = ""
    missed: Promise | None = None
    is_interview = True
    aim = Aim.COMPLAIN


class CheckOn(_Goal):
    kind: Literal["check_on"] = "check_on"
    is_interview = True
    aim = Aim.ASK


Goal = Annotated[Book | Rebook | CallOff | Inquire | Chase | CheckOn, Field(discriminator="kind")]
