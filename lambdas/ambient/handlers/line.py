"""The function behind both APIs: it checks that a request is Twilio's, and fills the inbox."""

import json
from dataclasses import dataclass
from datetime import UTC, datetime
from http import HTTPStatus
from typing import Any
from urllib.parse import parse_qsl

from ambient.call.events import Cause, Disconnected
from ambient.handlers.entry import Handler, Json, body_of, lazily
from ambient.services.calls import Calls, UnknownCallError
from ambient.services.clock import Clock
from ambient.services.inbox import Inbox
from ambient.services.logs import logger
from ambient.services.phone import frames
from ambient.services.phone.account import Account
from ambient.services.phone.sockets import Sockets, UnknownSocketError
from ambient.services.settings import Environment
from ambient.services.table import Table

_HANG_UP = '<?xml version="1.0" encoding="UTF-8"?><Response><Hangup/></Response>'


@dataclass(frozen=True)
class _Line:
    account: Account
    calls: Calls
    sockets: Sockets
    inbox: Inbox

    def handle(self, event: Json, _context: Any) -> Json:
        request = event["requestContext"]
        if "connectionId" not in request:
            return self._webhook(event, _time(request["timeEpoch"]))
        connection, at = request["connectionId"], _time(request["requestTimeEpoch"])
        if request["eventType"] == "CONNECT":
            return _status(self._connect(event, connection, at))
        try:
            call_id = self.sockets.call_of(connection)
        except UnknownSocketError:
            return _status(HTTPStatus.FORBIDDEN)
        if request["eventType"] == "DISCONNECT":
            self.inbox.deliver(call_id, Disconnected(id="closed", at=at, cause=Cause.HUNG_UP))
        else:
            self._frame(call_id, event, at)
        return _status(HTTPStatus.OK)

    def _webhook(self, event: Json, at: datetime) -> Json:
        name, _, call_id = event["rawPath"].removeprefix("/").partition("/")
        form = dict(parse_qsl(body_of(event), keep_blank_values=True))
        if not self.account.has_signed(
            self.account.webhook(name, call_id), form, _signature(event)
        ):
            return _status(HTTPStatus.FORBIDDEN)
        is_action = name == "action"
        if news := (frames.from_action if is_action else frames.from_status)(form, at):
            self.inbox.deliver(call_id, news)
        if not is_action:
            return _status(HTTPStatus.NO_CONTENT)
        # The call outlives its relay, and runs what is returned here.
        return _status(HTTPStatus.OK) | {"headers": {"content-type": "text/xml"}, "body": _HANG_UP}

    def _connect(self, event: Json, connection: str, at: datetime) -> HTTPStatus:
        call_id = self.account.call_for((event.get("queryStringParameters") or {}).get("token", ""))
        if not call_id or not self.account.has_signed(
            self.account.socket(call_id), {}, _signature(event)
        ):
            return HTTPStatus.FORBIDDEN
        try:
            is_live = self.calls.load(call_id).call.ending is None
        except UnknownCallError:
            is_live = False
        is_admitted = is_live and self.sockets.admit(call_id, connection, at)
        return HTTPStatus.OK if is_admitted else HTTPStatus.FORBIDDEN

    def _frame(self, call_id: str, event: Json, at: datetime) -> None:
        request = event["requestContext"]
        try:
            frame = json.loads(body_of(event))
            news = frames.from_frame(frame, request["connectionId"], request["messageId"], at)
        except (ValueError, RecursionError) as error:
            logger.warning("A frame was passed over", call_id=call_id, cause=str(error))
            return
        if news:
            self.inbox.deliver(call_id, news)


def _time(epoch_milliseconds: int) -> datetime:
    return datetime.fromtimestamp(epoch_milliseconds / 1000, UTC)


def _signature(event: Json) -> str:
    headers = {name.lower(): value for name, value in (event.get("headers") or {}).items()}
    return str(headers.get("x-twilio-signature", ""))


def _status(status: HTTPStatus) -> Json:
    return {"statusCode": status.value}


def build(environment: Environment, _clock: Clock) -> Handler:
    """Events take API Gateway's time, which a cold start does not delay."""
    table = Table.named_in(environment)
    return _Line(
        Account.named_in(environment), Calls(table), Sockets(table), Inbox.on(table)
    ).handle


handler = lazily(build)
