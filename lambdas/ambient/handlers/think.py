"""The function that holds the brain."""

from functools import cache
from typing import Any

from ambient.call.events import JobTranslated
from ambient.call.move import Step
from ambient.call.proposal import Brain
from ambient.call.view import view_of
from ambient.handlers.entry import Handler, Json, lazily
from ambient.handlers.tasks import Tasks, discreetly
from ambient.services.brains.choice import brains_for
from ambient.services.brains.purse import Purse
from ambient.services.brains.rules import RuleBrain
from ambient.services.clock import Clock
from ambient.services.logs import logger
from ambient.services.settings import Environment


def build(environment: Environment, clock: Clock) -> Handler:
    chosen = cache(lambda: brains_for(environment))

    def brain(purse: Purse) -> Brain:
        try:
            return chosen()(tasks.metrics.metering(purse))
        except Exception:
            logger.exception("The model's key could not be read, so the rule brain speaks")
            return RuleBrain()

    tasks = Tasks(environment, clock, brain)

    def warm(call_id: str) -> None:
        call = tasks.calls.load(call_id).record
        ready = tasks.outside.brain_of(call)
        if jobs := ready.translate(view_of(call, clock()).job):
            tasks.inbox.deliver(call_id, JobTranslated(id="job", at=clock(), jobs=jobs))
        ready.warm()

    def handle(event: Json, _context: Any) -> Json:
        with discreetly(event):
            if event["step"] != Step.WARM_BRAIN:
                return tasks.run(event)
            warm(event["state"]["call_id"])
            return {}

    return handle


handler = lazily(build)
