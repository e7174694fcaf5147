"""Everything that reaches into moto. Each patch makes it behave as AWS does."""

import json
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any
from unittest.mock import patch

import boto3
from botocore.config import Config
from moto.awslambda_simple.models import LambdaSimpleBackend
from moto.core.models import DEFAULT_ACCOUNT_ID
from moto.dynamodb.responses import DynamoHandler
from moto.ses.models import ses_backends
from moto.stepfunctions.parser.asl.component.state.exec.state_task import lambda_eval_utils
from moto.stepfunctions.parser.asl.component.state.exec.state_task.service import (
    state_task_service_lambda,
)
from moto.stepfunctions.parser.asl.eval.callback import callback
from moto.stepfunctions.parser.models import stepfunctions_parser_backends

from ambient.services.machine import STOPPED
from ambient_simulator.cloud.isolation import REGION

Invoke = Callable[[str, Any], Any]


@contextmanager
def lambda_runs_handlers(invoke: Invoke, launch: Invoke) -> Iterator[None]:
    """Without Docker, moto's Lambda only echoes its input. Its machines drop `InvocationType`."""

    def run(_self: Any, name: str, _qualifier: Any, body: Any, headers: Any, reply: Any) -> bytes:
        function, event = name.rpartition(":")[2], json.loads(body)
        if headers.get("X-Amz-Invocation-Type") == "Event":
            launch(function, event)
            return b""
        try:
            result = invoke(function, event)
        except Exception as error:
            result = {"errorType": type(error).__name__, "errorMessage": str(error)}
            reply["x-amz-function-error"] = "Unhandled"
        return json.dumps(result).encode()

    # moto would also make a new client for every task, which is most of a task's time.
    client = boto3.client("lambda", config=Config(retries={"total_max_attempts": 1}))
    passed_on = state_task_service_lambda._SUPPORTED_API_PARAM_BINDINGS
    with (
        patch.dict(passed_on, invoke={*passed_on["invoke"], "InvocationType"}),
        patch.object(LambdaSimpleBackend, "invoke", run),
        patch.object(lambda_eval_utils, "boto_client_for", lambda **_: client),
    ):
        yield


@contextmanager
def tokens_work_once(on_resolved: Callable[[str], None]) -> Iterator[None]:
    """moto lets a second `SendTaskSuccess` overwrite the first. AWS refuses it."""
    notify, lock = callback.CallbackEndpoint.notify, threading.Lock()

    def once(self: Any, outcome: Any) -> None:
        with lock:
            if self._notify_event.is_set():
                raise callback.CallbackNotifyConsumerError(callback.CallbackConsumerTimeout())
            on_resolved(self.callback_id)
            notify(self, outcome)

    with patch.object(callback.CallbackEndpoint, "notify", once):
        yield


@contextmanager
def writes_are_atomic() -> Iterator[None]:
    """moto checks a condition and then writes, and another thread can come between."""
    call_action, lock = DynamoHandler.call_action, threading.RLock()

    def locked(self: Any) -> Any:
        with lock:
            return call_action(self)

    with patch.object(DynamoHandler, "call_action", locked):
        yield


def running_executions() -> list[str]:
    """Their names. The API would say the same, too slowly to be asked after every frame."""
    return [execution.name for execution in _running()]


def stopped_executions() -> list[dict[str, str]]:
    """Each as the detail of its EventBridge event."""
    return [
        {"name": each.name, "stateMachineArn": each.state_machine_arn, "status": each.status}
        for each in _executions()
        if _status(each) in STOPPED
    ]


def time_out(token: str) -> None:
    """Ends a wait as its own timeout would, unless it has ended."""
    for execution in _running():
        with suppress(callback.CallbackNotifyConsumerError):
            pool = execution.exec_worker.env.callback_pool_manager
            pool.notify(token, callback.CallbackOutcomeTimedOut(token))


def time_out_executions() -> None:
    """Ends each running execution as the machine's own `TimeoutSeconds` would."""
    for execution in _running():
        execution.exec_worker.env.set_timed_out()


def sent_emails() -> list[tuple[str, str]]:
    """The address and the body of each."""
    sent = ses_backends[DEFAULT_ACCOUNT_ID][REGION].sent_messages
    return [(message.destinations["ToAddresses"][0], message.body) for message in sent]


def _running() -> list[Any]:
    return [execution for execution in _executions() if _status(execution) == "RUNNING"]


def _status(execution: Any) -> str:
    """moto lists an execution a moment before it gives it a status."""
    return str(execution.status) if execution.exec_status else "RUNNING"


def _executions() -> list[Any]:
    machines = stepfunctions_parser_backends[DEFAULT_ACCOUNT_ID][REGION].state_machines
    return [execution for machine in machines for execution in machine.executions]
