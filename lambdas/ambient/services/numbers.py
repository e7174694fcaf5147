"""Which phone numbers may be dialled."""

from datetime import datetime

import phonenumbers
from phonenumbers import PhoneNumberType
from pydantic import AwareDatetime

from ambient.frozen import Frozen
from ambient.services.table import Table

_ORDINARY = {
    PhoneNumberType.FIXED_LINE,
    PhoneNumberType.FIXED_LINE_OR_MOBILE,
    PhoneNumberType.MOBILE,
    PhoneNumberType.TOLL_FREE,
    PhoneNumberType.VOIP,
    PhoneNumberType.UAN,
}


def is_ordinary(phone: str, country: str) -> bool:
    """Whether it is a full number in the household's country that costs no more than a call."""
    try:
        parsed = phonenumbers.parse(phone)
    except phonenumbers.NumberParseException:
        return False
    return (
        phonenumbers.is_valid_number_for_region(parsed, country)
        and phonenumbers.number_type(parsed) in _ORDINARY
    )


class _OptOut(Frozen):
    at: AwareDatetime


class OptOuts:
    """Numbers that have asked not to be called. They hold for every household."""

    def __init__(self, table: Table) -> None:
        self._table = table

    def keep(self, phone: str, now: datetime) -> None:
        self._table.put(f"NUMBER#{phone}", "OPT_OUT", _OptOut(at=now))

    def has(self, phone: str) -> bool:
        return self._table.get_item(f"NUMBER#{phone}", "OPT_OUT") is not None
