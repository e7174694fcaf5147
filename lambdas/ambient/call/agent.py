"""An outside agent that is a call's brain. Its proposals go where any brain's do."""

from datetime import datetime, timedelta
from enum import StrEnum, auto

from pydantic import AwareDatetime

from ambient.call.events import Proposed
from ambient.call.proposal import Proposal
from ambient.frozen import Frozen

# The business hears silence meanwhile. An assistant needs a few seconds for each tool call.
TIME_TO_PROPOSE = timedelta(seconds=8)
COOLDOWN = timedelta(seconds=2)
MOST_PROPOSALS = 40
_MOST_MISSED_TURNS = 2


class Bar(StrEnum):
    """Why a proposal is not taken."""

    HANDED_BACK = auto()
    NOT_ITS_TURN = auto()
    TOO_SOON = auto()


class Agent(Frozen):
    turn: int = 0
    """How often it has been given the floor."""
    heard_at: AwareDatetime | None = None
    """When the speech came to which this turn replies."""
    due: AwareDatetime | None = None
    """Set while it has the floor."""
    proposal: Proposal | None = None
    proposed_at: AwareDatetime | None = None
    proposals: int = 0
    missed: int = 0
    has_left: bool = False

    @property
    def is_watching(self) -> bool:
        is_spent = self.proposals >= MOST_PROPOSALS and self.proposal is None
        return not (self.has_left or is_spent or self.missed >= _MOST_MISSED_TURNS)

    def bar(self, turn: int, now: datetime) -> Bar | None:
        if not self.is_watching:
            return Bar.HANDED_BACK
        if turn != self.turn or self.due is None or self.proposal:
            return Bar.NOT_ITS_TURN
        return Bar.TOO_SOON if self.proposed_at and now < self.proposed_at + COOLDOWN else None

    def taking(self, event: Proposed) -> "Agent":
        if event.proposal is None:
            return self.but(has_left=True, due=None)
        if self.bar(event.turn, event.at):
            return self
        return self.but(
            proposal=event.proposal, proposed_at=event.at, proposals=self.proposals + 1, missed=0
        )

    def given_the_floor(self, heard_at: datetime, now: datetime) -> "Agent":
        """A proposal that answers earlier speech is dropped."""
        if self.due and self.heard_at == heard_at:
            return self
        return self.but(
            turn=self.turn + 1, heard_at=heard_at, due=now + TIME_TO_PROPOSE, proposal=None
        )

    def done(self) -> "Agent":
        return self.but(due=None, proposal=None, missed=self.missed + (self.proposal is None))
