"""Starts and wakes executions of the two machines."""

import json
from collections.abc import Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from ambient.errand.record import is_errand

if TYPE_CHECKING:
    from mypy_boto3_stepfunctions import SFNClient

RESCUE_SUFFIX, RESCUE_NUMBER = "-rescue", -1
STOPPED = ("ABORTED", "TIMED_OUT", "FAILED")
"""The ends of an execution that may leave its work open."""


def id_key(record_id: str) -> str:
    """Under which name an execution's state carries this id."""
    return "errand_id" if is_errand(record_id) else "call_id"


def id_in(state: Mapping[str, Any]) -> str:
    return str(state.get("errand_id") or state["call_id"])


class Machine:
    def __init__(self, client: "SFNClient") -> None:
        self._client = client

    def start(self, arn: str, record_id: str) -> None:
        """The execution is named after its record, so a record never has two."""
        self._start(arn, record_id, {id_key(record_id): record_id, "number": 0})

    def rescue(self, arn: str, stopped: str) -> None:
        """Starts the one execution that winds up what the execution named `stopped` left open."""
        if not stopped.endswith(RESCUE_SUFFIX):
            state = {id_key(stopped): stopped, "number": RESCUE_NUMBER, "failure": "stopped"}
            self._start(arn, stopped + RESCUE_SUFFIX, state)

    def wake(self, token: str) -> None:
        """A token is only a doorbell. If it is stale, the machine is awake already."""
        errors = self._client.exceptions
        with suppress(errors.TaskTimedOut, errors.TaskDoesNotExist, errors.InvalidToken):
            self._client.send_task_success(taskToken=token, output="{}")

    def _start(self, arn: str, name: str, state: dict[str, object]) -> None:
        with suppress(self._client.exceptions.ExecutionAlreadyExists):
            self._client.start_execution(stateMachineArn=arn, name=name, input=json.dumps(state))
