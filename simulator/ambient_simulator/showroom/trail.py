"""The states that the latest call has been through, for the demo's diagram."""

from typing import Any

from ambient.errand.record import Errand
from ambient.services import aws
from ambient.services.inbox import journal_of
from ambient.services.settings import Setting
from ambient_simulator.cloud.local import LocalCloud


class Trail:
    def __init__(self, cloud: LocalCloud) -> None:
        self._cloud, self._machine = cloud, aws.step_functions()
        self._tasks, self._states = 0, list[str]()

    def of(self, household: str) -> list[str]:
        """From the execution's own history. It is read only when a task has run."""
        tasks = len(self._cloud.engine.tasks)
        if tasks != self._tasks:
            jobs = self._cloud.households.activity(household).jobs
            self._tasks, self._states = tasks, self._read_history(jobs[0].call_id) if jobs else []
        return self._states

    def _read_history(self, call_id: str) -> list[str]:
        """Of an errand, that of the call with the turn, or else of the latest."""
        if isinstance(item := journal_of(self._cloud.table, call_id).load(call_id).record, Errand):
            if not item.calls_made:
                return []
            call_id = item.turn.call_id if item.turn else item.call_id(item.calls_made)
        machine = self._cloud.environment[Setting.CALL_MACHINE]
        arn = f"{machine.replace(':stateMachine:', ':execution:')}:{call_id}"
        pages: Any = self._machine.get_paginator("get_execution_history").paginate(
            executionArn=arn, includeExecutionData=False
        )
        return list(pages.search("events[?type=='TaskStateEntered'].stateEnteredEventDetails.name"))
