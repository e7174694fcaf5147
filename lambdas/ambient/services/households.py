"""A household's settings and contacts, and which call is its latest."""

import hashlib
from typing import Annotated, Self
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from pydantic import AfterValidator, ConfigDict, Field, StringConstraints, model_validator

from ambient.call.brief import DEFAULT_OWNER_SECONDS
from ambient.frozen import Frozen
from ambient.services.table import Table, item_of, text
from ambient.speech.languages import check_language
from ambient.speech.values import Window

_EURO = "AT BE DE ES FI FR IE IT LU NL PT"
_CURRENCIES = {"US": "USD", "CA": "CAD", "MX": "MXN", "GB": "GBP", "CH": "CHF"}
_CURRENCIES |= dict.fromkeys(_EURO.split(), "EUR")


def _zone(name: str) -> str:
    try:
        return ZoneInfo(name).key
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise ValueError(f"{name!r} is not a time zone such as America/Chicago") from None


def _country(code: str) -> str:
    if code not in _CURRENCIES:
        raise ValueError(f"{code!r} is not one of {', '.join(sorted(_CURRENCIES))}")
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


class Household(Frozen):
    model_config = ConfigDict(extra="forbid")

    name: Name
    """For whom Ambient says that it calls."""
    callback: PhoneNumber | None = None
    address: Name | None = None
    zone: Zone
    country: Country = "US"
    usual_times: Window = Window()
    owner_seconds: int = Field(default=DEFAULT_OWNER_SECONDS, ge=10, le=600)
    contacts: tuple[Contact, ...] = Field(default=(), max_length=200)

    @model_validator(mode="after")
    def _names_differ(self) -> Self:
        names = [contact.name.casefold() for contact in self.contacts]
        if twice := next((name for name in names if names.count(name) > 1), None):
            raise ValueError(f"two contacts are named {twice!r}")
        return self

    @property
    def currency(self) -> str:
        return _CURRENCIES[self.country]


class _Latest(Frozen):
    call_id: str


def household_id(alexa_user_id: str) -> str:
    """Short enough to copy from the Alexa app, and it does not give the user's id away."""
    return hashlib.sha256(alexa_user_id.encode()).hexdigest()[:16]


class Households:
    def __init__(self, table: Table) -> None:
        self._table = table

    def get(self, household: str) -> Household | None:
        return self._table.get(f"HOUSEHOLD#{household}", "SETTINGS", Household)

    def put(self, household: str, settings: Household) -> None:
        self._table.put(f"HOUSEHOLD#{household}", "SETTINGS", settings)

    def latest_call(self, household: str) -> str | None:
        latest = self._table.get(f"HOUSEHOLD#{household}", "LATEST_CALL", _Latest)
        return latest.call_id if latest else None

    def claim_line(self, household: str, call_id: str, after: str | None) -> bool:
        """Makes this the latest call. False if another has followed `after` first."""
        item = item_of(f"HOUSEHOLD#{household}", "LATEST_CALL", _Latest(call_id=call_id))
        if after is None:
            return self._table.add(item)
        return self._table.replace(item, old_body=text(_Latest(call_id=after)))
