"""The function that runs every step but `Think`, and parks every wait."""

from typing import Any

from ambient.handlers.entry import Handler, Json, lazily
from ambient.handlers.tasks import Tasks, discreetly
from ambient.services.brains.rules import RuleBrain
from ambient.services.clock import Clock
from ambient.services.settings import Environment
from ambient.speech.warming import warm_up


def build(environment: Environment, clock: Clock) -> Handler:
    warm_up()
    tasks = Tasks(environment, clock, RuleBrain)

    def handle(event: Json, _context: Any) -> Json:
        with discreetly(event):
            return tasks.run(event)

    return handle


handler = lazily(build)
