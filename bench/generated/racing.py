"""Promise 7: three calls for quotes race for one booking, with late news and a fickle owner."""

import itertools
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from enum import Enum, auto
from functools import partial
from typing import Any
from zoneinfo import ZoneInfo

from hypothesis import given, seed
from hypothesis import strategies as st

from ambient.call.brief import Brief, Business, Fact
from ambient.call.events import Answered, Cancelled, Choice
from ambient.call.record import Call
from ambient.errand.move import Step
from ambient.errand.record import Errand, Kind
from ambient.errand.record import Plan as ErrandPlan
from ambient_simulator import scenario
from ambient_simulator.carrier.business import ScriptedBusiness
from ambient_simulator.memory import MemoryCall
from ambient_simulator.memory_errand import MemoryErrand
from ambient_simulator.timeline import Timeline
from bench.generated.plans import LIMIT_DOLLARS
from bench.generated.play import PlannedCrashError, dollars
from bench.generated.run import Tally, drawing

_YES, _HANG_UP, _ZONE = "Yes, that's right.", {"hang_up": True}, "America/Los_Angeles"


class Habit(Enum):
    CONFIRMS = auto()
    HANGS_UP_ON_ITS_YES = auto()
    NEVER_SURE = auto()
    RAISES_THE_PRICE = auto()
    DROPS_AT_THE_READ_BACK = auto()
    TAKES_IT_BACK = auto()
    TAKES_IT_BACK_AND_DROPS = auto()
    WILL_NOT_HOLD = auto()
    UNDERCUTS = auto()


@dataclass(frozen=True)
class Rival:
    dollars: int
    seconds_to_quote: float
    habits: tuple[Habit, Habit]
    """On the first dial, and when rung back."""


@dataclass(frozen=True)
class Race:
    rivals: list[Rival]
    delays: list[tuple[float, ...]]
    says_yes: list[bool]
    cancel_at: float | None
    crash: tuple[Step, int] | None


_HABITS = st.sampled_from([Habit.CONFIRMS, *Habit])
_RIVALS = st.builds(
    Rival,
    st.sampled_from([110, 120, 120, 140, 150, 175, 190]),
    st.sampled_from([0, 0, 0.1, 5, 55, 58, 59, 60, 61, 200, 400]),
    st.tuples(_HABITS, _HABITS),
)
RACES = st.builds(
    Race,
    st.lists(_RIVALS, min_size=3, max_size=3),
    st.lists(st.sampled_from([(0,), (0,), (), (0, 3), (2,), (30,)]), min_size=1, max_size=5),
    st.lists(st.booleans(), min_size=1, max_size=3),
    st.one_of(st.none(), st.none(), st.floats(0, 120)),
    st.one_of(st.none(), st.none(), st.tuples(st.sampled_from(Step), st.integers(1, 6))),
)


def _script(rival: Rival, habit: Habit) -> dict[str, Any]:
    quote: list[Any] = [{"pause": 1}, f"That's ${rival.dollars}, Tuesday at 10 am."]
    if rival.seconds_to_quote:
        quote = ["Hang on.", {"pause": rival.seconds_to_quote}, *quote]
    dearer = f"Actually it's ${rival.dollars + 25}."
    read_backs = {
        Habit.HANGS_UP_ON_ITS_YES: [[_YES, _HANG_UP]],
        Habit.NEVER_SURE: ["I think so, maybe."],
        Habit.RAISES_THE_PRICE: [dearer, _YES],
        Habit.DROPS_AT_THE_READ_BACK: [_HANG_UP],
        Habit.TAKES_IT_BACK: [[_YES, {"pause": 3}, dearer], _YES],
        Habit.TAKES_IT_BACK_AND_DROPS: [[_YES, {"pause": 3}, dearer, _HANG_UP]],
    }
    then = {Habit.WILL_NOT_HOLD: _HANG_UP, Habit.UNDERCUTS: f"I can do ${rival.dollars - 35}."}
    leaving = [{"pause": rival.dollars % 17 + 4}, then[habit]] if habit in then else []
    return {
        "greeting": "Hello.",
        "turns": [quote + leaving],
        "read_backs": read_backs.get(habit, [_YES]),
    }


class PlayedRace:
    def __init__(self, race: Race) -> None:
        self.race, self.timeline = race, Timeline(datetime(2027, 1, 14, 9, tzinfo=ZoneInfo(_ZONE)))
        self.dialled: list[ScriptedBusiness] = []
        self.approvals, self.waivers, self.overlapped = 0, 0, False
        self._answers, self._runs = itertools.cycle(race.says_yes), Counter[Step]()
        businesses = tuple(Business(name=str(at), phone=f"+1415555010{at}") for at in range(3))
        brief = Brief(
            business=businesses[0],
            job="fix the sink",
            limit=dollars(LIMIT_DOLLARS),
            facts={Fact.NAME: "Sam"},
            zone=_ZONE,
            country="US",
            currency="USD",
        )
        plan = ErrandPlan(kind=Kind.CALL_AROUND, title="three", brief=brief, businesses=businesses)
        delays = partial(next, itertools.cycle(race.delays))
        self.memory = MemoryErrand(
            self.timeline, plan, self._pick_up, delays, self._crash, self._decide, self._watch
        )
        if race.cancel_at is not None:
            cancel = Cancelled(id="cancel", at=self.timeline.now())
            self.timeline.after(race.cancel_at, partial(self.memory.deliver, cancel))
        self.errand = self.memory.run()

    def _pick_up(self, business: Business) -> ScriptedBusiness:
        rival = self.race.rivals[int(business.name)]
        is_again = any(each.script.name == business.name for each in self.dialled)
        lines = _script(rival, rival.habits[is_again])
        script = scenario.Business.model_validate(
            business.model_dump(include={"name", "phone"}) | lines
        )
        self.dialled.append(ScriptedBusiness(script, self.timeline, lambda *_: None))
        return self.dialled[-1]

    def _crash(self, step: Step) -> None:
        self._runs[step] += 1
        if self.race.crash == (step, self._runs[step]) and step is not Step.REPORT:
            raise PlannedCrashError

    def _decide(self, errand: Errand) -> None:
        choice = Choice.ALLOW if next(self._answers) else Choice.DECLINE
        self.waivers += choice is Choice.ALLOW
        answer = Answered(id="", at=self.timeline.now(), question=errand.questions, choice=choice)
        self.timeline.after(5, partial(self.memory.deliver, answer))

    def _watch(self, memory: MemoryCall) -> None:
        def answer(call: Call) -> None:
            choice, number = (
                Choice.BOOK if next(self._answers) else Choice.DECLINE,
                call.counts.questions,
            )
            self.approvals += choice is Choice.BOOK
            answered = Answered(
                id=str(number), at=self.timeline.now(), question=number, choice=choice
            )
            self.timeline.after(5, partial(memory.answer, answered))

        def look(_step: object) -> None:
            calls = (each.call for each in self.memory.made.values())
            self.overlapped |= sum(bool(c.read_back and not c.result) for c in calls) > 1

        memory.on_question, memory.before_step = answer, look


def broken_promises(played: PlayedRace) -> Iterator[str]:
    calls, errand = played.memory.made.values(), played.errand
    bookings = [booking for call in calls for booking in call.bookings]
    errors = [*played.memory.crashes, *(error for call in calls for error in call.crashes)]
    yield from (f"a step crashed: {e!r}" for e in errors if not isinstance(e, PlannedCrashError))
    if len(bookings) > 1:
        yield "it made two bookings"
    if played.overlapped:
        yield "two businesses were being read back to at once"
    if errand.ended_at is None or any(call.call.result is None for call in calls):
        yield "something never ended"
    if max(Counter(each.script.name for each in played.dialled).values(), default=0) > 2:
        yield "it rang one business back twice"
    expecting = {each.script.name for each in played.dialled if each.told_booked}
    if (
        bookings
        and expecting - {bookings[0].business}
        and not played.waivers
        and _was_before(played)
    ):
        yield "it booked unasked while another business thought that it was booked"
    if not played.memory.crashes and bool(bookings) != bool(errand.booked):
        yield "the errand's result is not what was written"
    totals = (booking.proof.terms.total for booking in bookings)
    if any(t is None or t.cents > LIMIT_DOLLARS * 100 for t in totals) and not played.approvals:
        yield "it booked over the limit without the owner's word"


def _was_before(played: PlayedRace) -> bool:
    """Whether a call that left its business in doubt had ended before the booking's read-back."""
    calls = [each.call for each in played.memory.made.values()]
    began = min(call.booking.proof.read_at or call.created_at for call in calls if call.booking)
    return any(c.result and c.result.may_think_booked and c.result.at < began for c in calls)


def tally(count: int, from_seed: int) -> Tally:
    found = Tally()

    @seed(from_seed)
    @drawing(count)
    @given(RACES)
    def play(race: Race) -> None:
        played = PlayedRace(race)
        found.outcomes["booked" if played.errand.booked else str(played.errand.closing)] += 1
        if broken := set(broken_promises(played)):
            found.add(Tally(broken=Counter(broken), broken_calls=1, example=race))

    play()
    return found
