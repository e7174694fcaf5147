"""The function behind both APIs: it checks that a request is Twilio's, and fills the inbox."""

from datetime import UTC, datetime
from http import HTTPStatus
from typing import Any
from urllib.parse import parse_qsl

from ambient.handlers.entry import MOST_BODY_CHARS, Handler, Json, body_of, lazily
from ambient.handlers.line import callbacks, incoming, relay
from ambient.handlers.line.exchange import Exchange, Hook, signature_of, status
from ambient.services.clock import Clock
from ambient.services.logs import concern, logger
from ambient.services.settings import Environment

HOOKS = callbacks.HOOKS | incoming.HOOKS


def build(environment: Environment, _clock: Clock) -> Handler:
    """Events take API Gateway's time, which a cold start does not delay."""
    exchange = Exchange(environment)

    def handle(event: Json, _context: Any) -> Json:
        request = event["requestContext"]
        if "connectionId" in request:
            return status(relay.handle(exchange, event, _time(request["requestTimeEpoch"])))
        return _webhook(exchange, event, _time(request["timeEpoch"]))

    return handle


def _webhook(exchange: Exchange, event: Json, at: datetime) -> Json:
    name, _, subject = event["rawPath"].removeprefix("/").partition("/")
    if len(body := body_of(event)) > MOST_BODY_CHARS:
        return status(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
    form, account = dict(parse_qsl(body, keep_blank_values=True)), exchange.account
    is_signed = account.has_signed(account.webhook(name, subject), form, signature_of(event))
    if not is_signed or name not in HOOKS:
        cause = "signature" if name in HOOKS else "path"
        logger.warning("A webhook was refused", cause=cause)
        return status(HTTPStatus.FORBIDDEN)
    if name in callbacks.HOOKS:
        concern(subject)
    if (twiml := HOOKS[name](exchange, Hook(subject, form, at))) is None:
        return status(HTTPStatus.NO_CONTENT)
    return status(HTTPStatus.OK) | {"headers": {"content-type": "text/xml"}, "body": twiml}


def _time(epoch_milliseconds: int) -> datetime:
    return datetime.fromtimestamp(epoch_milliseconds / 1000, UTC)


handler = lazily(build)
