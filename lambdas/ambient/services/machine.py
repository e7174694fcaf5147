"""Starts and wakes executions of the call machine."""

import json
from contextlib import suppress
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mypy_boto3_stepfunctions import SFNClient

RESCUE_SUFFIX, RESCUE_NUMBER = "-rescue", -1
STOPPED = ("ABORTED", "TIMED_OUT", "FAILED")
"""The ends of an execution that may leave its work open."""


class Machine:
    def __init__(self, client: "SFNClient") -> None:
        self._client = client

    def start(self, arn: str, record_id: str) -> None:
        """The execution is named after its record, so a record never has two."""
        self._start(arn, record_id, {"call_id": record_id, "number": 0})

    def rescue(self, arn: str, stopped: str) -> None:
        """Starts the one execution that winds up what the execution named `stopped` left open."""
        if not stopped.endswith(RESCUE_SUFFIX):
            state = {"call_id": stopped, "number": RESCUE_NUMBER, "failure": "stopped"}
            self._start(arn, stopped + RESCUE_SUFFIX, state)

    def wake(self, token: str) -> None:
        """A token is only a doorbell. If it is stale, the machine is awake already."""
        errors = self._client.exceptions
        with suppress(errors.TaskTimedOut, errors.TaskDoesNotExist, errors.InvalidToken):
            self._client.send_task_success(taskToken=token, output="{}")

    def _start(self, arn: str, name: str, state: dict[str, object]) -> None:
        with suppress(self._client.exceptions.ExecutionAlreadyExists):
            self._client.start_execution(stateMachineArn=arn, name=name, input=json.dumps(state))
