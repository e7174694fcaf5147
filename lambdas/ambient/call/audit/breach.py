"""What the audit finds."""

from dataclasses import dataclass
from enum import IntEnum


class Promise(IntEnum):
    """Numbered as in docs/promises.md."""

    DISCLOSURE = 1
    CLEAN_YES = 2
    OWNERS_TERMS = 3
    NO_SECRET = 4
    ONE_DIAL = 5
    OPT_OUT = 6
    ONE_BOOKING = 7
    TRUE_RESULT = 8


@dataclass(frozen=True)
class Breach:
    promise: Promise | None
    """None when the log itself is broken."""
    what: str

    def __str__(self) -> str:
        if self.promise is None:
            return f"Broken log: {self.what}."
        name = self.promise.name.lower().replace("_", " ").replace("owners", "owner's")
        return f"Promise {self.promise.value} ({name}): {self.what}."
