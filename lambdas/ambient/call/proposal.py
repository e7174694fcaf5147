"""The contract with a brain: what it may see, and what it may propose."""

from datetime import date, time
from enum import StrEnum, auto
from typing import Annotated, Literal, Protocol

from pydantic import AwareDatetime, Field

from ambient.call.brief import Business
from ambient.call.goal import Book
from ambient.call.recollection import Recollection
from ambient.call.terms import Terms
from ambient.frozen import Frozen
from ambient.speech.choices import Option
from ambient.speech.findings import Cue, Topic
from ambient.speech.values import Money, Window

CAPTION_CHARS = 600


class Speaker(StrEnum):
    AMBIENT = auto()
    BUSINESS = auto()


class Turn(Frozen):
    speaker: Speaker
    text: str
    at: AwareDatetime
    english: str | None = None
    """For the owner, when `text` is in another language."""


class View(Frozen):
    """The call as a brain sees it: without the limit, and with `{name}` for a fact's value."""

    call_id: str
    business: str
    job: str
    window: Window
    needs_price: bool
    facts: tuple[str, ...]
    """Their placeholders. Code decides whether each is shared."""
    named_facts: tuple[str, ...] = ()
    """Those of the owner's own that the unanswered speech names."""
    language: str
    currency: str
    now: AwareDatetime
    """In the household's zone."""
    transcript: tuple[Turn, ...]
    cues: frozenset[Cue]
    """What code found in the speech that has had no reply yet."""
    names_figures: bool
    """Whether that speech holds an amount, a day or a time."""
    terms: Terms
    """The terms so far, as code reads them."""
    missing: Topic | None
    """What Ambient would ask for next."""
    terms_changed: bool
    asking_owner: bool
    goal: str = Book().kind
    recollection: Recollection | None = None
    menu: tuple[Option, ...] = ()
    """Set when a phone menu waits, and code has found no option that fits."""


class Detail(StrEnum):
    """A common question, which code answers with a fixed line."""

    NAME = auto()
    PHONE = auto()
    ADDRESS = auto()
    JOB = auto()
    WHEN = auto()
    BUDGET = auto()  # it is not given
    SECRET = auto()  # nor is this
    UNKNOWN = auto()  # "I don't have that"


class _Proposal(Frozen):
    heard_in_english: str | None = None
    """A translation of the business's last turn, for the captions."""
    facts: tuple[str, ...] = ()
    """The placeholders of facts that they asked for."""


class Say(_Proposal):
    """Answer, and leave the next word to the business."""

    kind: Literal["say"] = "say"
    details: tuple[Detail, ...] = ()
    text: str = ""
    """Free text. It may hold placeholders such as `{name}`, and must pass `GuardSpeech`."""
    english: str | None = None


class Quote(_Proposal):
    """These are their terms: ask for what is missing, ask the owner, or read them back.

    A part that is left out stays as code read it. One that code did not hear is asked for again.
    """

    kind: Literal["quote"] = "quote"
    details: tuple[Detail, ...] = ()
    total: Money | None = None
    day: date | None = None
    start: time | None = None
    no_fixed_total: bool = False
    has_fee: bool = False


class Ask(_Proposal):
    """Put their last words to the owner, who alone knows the answer."""

    kind: Literal["ask"] = "ask"


class Press(_Proposal):
    kind: Literal["press"] = "press"
    option: int
    """Its position in the view's menu."""


class RaiseFlag(_Proposal):
    """On a check-in: this person may be unwell. A brain can raise a flag, and never clear one."""

    kind: Literal["raise_flag"] = "raise_flag"


class Finish(_Proposal):
    kind: Literal["finish"] = "finish"
    reason: Literal["cannot_help", "call_back", "opted_out"]


Proposal = Annotated[Say | Quote | Ask | Press | RaiseFlag | Finish, Field(discriminator="kind")]


class Brain(Protocol):
    def propose(self, view: View) -> Proposal: ...

    def translate(self, job: str) -> dict[str, str]:
        """The job in other languages, where it can, as words that follow "I'd like to book"."""

    def find(self, wanted: str, town: str | None, country: str, most: int) -> list[Business]:
        """Businesses near the household, the likeliest first. Each has its `source`."""

    def warm(self) -> None:
        """Gets ready while the phone rings."""
