"""The time that the steps themselves take in a turn of the main call."""

import time
from collections import defaultdict
from datetime import datetime
from statistics import median
from typing import Any
from unittest.mock import patch

from ambient.call.advance import Advance, advance
from ambient.call.brief import Brief
from ambient.call.events import Answered, Choice, Event, Speech
from ambient.call.move import Step
from ambient.call.record import Call
from ambient_simulator import memory
from ambient_simulator.carrier.business import ScriptedBusiness
from ambient_simulator.simulation import simulation
from ambient_simulator.timeline import Timeline
from bench.caches import forget_words
from bench.faults.play import main_call

_MOST_MILLISECONDS, _CALLS = 2, 40


def _turns_in_memory(brief: Brief) -> list[float]:
    """The owner books whatever is offered. A turn is all the steps that a transcript sets off."""
    forget_words()
    scenario, spent, turns = main_call(), defaultdict[datetime, float](float), set()
    timeline = Timeline(scenario.start)
    business = ScriptedBusiness(scenario.business[0], timeline, lambda _speaker, _words: None)
    driver = memory.MemoryCall(timeline, brief, business)

    def timed(step: Step, call: Call, inbox: tuple[Event, ...], *rest: Any) -> Advance:
        began = time.thread_time()
        done = advance(step, call, inbox, *rest)
        spent[timeline.now()] += (time.thread_time() - began) * 1000
        if any(isinstance(event, Speech) for event in inbox[: done.consumed]):
            turns.add(timeline.now())
        return done

    def book(call: Call) -> None:
        if asked := call.question:
            yes = Answered(
                id=str(asked.number), at=timeline.now(), question=asked.number, choice=Choice.BOOK
            )
            timeline.after(3, lambda: driver.deliver(yes))

    driver.on_question = book
    with patch.object(memory, "advance", timed):
        driver.run()
    return [spent[each] for each in turns]


def measure() -> bool:
    with simulation(main_call()) as house:
        house.run()
        brief = house.calls[0].brief
    ours = median(each for _ in range(_CALLS) for each in _turns_in_memory(brief))
    print(f"Our code in a turn: {ours:.2f} ms (target {_MOST_MILLISECONDS})")
    return ours <= _MOST_MILLISECONDS
