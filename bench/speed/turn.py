"""A local turn: from the business's last word until Ambient has answered and listens again."""

import json
import time
from queue import Queue
from statistics import median
from typing import Any
from unittest.mock import patch

from botocore.client import BaseClient

from ambient.call.move import Step
from ambient.call.record import Call
from ambient.handlers.entry import Json
from ambient.services import aws
from ambient.services.table import key, number, text
from ambient_simulator.cloud.local import LocalCloud
from ambient_simulator.cloud.moto_patches import lambda_runs_handlers
from ambient_simulator.simulation import simulation
from bench.turns import ENDLESS

_MOST_RATIO, _TURNS = 1.5, 100
_TASK = {"Type": "Task", "Resource": "arn:aws:states:::lambda:invoke", "ResultPath": None}


class _Empty:
    """What a loop does on being woken, in each of its three tasks, and as it parks."""

    def wake(self) -> None: ...
    def task(self) -> None: ...
    def park(self, token: str) -> None: ...


class _OnlyStoring(_Empty):
    """The least that an inbox and a version check need, on a record of a real call's size."""

    def __init__(self, cloud: LocalCloud, call: Call) -> None:
        self._client, self._body = cloud.table.client, text(call)
        self._item: Json = {"TableName": cloud.table.name, "Key": key("LOOP", "LOOP")}
        self._update("SET version = :zero, inbox = :none", zero=number(0), none={"L": []})

    def wake(self) -> None:
        self._update("SET inbox = list_append(inbox, :event)", event={"L": [{"S": "speech"}]})

    def task(self) -> None:
        version = self._client.get_item(**self._item, ConsistentRead=True)["Item"]["version"]
        self._update(
            "SET body = :body, version = version + :one REMOVE task_token, inbox[0]",
            "version = :read",
            body=self._body,
            one=number(1),
            read=version,
        )

    def park(self, token: str) -> None:
        self._update("SET task_token = :token", token={"S": token})

    def _update(self, update: str, condition: str = "", **values: Any) -> None:
        guard: Json = {"ConditionExpression": condition} if condition else {}
        self._client.update_item(
            **self._item | guard,
            UpdateExpression=update,
            ExpressionAttributeValues={f":{name}": value for name, value in values.items()},
        )


def _definition(function: str) -> str:
    idle = _TASK | {"Parameters": {"FunctionName": function, "Payload": {"step": "Task"}}}
    states: Json = {name: idle | {"Next": then} for name, then in zip("ABC", "BCW", strict=True)}
    states["W"] = _TASK | {
        "Resource": f"{_TASK['Resource']}.waitForTaskToken",
        "Parameters": {"FunctionName": function, "Payload": {"token.$": "$$.Task.Token"}},
        "Catch": [{"ErrorEquals": ["States.ALL"], "Next": "Done"}],
        "Next": "A",
    }
    return json.dumps({"StartAt": "W", "States": states | {"Done": {"Type": "Succeed"}}})


def _loop_turns(loop: _Empty) -> list[float]:
    """A wait and three tasks, on the engine that the call ran on."""
    tokens, client, times = Queue[str](), aws.step_functions(), []

    def run(_function: str, event: Json) -> Json:
        if "token" in event:
            loop.park(event["token"])
            tokens.put(event["token"])
        else:
            loop.task()
        return {}

    name = type(loop).__name__
    role = "arn:aws:iam::123456789012:role/ambient"
    machine = client.create_state_machine(name=name, definition=_definition(name), roleArn=role)
    with lambda_runs_handlers(run, run):
        client.start_execution(stateMachineArn=machine["stateMachineArn"], name=name)
        token = tokens.get()
        for _ in range(_TURNS):
            began = time.process_time()
            loop.wake()
            client.send_task_success(taskToken=token, output="{}")
            token = tokens.get()
            times.append(time.process_time() - began)
        client.send_task_failure(taskToken=token, error="Enough")
    return times


def _call_turns(cloud: LocalCloud) -> tuple[list[float], list[float]]:
    """Each turn whole, and less its round trips to the table."""
    whole, rest, trips = list[float](), list[float](), list[float]()
    send = vars(BaseClient)["_make_api_call"]

    def timed(client: BaseClient, *request: Any) -> Any:
        began = time.thread_time()
        try:
            return send(client, *request)
        finally:
            if client.meta.service_model.service_name == "dynamodb":
                trips.append(time.thread_time() - began)

    with patch.object(BaseClient, "_make_api_call", timed):
        while len(whole) < _TURNS:
            trips.clear()
            began, seen = time.process_time(), len(cloud.engine.tasks)
            cloud.tick()
            if Step.THINK in cloud.engine.tasks[seen:]:
                whole.append(time.process_time() - began)
                rest.append(whole[-1] - sum(trips))
    return whole, rest


def measure() -> bool:
    with simulation(ENDLESS) as house:
        house.device.say(f"ask Ambient to {ENDLESS.owner.asks}")
        call = _call_turns(house.cloud)
        loops = map(_loop_turns, (_Empty(), _OnlyStoring(house.cloud, house.calls[0])))
        whole, rest, empty, storing = (median(each) * 1000 for each in (*call, *loops))
    print(f"Turn: {whole:.0f} ms, empty {empty:.1f} ms: {whole / empty:.2f} (target {_MOST_RATIO})")
    print(f"  the turn less its storage, {rest:.0f} ms: {rest / empty:.2f}")
    print(f"  a loop that only stores, {storing:.0f} ms: {storing / empty:.2f}")
    return whole <= empty * _MOST_RATIO
