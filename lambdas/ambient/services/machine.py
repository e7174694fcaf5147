"""Starts and wakes executions of the call machine."""

import json
from contextlib import suppress
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mypy_boto3_stepfunctions import SFNClient


class Machine:
    def __init__(self, client: "SFNClient") -> None:
        self._client = client

    def start(self, arn: str, call_id: str) -> None:
        """The execution is named after its call, so a call never has two."""
        with suppress(self._client.exceptions.ExecutionAlreadyExists):
            state = json.dumps({"call_id": call_id, "number": 0})
            self._client.start_execution(stateMachineArn=arn, name=call_id, input=state)

    def wake(self, token: str) -> None:
        """A token is only a doorbell. If it is stale, the machine is awake already."""
        errors = self._client.exceptions
        with suppress(errors.TaskTimedOut, errors.TaskDoesNotExist, errors.InvalidToken):
            self._client.send_task_success(taskToken=token, output="{}")
