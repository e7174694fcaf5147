"""What a phone number's digits tell: its kind, its country and its local time.

phonenumbers is a tenth of the skill's cold start, and a poll or a tap never needs it. So it is
imported where it is used.
"""

from collections.abc import Collection
from datetime import datetime, time, timedelta
from typing import TYPE_CHECKING
from zoneinfo import ZoneInfo

if TYPE_CHECKING:
    from phonenumbers import PhoneNumber

OPENS, CLOSES = time(8), time(21)

_NEVER_MOBILE = {"FIXED_LINE", "TOLL_FREE", "UAN"}
_ORDINARY = _NEVER_MOBILE | {"FIXED_LINE_OR_MOBILE", "MOBILE", "VOIP"}
# An area code can straddle two zones. A number with more than that could be anywhere.
_MOST_ZONES_OF_AN_AREA = 2
# Few businesses answer at the very start of calling hours.
_MORNING = time(9)


def e164(written: str, country: str) -> str | None:
    """A number as anyone in `country` might write it, in the form in which it is stored."""
    from phonenumbers import PhoneNumberFormat, format_number

    parsed = _parse(written, country)
    return format_number(parsed, PhoneNumberFormat.E164) if parsed else None


def national(phone: str) -> str:
    """As it is written in its own country."""
    from phonenumbers import PhoneNumberFormat, format_number

    parsed = _parse(phone)
    return format_number(parsed, PhoneNumberFormat.NATIONAL) if parsed else phone


def country_of(phone: str) -> str | None:
    """None unless it is a full number that costs no more than an ordinary call."""
    from phonenumbers import region_code_for_number

    parsed = _parse(phone)
    return region_code_for_number(parsed) if parsed and _kind(parsed) in _ORDINARY else None


def is_ordinary(phone: str, countries: Collection[str]) -> bool:
    return country_of(phone) in countries


def may_be_mobile(phone: str) -> bool:
    parsed = _parse(phone)
    return parsed is None or _kind(parsed) not in _NEVER_MOBILE


def is_calling_time(phone: str, home_zone: str, moment: datetime) -> bool:
    return all(
        OPENS <= moment.astimezone(zone).time() < CLOSES for zone in _zones(phone, home_zone)
    )


def next_morning(phone: str, home_zone: str, now: datetime) -> datetime:
    """The next nine o'clock where the business is."""

    def morning(zone: ZoneInfo) -> datetime:
        local = now.astimezone(zone)
        day = local.date() + timedelta(days=local.time() >= _MORNING)
        return datetime.combine(day, _MORNING, zone)

    mornings = sorted(morning(zone) for zone in _zones(phone, home_zone))
    return next((at for at in mornings if is_calling_time(phone, home_zone, at)), mornings[-1])


def _zones(phone: str, home_zone: str) -> list[ZoneInfo]:
    from phonenumbers import timezone

    parsed = _parse(phone)
    if parsed is None or _kind(parsed) == "TOLL_FREE":
        return [ZoneInfo(home_zone)]
    names = timezone.time_zones_for_number(parsed)
    is_anywhere = len(names) > _MOST_ZONES_OF_AN_AREA and home_zone in names
    if is_anywhere or timezone.UNKNOWN_TIMEZONE in names:
        return [ZoneInfo(home_zone)]
    return [ZoneInfo(name) for name in names]


def _kind(parsed: "PhoneNumber") -> str:
    from phonenumbers import PhoneNumberType, number_type

    return PhoneNumberType.to_string(number_type(parsed))


def _parse(phone: str, country: str | None = None) -> "PhoneNumber | None":
    from phonenumbers import NumberParseException, parse

    try:
        return parse(phone, country)
    except NumberParseException:
        return None
