"""What code can find in a line of speech. The readers beside this file return these."""

from enum import StrEnum, auto

from ambient.frozen import Frozen
from ambient.speech.values import Money, When


class PriceKind(StrEnum):
    TOTAL = auto()
    RATE = auto()  # $90 an hour
    RANGE = auto()  # either end of "150 to 200", or "from $99"
    ESTIMATE = auto()  # around $150
    PART = auto()  # $89 call-out plus parts
    DISCOUNT = auto()  # $20 off
    FEE = auto()  # a deposit, or a fee for cancelling


class Amount(Frozen):
    money: Money
    kind: PriceKind = PriceKind.TOTAL
    withdrawn: bool = False
    """Said only to be refused or corrected: the 150 in "I can't do 150, make it 160"."""


class Topic(StrEnum):
    PRICE = auto()
    DAY = auto()
    TIME = auto()


class Figures(Frozen):
    amounts: tuple[Amount, ...] = ()
    """Money only, in the order spoken."""
    slots: tuple[When, ...] = ()
    """Each day and time on offer, in order, without those that were refused or corrected."""
    doubts: frozenset[Topic] = frozenset()
    """What was said but cannot be read for sure, such as a weekday that contradicts its date."""


class Cue(StrEnum):
    """Something that a business's line does, whatever figures it holds."""

    OPT_OUT = auto()  # don't call us again
    SECRET_REQUEST = auto()  # read me the code
    HOLD = auto()  # hang on
    TRANSFER = auto()  # let me put you through
    GREETING = auto()  # this is Mike, how can I help?
    REPEAT = auto()  # say that again?
    ASKS_IF_ROBOT = auto()  # am I talking to a real person?
    ASKS_WHO = auto()  # who's calling?
    ASKS_NAME = auto()  # what name is that under?
    ASKS_ADDRESS = auto()
    ASKS_PHONE = auto()
    ASKS_JOB = auto()  # what's the problem?
    ASKS_WHEN = auto()  # when would suit?
    ASKS_BUDGET = auto()
    ASKS_CONSENT = auto()  # does that work for you?
    ASKS_IF_DONE = auto()  # anything else?
    QUESTION = auto()  # any question, the ones above included
    AGREES = auto()  # fine, I can do that
    REFUSES = auto()  # no, I can't go that low
    OBJECTS = auto()  # I won't talk to a robot, or be recorded
    CANNOT_HELP = auto()  # we don't do sinks; wrong number
    NO_PRICE = auto()  # I can't say until I've seen it
    EXTRA_CHARGE = auto()  # plus parts
    ALL_INCLUSIVE = auto()  # that covers everything
    FREE = auto()  # there is no charge
    FEE = auto()  # we take a deposit
    MOVES_TIME = auto()  # that slot has gone; can we make it later?
    DATE_OPEN = auto()  # a Tuesday, but I can't say which
    CALL_BACK = auto()  # I can't wait, ring me back


class Objection(StrEnum):
    """Why a reply to a read-back does not book."""

    EMPTY = auto()
    COURTESY_ONLY = auto()
    NEGATION = auto()
    CONDITION = auto()
    CHARGE = auto()
    RATE = auto()
    HEDGE = auto()
    QUESTION = auto()
    HOLD = auto()
    OTHER_FIGURE = auto()
    UNKNOWN_WORDS = auto()


class Verdict(Frozen):
    objection: Objection | None
    reason: str
    """In plain English, such as "adds a charge"."""

    @property
    def books(self) -> bool:
        return self.objection is None

    @property
    def is_harmless(self) -> bool:
        """Whether these words, said before or after a yes, leave it standing."""
        return self.objection in (None, Objection.EMPTY, Objection.COURTESY_ONLY)


class Claim(StrEnum):
    """What only a fixed line may say."""

    MONEY = auto()
    ACCEPTANCE = auto()
    BOOKING = auto()
    BEING_HUMAN = auto()
