"""Each function as its caller meets it: the machine, EventBridge, API Gateway and Alexa."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from ambient.handlers.entry import Handler, Json
from ambient_simulator.cloud.local import LocalCloud
from bench.faults.injector import Injector, LambdaError
from bench.faults.points import INVOKE, WEBHOOK, Fault, Kind

# Lambda retries EventBridge's invocation twice.
_EVENT_TRIES = 3
_ALEXAS_APOLOGY = "<speak>There was a problem with the requested skill's response.</speak>"


def wired(cloud: LocalCloud, injector: Injector) -> LocalCloud:
    functions, carrier = cloud.engine.functions, cloud.carrier
    for name, handler in functions.items():
        functions[name] = partial(_task, injector, name, handler)
    carrier.gateway.function = partial(_line, cloud, injector, carrier.gateway.function)
    carrier.webhooks.delays = partial(_webhook, injector)
    return replace(cloud, skill=partial(_skill, cloud, injector))


def _task(injector: Injector, name: str, handler: Handler, event: Json, _context: object) -> Json:
    if "step" in event:
        injector.passing(name, event["step"], INVOKE)
        return injector.invoke(name, event["step"], handler, event)
    if "detail" not in event:
        return injector.invoke(name, "event", handler, event)
    for _ in range(_EVENT_TRIES):
        with suppress(Exception):
            return injector.invoke(name, "event", handler, event)
    return {}


def _line(
    cloud: LocalCloud, injector: Injector, handler: Handler, event: Json, _context: object
) -> Json:
    """A frame that is late or doubled keeps the id and the time that API Gateway gave it."""
    occasion = _occasion_on_the_line(event)

    def deliver() -> Json:
        try:
            return injector.invoke("line", occasion, handler, event)
        except Exception:
            return {"statusCode": 500}
        finally:
            # Whatever comes next then finds the machine parked, so the points keep their names.
            cloud.engine.settle()

    reply: Json = {"statusCode": 200}
    for seconds in _copies(injector.passing("line", occasion, INVOKE)):
        if seconds:
            cloud.timeline.after(seconds, deliver)
        else:
            reply = deliver()
    return reply


def _webhook(injector: Injector, url: str, form: Mapping[str, str]) -> Sequence[float]:
    occasion = f"{url.split('/')[3]}-{form.get('CallStatus')}"
    return _copies(injector.passing("carrier", occasion, WEBHOOK))


def _copies(fault: Fault | None) -> Sequence[float]:
    """The seconds after which each arrives."""
    if fault is None:
        return (0,)
    ways = {Kind.DROPPED: (), Kind.DOUBLED: (0, fault.seconds), Kind.DELAYED: (fault.seconds,)}
    return ways.get(fault.kind, (0,))


def _skill(cloud: LocalCloud, injector: Injector, event: Json, _context: object) -> Json:
    request = event["request"]
    arguments = request.get("arguments") or [request.get("intent", {}).get("name", "open")]
    injector.passing("skill", arguments[0], INVOKE)
    try:
        return injector.invoke("skill", arguments[0], cloud.skill, event)
    except LambdaError:
        return {"response": {"outputSpeech": {"ssml": _ALEXAS_APOLOGY}, "shouldEndSession": True}}
    finally:
        cloud.engine.settle()


def _occasion_on_the_line(event: Json) -> str:
    if "rawPath" in event:
        return str(event["rawPath"].split("/")[1])
    if "body" not in event:
        return str(event["requestContext"]["eventType"].lower())
    frame = json.loads(event["body"])
    if frame["type"] == "prompt":
        return "speech" if frame["last"] else "partial"
    return str(frame.get("name", frame["type"]))
