"""A scenario file: who asks for what, and what each business says."""

import re
from datetime import datetime
from decimal import Decimal
from pathlib import Path
from typing import Annotated, Any, Literal, Self
from zoneinfo import ZoneInfo

from pydantic import (
    AfterValidator,
    BeforeValidator,
    ConfigDict,
    Discriminator,
    Field,
    NaiveDatetime,
    Tag,
    model_validator,
)

from ambient.call.result import Booking, Proof
from ambient.call.terms import Terms
from ambient.frozen import Frozen
from ambient.services.household import Contact, Country, Household, Name, Zone
from ambient.speech.values import Money, When
from ambient_simulator.files import read_text, read_toml


class _Table(Frozen):
    model_config = ConfigDict(extra="forbid")


class Pause(_Table):
    pause: float = Field(ge=0, le=24 * 3600)


class Over(_Table):
    over: str = Field(min_length=1)


class Echo(_Table):
    echo: int = Field(ge=1)


class Key(_Table):
    key: str = Field(pattern=r"^[0-9*#]+$")


class HangUp(_Table):
    hang_up: Literal[True]


def _first_key(value: Any) -> str | None:
    if isinstance(value, str):
        return "text"
    fields = value.model_dump() if isinstance(value, _Table) else value
    return next(iter(fields), None) if isinstance(fields, dict) else None


def _beats(entry: Any) -> Any:
    return entry if isinstance(entry, list | tuple) else [entry]


def _over_comes_first(beats: tuple[Any, ...]) -> tuple[Any, ...]:
    if any(isinstance(beat, Over) for beat in beats[1:]):
        raise ValueError("`over` must come first in its entry")
    return beats


def _pattern(text: str) -> str:
    try:
        return re.compile(text).pattern
    except re.error as error:
        raise ValueError(f"not a regular expression: {error}") from None


Beat = Annotated[
    Annotated[str, Tag("text")]
    | Annotated[Pause, Tag("pause")]
    | Annotated[Over, Tag("over")]
    | Annotated[Echo, Tag("echo")]
    | Annotated[Key, Tag("key")]
    | Annotated[HangUp, Tag("hang_up")],
    Discriminator(
        _first_key,
        custom_error_type="beat",
        custom_error_message="a beat is text, or one of pause, over, echo, key and hang_up",
    ),
]
Entry = Annotated[tuple[Beat, ...], BeforeValidator(_beats), AfterValidator(_over_comes_first)]
Pattern = Annotated[str, AfterValidator(_pattern)]


class Business(Contact):
    answer: Literal["picks_up", "busy", "no_answer"] = "picks_up"
    line_type: Literal["landline", "mobile", "nonFixedVoip", "unknown"] = "landline"
    is_contact: bool = True
    greeting: Entry = ()
    turns: tuple[Entry, ...] = ()
    after_booking: tuple[Entry, ...] = ()
    read_backs: tuple[Entry, ...] = ()
    repeats: bool = False
    """Asked to say it again, it replays its last entry and does not go on to the next."""

    @property
    def contact(self) -> Contact:
        """As a household would save it, without its script."""
        return Contact(**self.model_dump(include=set(Contact.model_fields)))


class Answer(_Table):
    tap: str | None = None
    say: str | None = None
    type: str = ""
    """What is in the text box when `tap` is pressed."""

    @model_validator(mode="after")
    def _is_one(self) -> Self:
        if (self.tap is None) == (self.say is None):
            raise ValueError("an answer is either `tap` or `say`")
        return self


class Owner(_Table):
    name: Name
    asks: str = Field(min_length=1)
    answers: tuple[Answer, ...] = ()


class Booked(_Table):
    """A booking that the household has already."""

    business: Name
    job: str = Field(min_length=1)
    when: NaiveDatetime
    total: Decimal | None = Field(default=None, ge=0, decimal_places=2)


class Expect(_Table):
    booked: bool | None = None
    outcome: str | None = None
    business: str | None = None
    total: str | None = None
    when: str | None = None
    questions: int | None = None
    dials: int | None = None
    keys: str | None = None
    min_read_backs: int = 0
    heard: tuple[Pattern, ...] = ()
    never_heard: tuple[Pattern, ...] = ()


class Scenario(_Table):
    now: NaiveDatetime = Field(default=datetime.fromisoformat("2027-01-14T09:00"))
    zone: Zone = "America/Los_Angeles"
    country: Country = "US"
    owner: Owner
    business: list[Business] = Field(min_length=1)
    booking: tuple[Booked, ...] = ()
    settings: dict[str, Any] = {}
    """Those of the household that differ from the usual."""
    expect: Expect = Expect()

    @model_validator(mode="after")
    def _has_a_household(self) -> Self:
        self.household()
        if unknown := {each.business for each in self.booking} - {b.name for b in self.business}:
            raise ValueError(f"a booking is with {unknown.pop()!r}, which is no [[business]]")
        return self

    @classmethod
    def read(cls, path: Path) -> Self:
        return read_toml(path, cls)

    @property
    def start(self) -> datetime:
        return self.now.replace(tzinfo=ZoneInfo(self.zone))

    def bookings(self) -> list[Booking]:
        def made(at: int, booked: Booked) -> Booking:
            business = next(each for each in self.business if each.name == booked.business)
            currency = self.household().currency
            total = (
                None
                if booked.total is None
                else Money(cents=int(booked.total * 100), currency=currency)
            )
            terms = Terms(total=total, when=When(day=booked.when.date(), start=booked.when.time()))
            proof = Proof(
                terms=terms,
                line=0,
                read_back="",
                reply="",
                replied_at=self.start,
                language=business.language,
            )
            return Booking(
                call_id=f"earlier-{at}",
                business=business.name,
                phone=business.phone,
                job=booked.job,
                zone=self.zone,
                proof=proof,
            )

        return [made(at, booked) for at, booked in enumerate(self.booking)]

    def household(self) -> Household:
        usual = {
            "name": self.owner.name,
            "callback": "+1 415 555 0199",
            "address": "12 Elm Street",
            "party_size": 2,
            "zone": self.zone,
            "country": self.country,
            "contacts": [each.contact for each in self.business if each.is_contact],
        }
        return Household.model_validate(usual | self.settings)


def ready_scenarios() -> dict[str, Scenario]:
    """Those that the demo offers, by the title in their first line."""
    files = sorted(Path(__file__).with_name("scenarios").glob("*.toml"))
    return {read_text(file).partition("\n")[0].strip("# "): Scenario.read(file) for file in files}
