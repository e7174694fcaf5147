"""A household's settings and contacts."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated, Self
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from pydantic import AfterValidator, ConfigDict, Field, StringConstraints, model_validator

from ambient.call.brief import DEFAULT_OWNER_SECONDS
from ambient.frozen import Frozen
from ambient.services.activity import Activity
from ambient.services.calls import Stored, record_key, stored_in
from ambient.services.table import Table, body_of
from ambient.speech.languages import check_language
from ambient.speech.values import Window

MOST_CONTACTS = 200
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


class Household(Frozen):
    model_config = ConfigDict(extra="forbid")

    name: Name
    """For whom Ambient says that it calls."""
    callback: PhoneNumber | None = None
    address: Name | None = None
    party_size: int | None = Field(default=None, ge=1, le=50)
    town: Name | None = None
    zone: Zone
    country: Country = "US"
    usual_times: Window = Window()
    owner_seconds: int = Field(default=DEFAULT_OWNER_SECONDS, ge=10, le=600)
    alerts: Alerts = Alerts()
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


def household_id(alexa_user_id: str) -> str:
    """Short enough to copy from the Alexa app, and it does not give the user's id away."""
    return hashlib.sha256(alexa_user_id.encode()).hexdigest()[:16]


@dataclass(frozen=True)
class Holdings:
    """All that is stored of a household that its owner needs at a glance."""

    settings: Household | None
    activity: Activity
    calls: dict[str, Stored]


class Households:
    def __init__(self, table: Table) -> None:
        self._table = table

    def get(self, household: str) -> Household | None:
        return self._table.get(*_settings_key(household), Household)

    def everyone(self) -> Iterator[tuple[str, Household]]:
        for partition, settings in self._table.scan(_settings_key("")[1], Household):
            yield partition.partition("#")[2], settings

    def put(self, household: str, settings: Household) -> None:
        self._table.put(*_settings_key(household), settings)

    def change(
        self, household: str, settings: Household, change: Callable[[Household], Household]
    ) -> Household:
        def checked(old: Household) -> Household:
            return Household.model_validate(change(old).model_dump())

        return self._table.change(*_settings_key(household), settings, checked)

    def note(self, household: str, change: Callable[[Activity], Activity]) -> Activity:
        return self._table.change(*_activity_key(household), Activity(), change)

    def look(self, household: str, known: Sequence[str] = ()) -> Holdings:
        """One round trip if `known` names every call that matters, and otherwise two."""
        settings_key, activity_key = _settings_key(household), _activity_key(household)
        calls = {call_id: record_key(call_id) for call_id in known}
        items = self._table.get_items([settings_key, activity_key, *calls.values()])
        activity = body_of(items[activity_key], Activity) if activity_key in items else Activity()
        if more := {each: record_key(each) for each in activity.watched if each not in calls}:
            items |= self._table.get_items(list(more.values()))
        found = {each: stored_in(items[at]) for each, at in (calls | more).items() if at in items}
        return Holdings(
            settings=body_of(items[settings_key], Household) if settings_key in items else None,
            activity=activity,
            calls={each: one for each, one in found.items() if one.call.household == household},
        )


def _settings_key(household: str) -> tuple[str, str]:
    return f"HOUSEHOLD#{household}", "SETTINGS"


def _activity_key(household: str) -> tuple[str, str]:
    return f"HOUSEHOLD#{household}", "ACTIVITY"
