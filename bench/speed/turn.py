"""A turn: from the business's last word until Ambient has answered and listens again."""

import json
import sys
import time
from collections import defaultdict
from datetime import datetime
from queue import Queue
from statistics import median
from typing import Any
from unittest.mock import patch

from ambient.call.advance import Advance, advance
from ambient.call.brief import Brief
from ambient.call.events import Answered, Choice, Event, Speech
from ambient.call.move import Step
from ambient.call.record import Call
from ambient.handlers.entry import Json
from ambient.services import aws
from ambient_simulator import memory
from ambient_simulator.carrier.business import ScriptedBusiness
from ambient_simulator.cloud.local import LocalCloud
from ambient_simulator.simulation import simulation
from ambient_simulator.timeline import Timeline
from bench.faults.play import main_call
from bench.turns import ENDLESS

_MOST_MILLISECONDS, _MOST_RATIO = 2, 1.5
_CALLS, _TURNS = 15, 25


def _forget_words() -> None:
    """Every run hears the same words, which no real call does. Only caches of words are bounded."""
    modules = [module for name, module in sys.modules.items() if name.startswith("ambient.")]
    for each in (value for module in modules for value in vars(module).values()):
        if hasattr(each, "cache_clear") and each.cache_parameters()["maxsize"]:
            each.cache_clear()


def _turns_in_memory(brief: Brief) -> list[float]:
    """The owner books whatever is offered. A turn is all the steps that a transcript sets off."""
    _forget_words()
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


def measure_our_code() -> bool:
    with simulation(main_call()) as house:
        house.run()
        brief = house.calls[0].brief
    ours = median(each for _ in range(_CALLS) for each in _turns_in_memory(brief))
    print(f"Our code in a turn: {ours:.2f} ms (target {_MOST_MILLISECONDS})")
    return ours <= _MOST_MILLISECONDS


def _empty_turns(cloud: LocalCloud) -> list[float]:
    """A wait and three tasks that do nothing."""
    tokens, client, times = Queue[str](), aws.step_functions(), []

    def empty(event: Json, _context: Any) -> Json:
        if "t" in event:
            tokens.put(event["t"])
        return {}

    cloud.engine.functions["empty"] = empty
    task = {"Type": "Task", "Resource": "arn:aws:states:::lambda:invoke", "ResultPath": None}
    idle = task | {"Parameters": {"FunctionName": "empty", "Payload": {"idle": True}}}
    states: Json = {
        name: idle | {"Next": following} for name, following in zip("ABC", "BCW", strict=True)
    }
    states["W"] = task | {
        "Resource": f"{task['Resource']}.waitForTaskToken",
        "Parameters": {"FunctionName": "empty", "Payload": {"t.$": "$$.Task.Token"}},
        "Catch": [{"ErrorEquals": ["States.ALL"], "Next": "Done"}],
        "Next": "A",
    }
    states["Done"] = {"Type": "Succeed"}
    machine = client.create_state_machine(
        name="empty",
        definition=json.dumps({"StartAt": "W", "States": states}),
        roleArn="arn:aws:iam::123456789012:role/ambient",
    )
    client.start_execution(stateMachineArn=machine["stateMachineArn"], name="empty")
    token = tokens.get()
    for _ in range(_TURNS):
        began = time.process_time()
        client.send_task_success(taskToken=token, output="{}")
        token = tokens.get()
        times.append(time.process_time() - began)
    client.send_task_failure(taskToken=token, error="Enough")
    return times


def measure_the_whole() -> bool:
    times = list[float]()
    with simulation(ENDLESS) as house:
        cloud = house.cloud
        house.device.say(f"ask Ambient to {ENDLESS.owner.asks}")
        while len(times) < _TURNS:
            began, seen = time.process_time(), len(cloud.engine.tasks)
            cloud.tick()
            if Step.THINK in cloud.engine.tasks[seen:]:
                times.append(time.process_time() - began)
        whole, empty = (median(each) * 1000 for each in (times, _empty_turns(cloud)))
    print(f"Turn: {whole:.0f} ms, empty {empty:.0f} ms: {whole / empty:.2f} (target {_MOST_RATIO})")
    return whole <= empty * _MOST_RATIO
