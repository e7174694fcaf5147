"""The function that runs every step but `Think`, and parks every wait."""

from typing import Any

from ambient.handlers.entry import Handler, Json, lazily
from ambient.handlers.tasks import Tasks, discreetly
from ambient.services.brains.rules import rules_alone
from ambient.services.clock import Clock
from ambient.services.settings import Environment
from ambient.speech.warming import warm_up


def build(environment: Environment, clock: Clock) -> Handler:
    warm_up()
    tasks = Tasks(environment, clock, rules_alone)

    def handle(event: Json, _context: Any) -> Json:
        with discreetly(event):
            if "detail" not in event:
                return tasks.run(event)
            # EventBridge says that an execution was aborted, timed out or failed.
            stopped = event["detail"]
            tasks.machine.rescue(stopped["stateMachineArn"], stopped["name"])
            return {}

    return handle


handler = lazily(build)
