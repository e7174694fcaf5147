"""The Alexa skill. It reads and writes the store, and never waits for the phone or the model."""

import json
from typing import Any, cast

from ask_sdk_core.exceptions import SerializationException
from ask_sdk_core.skill_builder import SkillBuilder
from ask_sdk_model import RequestEnvelope

from ambient.handlers.entry import Handler, Json, lazily
from ambient.handlers.skill import routes
from ambient.owner.desk import Desk
from ambient.services.clock import Clock
from ambient.services.logs import logger
from ambient.services.settings import Environment, Setting


class WrongSkillError(Exception):
    pass


def build(environment: Environment, clock: Clock) -> Handler:
    skill_id, builder = Setting.SKILL_ID.read(environment), SkillBuilder()
    routes.register(builder, Desk.named_in(environment, clock))
    skill = builder.create()

    def handle(event: Json, _context: Any) -> Json:
        system = event.get("context", {}).get("System", {})
        if system.get("application", {}).get("applicationId") != skill_id:
            raise WrongSkillError("the request is not for this skill")
        try:
            envelope = skill.serializer.deserialize(
                json.dumps(_known_parts(event)), RequestEnvelope
            )
        except SerializationException:
            kind = event.get("request", {}).get("type")
            logger.warning("A request was not understood", request_type=kind)
            return {"version": "1.0", "response": {}}
        return cast(Json, skill.serializer.serialize(skill.invoke(envelope, None)))

    return handle


def _known_parts(event: Json) -> Json:
    """The SDK fails on a kind of viewport that is newer than it is. The skill reads none."""
    return event | {"context": {"System": event["context"]["System"]}}


handler = lazily(build)
