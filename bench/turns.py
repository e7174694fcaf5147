"""`python -m bench.turns`: what turn 200 of a call costs, against turn 10."""

import itertools
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from statistics import mean, median
from typing import Any
from unittest.mock import patch

from ambient.call.advance import Advance, advance
from ambient.call.brief import Brief
from ambient.call.chart import Launch, Task
from ambient.call.flow import FLOW
from ambient.call.move import Step
from ambient.call.record import Call
from ambient.call.steps.limits import MOST_LINES, MOST_STEPS, STEPS_TO_PART
from ambient.services import aws
from ambient.services.calls import CallCommit
from ambient.services.settings import Setting
from ambient_simulator import memory
from ambient_simulator.carrier.business import ScriptedBusiness
from ambient_simulator.scenario import Scenario
from ambient_simulator.simulation import simulation
from ambient_simulator.timeline import Timeline
from bench.caches import forget_words
from bench.faults.wires import Attempt, tapped

_EARLY, _LATE = range(6, 16), range(196, 206)
_MOST_GROWTH = 1.5
_REPEATS = 7
# AWS ends an execution at the first figure. `call/steps/limits.py` counts on the second.
_MOST_EVENTS, _MOST_EVENTS_A_STEP = 25_000, 13

# The day changes with each turn, so the talk never stalls, and it never comes to a price.
ENDLESS = Scenario.model_validate(
    {
        "owner": {"name": "Sam", "asks": "call Joe's Plumbing to fix the sink, under 150"},
        "business": [
            {
                "name": "Joe's Plumbing",
                "phone": "+1 415 555 0134",
                "greeting": "Joe's Plumbing.",
                "turns": ["Monday. When?", "Tuesday. When?"] * MOST_LINES,
            }
        ],
    }
)

ByTurn = Mapping[int, float]


def _in_memory(brief: Brief) -> ByTurn:
    """Milliseconds in which a turn's steps read the record, run, and write it and their commit."""
    forget_words()
    timeline, spent = Timeline(ENDLESS.start), defaultdict[int, float](float)
    business = ScriptedBusiness(ENDLESS.business[0], timeline, lambda _speaker, _words: None)

    def timed(step: Step, call: Call, *rest: Any) -> Advance:
        stored, began = call.model_dump_json(), time.thread_time()
        done = advance(step, Call.model_validate_json(stored), *rest)
        done.call.model_dump_json()
        CallCommit(effects=done.effects, links=done.links).model_dump_json()
        spent[len(business.heard)] += (time.thread_time() - began) * 1000
        return done

    with patch.object(memory, "advance", timed):
        memory.MemoryCall(timeline, brief, business).run()
    return dict(spent)


def _on_local_aws() -> tuple[Call, ByTurn, ByTurn, list[Any]]:
    """The call, each turn's round trips to the table and their bytes, and the history."""
    trips, sizes = Counter[int](), Counter[int]()
    with simulation(ENDLESS) as house:
        cloud = house.cloud

        def count(attempt: Attempt) -> Any:
            reply = attempt.send()
            if attempt.name.startswith("dynamodb.") and cloud.carrier.calls:
                (response, _), _ = reply
                turn = len(cloud.carrier.calls[0].business.heard)
                trips[turn] += 1
                sizes[turn] += len(attempt.body) + len(response.content)
            return reply

        with tapped(count):
            house.device.say(f"ask Ambient to {ENDLESS.owner.asks}")
            while cloud.tick() and cloud.engine.is_running:
                continue
        if (call := house.call) is None:
            raise RuntimeError("the call was not started")
        return call, dict(trips), dict(sizes), history_of(cloud.environment[Setting.CALL_MACHINE])


def history_of(machine: str) -> list[Any]:
    client = aws.step_functions()
    (execution,) = client.list_executions(stateMachineArn=machine)["executions"]
    pages = client.get_paginator("get_execution_history").paginate(
        executionArn=execution["executionArn"]
    )
    return [event for page in pages for event in page["events"]]


def _most_events_a_step(history: list[Any]) -> int:
    """Those of a task, of the choice after it, and of the wait before it. A launch is apart."""
    states: list[list[Any]] = []
    for event in history:
        if event["type"] == "TaskStateEntered":
            states.append([event])
        elif states:
            states[-1].append(event)
    rows = [(FLOW[Step(each[0]["stateEnteredEventDetails"]["name"])], len(each)) for each in states]
    return max(
        events + (0 if isinstance(before, Task | Launch) else waited)
        for (before, waited), (row, events) in itertools.pairwise(rows)
        if isinstance(row, Task)
    )


def _compare(name: str, repeats: list[ByTurn], show: Callable[[float], str]) -> bool:
    early, late = (
        median(mean(each[turn] for turn in turns) for each in repeats) for turns in (_EARLY, _LATE)
    )
    print(f"{name:28}{show(early):>14}{show(late):>16}{late / early:8.2f}")
    return late <= early * _MOST_GROWTH


def main() -> int:
    call, trips, sizes, history = _on_local_aws()
    print(f"A call of {call.counts.lines} turns and {call.counts.steps} steps")
    if call.counts.lines <= _LATE[-1]:
        print("It ended too soon to be measured.")
        return 1
    times = [_in_memory(call.brief) for _ in range(_REPEATS)]
    print(f"{'for one turn':28}{'turns 6-15':>14}{'turns 196-205':>16}{'ratio':>8}")
    is_flat = [
        _compare(f"our code, median of {_REPEATS}", times, "{:.2f} ms".format),
        _compare("round trips to the table", [trips], "{:.1f}".format),
        _compare("bytes to and from it", [sizes], "{:,.0f}".format),
    ]
    a_step = _most_events_a_step(history)
    at_most = a_step * (MOST_STEPS + STEPS_TO_PART)
    print(f"History: {len(history):,} of {_MOST_EVENTS:,} events, and at most {a_step} for a step.")
    print(f"The {MOST_STEPS + STEPS_TO_PART:,} steps that a call may take would make {at_most:,}.")
    return int(not (all(is_flat) and a_step <= _MOST_EVENTS_A_STEP and at_most < _MOST_EVENTS))


if __name__ == "__main__":
    sys.exit(main())
