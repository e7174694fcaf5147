"""A household's settings, facts and contacts."""

from typing import Annotated, Self
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from pydantic import AfterValidator, ConfigDict, Field, StringConstraints, model_validator

from ambient.call.brief import (
    DEFAULT_HOLD_MINUTES,
    DEFAULT_KEEP_DAYS,
    DEFAULT_MODEL_CENTS,
    DEFAULT_OWNER_SECONDS,
    MOST_HOLD_MINUTES,
    Business,
    Fact,
    Particular,
    Sharing,
)
from ambient.frozen import Frozen
from ambient.speech.languages import check_language
from ambient.speech.secrets import holds_secret
from ambient.speech.values import Window

MOST_CONTACTS, MOST_FACTS = 200, 30
EMAIL_ADDRESS = r"^[\w.+-]+@[\w-]+(\.[\w-]+)+$"

_EURO = "AT BE DE ES FI FR IE IT LU NL PT"
CURRENCIES = {"US": "USD", "CA": "CAD", "MX": "MXN", "GB": "GBP", "CH": "CHF"}
CURRENCIES |= dict.fromkeys(_EURO.split(), "EUR")


def _zone(name: str) -> str:
    try:
        return ZoneInfo(name).key
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise ValueError(f"{name!r} is not a time zone such as America/Chicago") from None


def _country(code: str) -> str:
    if code not in CURRENCIES:
        raise ValueError(f"{code!r} is not one of {', '.join(sorted(CURRENCIES))}")
    return code


def _phone(number: str) -> str:
    digits = "".join(character for character in number if character not in " ()-.")
    if not (digits[:1] == "+" and digits[1:].isascii() and digits[1:].isdigit()):
        raise ValueError(
            f"{number!r} is not a number with its country code, such as +1 415 555 0134"
        )
    if not 4 <= len(digits) <= 16:
        raise ValueError(f"{number!r} must have 3 to 15 digits")
    return digits


Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=100)]
Zone = Annotated[str, AfterValidator(_zone)]
Country = Annotated[str, AfterValidator(_country)]
PhoneNumber = Annotated[str, AfterValidator(_phone)]


class Contact(Frozen):
    model_config = ConfigDict(extra="forbid")

    name: Name
    phone: PhoneNumber
    language: Annotated[str, AfterValidator(check_language)] = "en"
    aliases: tuple[Name, ...] = ()
    """Other things that the owner calls it, such as "the plumber"."""
    agreed_to_check_ins: bool = False
    groups: tuple[Name, ...] = ()

    @property
    def business(self) -> Business:
        return Business(name=self.name, phone=self.phone, language=self.language)


class VoiceMonkey(Frozen):
    model_config = ConfigDict(extra="forbid")

    token: str = Field(min_length=1, max_length=200, repr=False)
    device: Name


class Alerts(Frozen):
    """Where the owner is reached when the skill is closed."""

    model_config = ConfigDict(extra="forbid")

    text: PhoneNumber | None = None
    email: str | None = Field(default=None, pattern=EMAIL_ADDRESS, max_length=254)
    voice_monkey: VoiceMonkey | None = None


class KeptFact(Particular):
    model_config = ConfigDict(extra="forbid")

    name: Annotated[str, StringConstraints(strip_whitespace=True, max_length=40, pattern=r"[^\W_]")]
    value: Name = Field(repr=False)
    sharing: Sharing = Sharing.ASK

    @model_validator(mode="after")
    def _may_be_kept(self) -> Self:
        if self.key in list(Fact):
            raise ValueError(f"{self.name!r} is a setting of its own")
        if holds_secret(f"The {self.name} is {self.value}."):
            raise ValueError("Ambient keeps no card, code, password or national id number")
        return self


class Limits(Frozen):
    """What the dial policy allows. A day and a month are those of the household's calendar."""

    model_config = ConfigDict(extra="forbid")

    countries: tuple[Annotated[str, StringConstraints(pattern=r"^[A-Z]{2}$")], ...] = ()
    """Those that may be called besides the household's own."""
    contacts_only: bool = False
    calls_to_a_number: int = Field(default=3, ge=1, le=10)
    calls_a_day: int = Field(default=20, ge=0, le=200)
    check_ins_a_day: int = Field(default=150, ge=0, le=300)
    minutes_a_month: int = Field(default=600, ge=0)
    model_cents_a_day: int = Field(default=DEFAULT_MODEL_CENTS, ge=0)
    hold_minutes: int = Field(default=DEFAULT_HOLD_MINUTES, ge=1, le=MOST_HOLD_MINUTES)


class Household(Frozen):
    model_config = ConfigDict(extra="forbid")

    name: Name
    """For whom Ambient says that it calls."""
    callback: PhoneNumber | None = None
    address: Name | None = None
    address_sharing: Sharing = Sharing.SHARE
    facts: tuple[KeptFact, ...] = Field(default=(), max_length=MOST_FACTS)
    party_size: int | None = Field(default=None, ge=1, le=50)
    town: Name | None = None
    zone: Zone
    country: Country = "US"
    usual_times: Window = Field(default_factory=Window)
    owner_seconds: int = Field(default=DEFAULT_OWNER_SECONDS, ge=10, le=600)
    text_only: bool = False
    """The owner cannot take a call, so businesses are asked to text."""
    ask_consent: bool = False
    """Ask each person to agree to the transcription. In Germany they are always asked."""
    record_calls: bool = False
    outside_agents: bool = False
    """Whether an MCP client may be a call's brain."""
    keep_days: int = Field(default=DEFAULT_KEEP_DAYS, ge=1, le=3650)
    limits: Limits = Field(default_factory=Limits)
    alerts: Alerts = Field(default_factory=Alerts)
    spending_code: str | None = Field(default=None, repr=False)
    """Its salted hash."""
    contacts: tuple[Contact, ...] = Field(default=(), max_length=MOST_CONTACTS)

    @model_validator(mode="after")
    def _names_differ(self) -> Self:
        names = [contact.name.casefold() for contact in self.contacts]
        if twice := next((name for name in names if names.count(name) > 1), None):
            raise ValueError(f"two contacts are named {twice!r}")
        return self

    @property
    def currency(self) -> str:
        return CURRENCIES[self.country]

    @property
    def countries(self) -> tuple[str, ...]:
        """Those that may be called, its own first."""
        return (self.country, *self.limits.countries)
