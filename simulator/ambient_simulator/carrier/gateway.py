"""A stand-in for API Gateway: its events go to the line function, its socket API is on loopback."""

import base64
import itertools
from collections.abc import Callable, Mapping
from urllib.parse import parse_qsl, unquote, urlencode, urlsplit

from ambient.handlers.entry import Handler, Json
from ambient_simulator.loopback import Reply, Request
from ambient_simulator.timeline import Timeline

# These names never resolve. They are only signed and compared.
WEBHOOK_URL = "https://webhooks.invalid"
SOCKET_URL = "wss://sockets.invalid/live"


class Gateway:
    function: Handler

    def __init__(self, timeline: Timeline) -> None:
        self._timeline, self._ids = timeline, itertools.count(1)
        self._open: dict[str, Callable[[bytes], None]] = {}

    def post(self, url: str, form: Mapping[str, str], signature: str) -> Json:
        """An HTTP API hands a form over in base64, with its headers in lower case."""
        event = {
            "version": "2.0",
            "rawPath": urlsplit(url).path,
            "headers": {"x-twilio-signature": signature},
            "requestContext": {"timeEpoch": self._epoch(), "http": {"method": "POST"}},
            "body": base64.b64encode(urlencode(form).encode()).decode(),
            "isBase64Encoded": True,
        }
        return self.function(event, None)

    def connect(self, url: str, signature: str, receive: Callable[[bytes], None]) -> str | None:
        """The new connection's id, or None if the function refused it."""
        connection = f"Socket{next(self._ids)}="
        event = self._event(connection, "CONNECT") | {"headers": {"X-Twilio-Signature": signature}}
        if query := dict(parse_qsl(urlsplit(url).query)):
            event["queryStringParameters"] = query
        if self.function(event, None)["statusCode"] != 200:
            return None
        self._open[connection] = receive
        return connection

    def send(self, connection: str, body: str) -> Json:
        return self.function(self._event(connection, "MESSAGE") | {"body": body}, None)

    def close(self, connection: str) -> None:
        if self._open.pop(connection, None):
            self.function(self._event(connection, "DISCONNECT"), None)

    def respond(self, request: Request) -> Reply:
        """`PostToConnection`."""
        receive = self._open.get(unquote(request.path.removeprefix("/@connections/")))
        if receive is None:
            return Reply(410, {"message": None}, {"x-amzn-ErrorType": "GoneException"})
        receive(request.body)
        return Reply(200)

    def _event(self, connection: str, kind: str) -> Json:
        context = {"connectionId": connection, "eventType": kind, "requestTimeEpoch": self._epoch()}
        if kind == "MESSAGE":
            context["messageId"] = f"Message{next(self._ids):06}="
        return {"requestContext": context, "isBase64Encoded": False}

    def _epoch(self) -> int:
        return round(self._timeline.now().timestamp() * 1000)
