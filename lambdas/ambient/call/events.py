"""Everything that reaches a call or an errand from outside, as it is kept in the inbox."""

from enum import StrEnum, auto
from typing import Annotated, ClassVar, Literal

from pydantic import AwareDatetime, Field

from ambient.call.proposal import Proposal
from ambient.frozen import Frozen
from ambient.speech.values import Money

# Minutes of talk. The line cuts a longer transcript here, and such a one never books.
MAX_SPEECH_CHARS = 2000
CUT_MARK = " [cut]"


class _Event(Frozen):
    id: str
    """The same for each delivery of one event."""
    at: AwareDatetime
    """When it reached our edge. The carrier's frames have no time or order of their own."""

    wakes: ClassVar[bool] = False
    """Whether it ends a wait. The rest are read at the next wake-up."""
    overtakes: ClassVar[bool] = False
    """Whether it makes a reply that is still being prepared out of date."""


class Dialled(_Event):
    kind: Literal["dialled"] = "dialled"
    sid: str


class Status(StrEnum):
    RINGING = auto()
    ANSWERED = auto()


class Progress(_Event):
    kind: Literal["progress"] = "progress"
    status: Status
    sid: str
    wakes = True


class Connected(_Event):
    """The relay's socket is open, so Ambient can speak."""

    kind: Literal["connected"] = "connected"
    connection: str
    sid: str
    wakes = True
    overtakes = True


class SocketClosed(_Event):
    """The carrier will open another socket, or say that the call is over."""

    kind: Literal["socket_closed"] = "socket_closed"
    connection: str
    wakes = True
    overtakes = True


class OwnerLeft(_Event):
    """The owner's phone is no longer bridged in, and the relay is about to return."""

    kind: Literal["owner_left"] = "owner_left"
    had_joined: bool
    wakes = True


class Cause(StrEnum):
    HUNG_UP = auto()
    BUSY = auto()
    NO_ANSWER = auto()
    DIAL_FAILED = auto()
    NO_ROOM = auto()  # the carrier allows the account no more calls at once
    LINE_FAILED = auto()


class Disconnected(_Event):
    kind: Literal["disconnected"] = "disconnected"
    cause: Cause
    detail: str = ""
    """The carrier's error, for the operator."""
    wakes = True
    overtakes = True


class SpeechBegan(_Event):
    kind: Literal["speech_began"] = "speech_began"
    overtakes = True


class PartialSpeech(_Event):
    """The words so far of a transcript that is not final."""

    kind: Literal["partial_speech"] = "partial_speech"
    text: str


class Speech(_Event):
    kind: Literal["speech"] = "speech"
    text: str
    wakes = True
    overtakes = True


class PlaybackBegan(_Event):
    kind: Literal["playback_began"] = "playback_began"


class Played(_Event):
    """One clause of Ambient's line has been played."""

    kind: Literal["played"] = "played"
    text: str


class PlaybackStopped(_Event):
    """Ambient's voice has stopped. This does not prove that the line was finished."""

    kind: Literal["playback_stopped"] = "playback_stopped"
    wakes = True


class Interrupted(_Event):
    kind: Literal["interrupted"] = "interrupted"
    wakes = True


class Choice(StrEnum):
    BOOK = auto()
    OFFER = auto()
    DECLINE = auto()
    TELL = auto()  # these two answer a question that the business asked
    WITHHOLD = auto()
    ALLOW = auto()  # share this fact, or dial this number
    JOIN = auto()
    PRESS = auto()


class Answered(_Event):
    kind: Literal["answered"] = "answered"
    question: int
    choice: Choice
    offer: Money | None = None
    words: str = ""
    """What to tell them."""
    option: int = 0
    """The position of the menu's option that was chosen."""
    wakes = True
    overtakes = True


class Instructed(_Event):
    """The owner has words for the business."""

    kind: Literal["instructed"] = "instructed"
    words: str
    is_question: bool
    wakes = True
    overtakes = True


class Cancelled(_Event):
    """The owner has asked Ambient to hang up."""

    kind: Literal["cancelled"] = "cancelled"
    wakes = True
    overtakes = True


class Proposed(_Event):
    """An outside agent's proposal. With none, it hands the call back."""

    kind: Literal["proposed"] = "proposed"
    turn: int = 0
    proposal: Proposal | None = None
    wakes = True


class TurnGiven(_Event):
    """The errand lets this call, and no other, book the terms of this bid."""

    kind: Literal["turn_given"] = "turn_given"
    bid: int
    wakes = True


class TurnRecalled(_Event):
    """A better bid has come. Unless it has its yes already, the call is to bid again."""

    kind: Literal["turn_recalled"] = "turn_recalled"
    bid: int
    wakes = True
    overtakes = True


class Released(_Event):
    """The errand will book nothing with this business."""

    kind: Literal["released"] = "released"
    wakes = True
    overtakes = True


class CallMoved(_Event):
    """For an errand: one of its calls has quoted or ended. The call's record says which."""

    kind: Literal["call_moved"] = "call_moved"
    wakes = True


class Paged(_Event):
    kind: Literal["paged"] = "paged"
    is_delivered: bool
    wakes = True


class JobTranslated(_Event):
    kind: Literal["job_translated"] = "job_translated"
    jobs: dict[str, str]
    """The job in each language, by its code."""


Event = Annotated[
    Dialled
    | Progress
    | Connected
    | SocketClosed
    | OwnerLeft
    | Disconnected
    | SpeechBegan
    | PartialSpeech
    | Speech
    | PlaybackBegan
    | Played
    | PlaybackStopped
    | Interrupted
    | Answered
    | Instructed
    | Cancelled
    | Proposed
    | TurnGiven
    | TurnRecalled
    | Released
    | CallMoved
    | Paged
    | JobTranslated,
    Field(discriminator="kind"),
]
