"""Money and times, as they are agreed on a call."""

from datetime import date, time
from typing import Annotated

from pydantic import Field

from ambient.frozen import Frozen

_SIGNS = {"USD": "$", "CAD": "$", "EUR": "€", "GBP": "£"}
CURRENCIES_OF_A_SIGN = {"$": ("USD", "CAD", "MXN"), "€": ("EUR",), "£": ("GBP",)}
"""Those that people write with it. Abroad, it means the first."""


class Money(Frozen):
    cents: int = Field(ge=0)
    currency: str = Field(pattern=r"^[A-Z]{3}$")

    @property
    def decimal(self) -> str:
        """`1250.00`, for programs."""
        return f"{self.cents // 100}.{self.cents % 100:02}"

    @property
    def code(self) -> str:
        """`125000 USD`, which `parse` reads back."""
        return f"{self.cents} {self.currency}"

    @classmethod
    def parse(cls, code: str) -> "Money":
        cents, _, currency = code.partition(" ")
        return cls(cents=int(cents), currency=currency)

    def __str__(self) -> str:
        """`$1,250` or `$149.99`, for the owner."""
        whole, cents = divmod(self.cents, 100)
        figure = f"{whole:,}.{cents:02}" if cents else f"{whole:,}"
        sign = _SIGNS.get(self.currency)
        return f"{sign}{figure}" if sign else f"{figure} {self.currency}"

    def is_within(self, limit: "Money") -> bool:
        """Ambient converts nothing, so another currency is never within a limit."""
        return self.currency == limit.currency and self.cents <= limit.cents


class When(Frozen):
    """A day and a time on the household's wall clock. A missing part is not known."""

    day: date | None = None
    start: time | None = None
    end: time | None = None
    """Set for an arrival window, such as between 8 and 12."""
    weekday: int | None = Field(default=None, ge=0, le=6)
    """Monday is 0. Set in place of `day` when the business leaves the date open."""


class Hours(Frozen):
    start: time
    end: time


class Window(Frozen):
    """The times that suit the owner. An empty part allows anything."""

    days: tuple[date, ...] = ()
    weekdays: tuple[Annotated[int, Field(ge=0, le=6)], ...] = ()
    hours: tuple[Hours, ...] = ()

    def narrowed_to(self, wished: "Window") -> "Window":
        """These usual times, with whatever part the owner has named for once put in their place."""
        weekdays = wished.weekdays or (() if wished.days else self.weekdays)
        return wished.but(weekdays=weekdays, hours=wished.hours or self.hours)

    def allows(self, when: When) -> bool:
        """Whether `when` is sure to suit. A part that is left open may not."""
        weekday = when.day.weekday() if when.day else when.weekday
        start, end = when.start, when.end or when.start
        return (
            (not self.days or when.day in self.days)
            and (not self.weekdays or weekday in self.weekdays)
            and (
                not self.hours
                or (
                    start is not None
                    and end is not None
                    and any(hours.start <= start <= end <= hours.end for hours in self.hours)
                )
            )
        )
