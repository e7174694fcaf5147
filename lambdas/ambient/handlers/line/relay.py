"""The relay's socket: its handshake, its frames and its close."""

import json
import re
from datetime import datetime
from http import HTTPStatus

from ambient.call.events import SocketClosed
from ambient.handlers.entry import Json, body_of
from ambient.handlers.line.exchange import Exchange, signature_of
from ambient.services.logs import concern, logger
from ambient.services.phone import frames
from ambient.services.phone.sockets import UnknownSocketError

# The description of an error may quote a frame, so only the relay's code for it is logged.
_RELAY_ERROR = re.compile(r"\b641\d\d\b")


def handle(exchange: Exchange, event: Json, at: datetime) -> HTTPStatus:
    request = event["requestContext"]
    connection = request["connectionId"]
    if request["eventType"] == "CONNECT":
        if cause := _admit(exchange, event, connection, at):
            logger.warning("A socket was refused", cause=cause)
        return HTTPStatus.FORBIDDEN if cause else HTTPStatus.OK
    try:
        call_id = exchange.sockets.call_of(connection)
    except UnknownSocketError:
        return HTTPStatus.FORBIDDEN
    concern(call_id)
    if request["eventType"] == "DISCONNECT":
        closed = SocketClosed(id=f"closed-{connection}", at=at, connection=connection)
        exchange.inbox.deliver(call_id, closed)
        return HTTPStatus.OK
    try:
        news = frames.from_frame(json.loads(body_of(event)), connection, request["messageId"], at)
    except (ValueError, RecursionError) as error:
        codes = _RELAY_ERROR.findall(str(error))
        logger.warning("A frame was passed over", exc_info=error, codes=codes)
        return HTTPStatus.OK
    if news:
        exchange.inbox.deliver(call_id, news)
    return HTTPStatus.OK


def _admit(exchange: Exchange, event: Json, connection: str, at: datetime) -> str | None:
    """Why it is refused, if it is."""
    account = exchange.account
    named = account.relay_for((event.get("queryStringParameters") or {}).get("token", ""))
    if not named:
        return "token"
    concern(named[0])
    if not account.has_signed(account.socket(*named), {}, signature_of(event)):
        return "signature"
    if exchange.live_call(named[0]) is None:
        return "call is over"
    is_alone = exchange.sockets.admit(*named, connection, at, lambda it: exchange.line.is_open(it))
    return None if is_alone else "another is open"
