"""What an interview has learnt so far."""

from enum import StrEnum, auto

from pydantic import AwareDatetime, Field

from ambient.call.goal import Chase, CheckOn, Goal, Inquire, Promise
from ambient.call.proposal import Turn
from ambient.frozen import Frozen
from ambient.speech.wellbeing import Flag

SYMPTOMS = (Flag.DIZZY, Flag.CONFUSED, Flag.BREATHING, Flag.NOT_SWEATING)
NEEDS, SUPERVISOR, TICKET, DAY, CONFIRM = "needs", "supervisor", "ticket", "day", "confirm"

_MOST_ASKS = 3


class Gist(StrEnum):
    YES = auto()
    NO = auto()
    WORDS = auto()  # an answer that is neither
    UNCLEAR = auto()  # no answer, whatever was said


class Answer(Frozen):
    gist: Gist
    said: Turn


class Alarm(Frozen):
    words: str
    flags: frozenset[Flag] = frozenset()
    """Empty when it was the brain that raised it."""
    raised_at: AwareDatetime | None = None
    has_warned: bool = False
    is_delivered: bool | None = None


class Interview(Frozen):
    """A topic is the position of one of the owner's questions, a symptom, or a name above."""

    asking: str | None = None
    asked_before: str | None = None
    asks: dict[str, int] = {}
    answers: dict[str, Answer] = {}
    promise: Promise = Field(default_factory=Promise)
    hesitation: Turn | None = None
    """An answer about a symptom that was no clear no. A later "no" does not unsay it."""
    remarks: tuple[Turn, ...] = ()
    alarm: Alarm | None = None

    @property
    def telling_words(self) -> str:
        """Of a check-in, the words that say most about why it was not simply fine."""
        if self.alarm:
            return self.alarm.words
        needs = self.answers[NEEDS].said if self.gist(NEEDS) is Gist.WORDS else None
        return " ".join(turn.text for turn in (self.hesitation, needs, *self.remarks) if turn)

    def gist(self, topic: str) -> Gist:
        return self.answers[topic].gist if topic in self.answers else Gist.UNCLEAR

    def next_topic(self, goal: Goal) -> str | None:
        return next((topic for topic in self._topics(goal) if self._is_open(topic, goal)), None)

    def having_asked(self, topic: str) -> "Interview":
        before = self.asked_before if topic == self.asking else self.asking
        asks = {**self.asks, topic: self.asks.get(topic, 0) + 1}
        return self.but(asking=topic, asked_before=before, asks=asks)

    def with_answer(self, topic: str, gist: Gist, said: Turn) -> "Interview":
        return self.but(answers={**self.answers, topic: Answer(gist=gist, said=said)})

    def _is_open(self, topic: str, goal: Goal) -> bool:
        if self.asks.get(topic, 0) >= _MOST_ASKS:
            return False
        # "I don't know" is a business's last word. A frail person is asked again.
        return self.gist(topic) is Gist.UNCLEAR and not (
            isinstance(goal, Inquire) and topic in self.answers
        )

    def _topics(self, goal: Goal) -> list[str]:
        match goal:
            case Inquire():
                return [str(at) for at in range(len(goal.questions))]
            case CheckOn():
                return [*SYMPTOMS, NEEDS]
            case Chase():
                known = {TICKET: self.promise.ticket, DAY: self.promise.day}
                missing = [topic for topic, value in known.items() if not value]
                confirm = [CONFIRM] if any(known.values()) else []
                return [*([SUPERVISOR] if goal.missed else []), *missing, *confirm]
        return []
