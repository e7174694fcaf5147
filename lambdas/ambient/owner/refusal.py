"""Why an owner's word changed nothing."""

from enum import StrEnum, auto


class Refusal(StrEnum):
    NO_CALL = auto()
    NOT_ON_A_CALL = auto()
    CALL_IN_PROGRESS = auto()
    TOO_MANY_CALLS = auto()
    CALL_ENDED = auto()
    NOT_STARTED = auto()
    ALREADY_ANSWERED = auto()
    TOO_LATE = auto()
    TERMS_CHANGED = auto()
    OTHER_AMOUNT = auto()
    OTHER_KIND = auto()
    UNSPEAKABLE = auto()
    STILL_SPEAKING = auto()
    LOCKED = auto()
    CALLED_OFF = auto()
    TOO_LONG = auto()
    TOO_MANY_ERRANDS = auto()
    BAD_TIME = auto()
    STILL_OPEN = auto()
    NO_DRAFT = auto()
    STALE_DRAFT = auto()
    TOO_MANY_DRAFTS = auto()
    REHEARSED_ENOUGH = auto()
    TOO_MANY_CONTACTS = auto()


class RefusedError(Exception):
    def __init__(self, why: Refusal, call_id: str | None = None) -> None:
        self.why, self.call_id = why, call_id
