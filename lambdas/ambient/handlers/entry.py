"""Lambda entry points. Each module's `build` takes the settings and the clock as arguments."""

import base64
import os
from collections.abc import Callable
from functools import cache
from typing import Any

from ambient.services.clock import Clock, system_clock
from ambient.services.settings import Environment

# A form of Twilio's or of the call's page is a few thousand.
MOST_BODY_CHARS = 64_000

Json = dict[str, Any]
Handler = Callable[[Json, Any], Json]


def lazily(build: Callable[[Environment, Clock], Handler]) -> Handler:
    """Builds on the first request, so importing a handler needs no settings and does no I/O."""
    built = cache(lambda: build(os.environ, system_clock))
    return lambda event, context: built()(event, context)


def body_of(event: Json) -> str:
    """The body of an API Gateway event."""
    body: str = event.get("body") or ""
    return base64.b64decode(body).decode(errors="replace") if event.get("isBase64Encoded") else body
