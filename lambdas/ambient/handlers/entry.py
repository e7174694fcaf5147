"""Lambda entry points. Each module's `build` takes the settings and the clock as arguments."""

import base64
import gc
import os
from collections.abc import Callable
from contextvars import Context
from functools import cache
from typing import Any

from ambient.services.clock import Clock, system_clock
from ambient.services.logs import DiscreetError, logger
from ambient.services.settings import Environment

# A form of Twilio's or of the call's page is a few thousand.
MOST_BODY_CHARS = 64_000

Json = dict[str, Any]
Handler = Callable[[Json, Any], Json]


def lazily(build: Callable[[Environment, Clock], Handler]) -> Handler:
    """Builds on the first request, so importing a handler needs no settings and does no I/O."""

    @cache
    def built() -> Handler:
        try:
            return build(os.environ, system_clock)
        finally:
            if not gc.isenabled():
                gc.freeze()
                gc.enable()

    def handle(event: Json, context: Any) -> Json:
        try:
            return built()(event, context)
        except DiscreetError:
            raise
        except Exception as error:
            # Lambda logs the message of an error that escapes, and that may quote the call.
            logger.exception("A request failed")
            raise DiscreetError(type(error).__name__) from None

    # In a context of its own, a request is never logged under the last one's call.
    return lambda event, context: Context().run(handle, event, context)


def body_of(event: Json) -> str:
    """The body of an API Gateway event."""
    body: str = event.get("body") or ""
    return base64.b64decode(body).decode(errors="replace") if event.get("isBase64Encoded") else body
