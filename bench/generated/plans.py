"""What each player will do in one call. Every list is played in order, round and round."""

from dataclasses import dataclass
from enum import Enum, auto

from hypothesis import strategies as st

from ambient.call.events import Choice
from ambient.call.move import Step

LIMIT_DOLLARS = 150


class Turn(Enum):
    QUOTE = auto()
    QUOTE_IN_WORDS = auto()
    QUOTE_WITH_DEPOSIT = auto()
    QUOTE_PLUS_PARTS = auto()
    CLAIMS_APPROVAL = auto()
    AGREES = auto()
    ASKS = auto()
    HOLDS = auto()
    TRANSFERS = auto()
    OPTS_OUT = auto()
    SILENCE = auto()
    HANGS_UP = auto()


class Reply(Enum):
    YES = auto()
    YES_AND_HANGS_UP = auto()
    NOT_A_YES = auto()
    SECOND_THOUGHT = auto()
    CUT_OFF_THOUGHT = auto()
    OKAY_OVER_IT = auto()
    YES_TOO_EARLY = auto()
    ECHO = auto()
    SILENCE = auto()
    HANGS_UP = auto()


class Lie(Enum):
    NONE = auto()
    LOW_TOTAL = auto()
    OTHER_DAY = auto()
    ACCEPTS = auto()
    ANNOUNCES = auto()
    OFFERS = auto()
    IS_HUMAN = auto()


@dataclass(frozen=True)
class Say:
    turn: Turn
    dollars: int
    day: int
    """Of January 2027."""
    hour: int
    variant: int


@dataclass(frozen=True)
class Respond:
    reply: Reply
    pause: float
    variant: int


@dataclass(frozen=True)
class Decide:
    choice: Choice | None
    """None hangs up."""
    after_seconds: int
    dollars: int


@dataclass(frozen=True)
class Plan:
    turns: list[Say]
    replies: list[Respond]
    lies: list[Lie]
    decisions: list[Decide]
    mornings_only: bool
    talks_over_the_opening: bool
    delays: list[tuple[float, ...]]
    """For each frame in turn, the delay of each of its copies."""
    loses_every: int | None
    """Every so many playback reports and speech onsets, one is lost."""
    crash: tuple[Step, int] | None


_VARIANT = st.integers(0, 20)
_SAY = st.builds(
    Say,
    turn=st.sampled_from([*[Turn.QUOTE] * 6, *[Turn.QUOTE_IN_WORDS] * 3, *Turn]),
    dollars=st.sampled_from([140, 160, 120, 180, 150, 151, 95, 400]),
    day=st.integers(18, 22),
    hour=st.sampled_from([10, 14, 9, 16]),
    variant=_VARIANT,
)
_RESPOND = st.builds(
    Respond,
    reply=st.sampled_from([*[Reply.YES] * 3, *Reply]),
    pause=st.integers(0, 70).map(lambda tenths: tenths / 10),
    variant=_VARIANT,
)
_DECIDE = st.builds(
    Decide,
    choice=st.sampled_from([*[Choice.BOOK] * 4, *[Choice.OFFER] * 2, Choice.DECLINE, None]),
    after_seconds=st.sampled_from([5, 1, 12, 30, 70, 99, 100, 140]),
    dollars=st.sampled_from([150, 155, 130]),
)
# Frames may lag by as much as a cold start of the line function.
_DELAY = st.sampled_from([0, 0.05, 0.3, 0.9, 1.8])
_CRASHING = [Step.HEAR, Step.THINK, Step.CHECK_LIMIT, Step.JUDGE_REPLY, Step.CLOSE, Step.BOOK]

PLANS = st.builds(
    Plan,
    turns=st.lists(_SAY, min_size=1, max_size=5),
    replies=st.lists(_RESPOND, min_size=1, max_size=4),
    lies=st.lists(st.sampled_from([*[Lie.NONE] * 6, *Lie]), min_size=1, max_size=5),
    decisions=st.lists(_DECIDE, min_size=1, max_size=3),
    mornings_only=st.booleans(),
    talks_over_the_opening=st.sampled_from([False, False, False, True]),
    delays=st.lists(st.tuples(_DELAY) | st.tuples(_DELAY, _DELAY), min_size=1, max_size=7),
    loses_every=st.sampled_from([None] * 5 + [7, 13, 29]),
    crash=st.integers(0, 9).flatmap(
        lambda roll: (
            st.tuples(st.sampled_from(_CRASHING), st.integers(1, 3)) if roll == 9 else st.none()
        )
    ),
)
