"""A stand-in for API Gateway: its events go to the line function, its socket API is on loopback."""

import base64
import itertools
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from urllib.parse import parse_qsl, unquote, urlencode, urlsplit

from ambient.handlers.entry import Handler, Json
from ambient_simulator.loopback import Reply, Request
from ambient_simulator.timeline import Timeline, Timer

# These names never resolve. They are only signed and compared.
WEBHOOK_URL = "https://webhooks.invalid"
SOCKET_URL = "wss://sockets.invalid/live"

_IDLE_SECONDS = 600


@dataclass
class _Socket:
    receive: Callable[[bytes], None]
    on_close: Callable[[], None]
    """Called when it is not the client that closes it."""
    idle: Timer | None = None


class Gateway:
    function: Handler

    def __init__(self, timeline: Timeline) -> None:
        self._timeline, self._ids = timeline, itertools.count(1)
        self._open: dict[str, _Socket] = {}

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

    def connect(
        self,
        url: str,
        signature: str,
        receive: Callable[[bytes], None],
        on_close: Callable[[], None] = lambda: None,
    ) -> str | None:
        """The new connection's id, or None if the function refused it."""
        connection = f"Socket{next(self._ids)}="
        event = self._event(connection, "CONNECT") | {"headers": {"X-Twilio-Signature": signature}}
        if query := dict(parse_qsl(urlsplit(url).query)):
            event["queryStringParameters"] = query
        if self.function(event, None)["statusCode"] != 200:
            return None
        self._open[connection] = _Socket(receive, on_close)
        self._keep_open(connection)
        return connection

    def send(self, connection: str, body: str) -> Json:
        self._keep_open(connection)
        return self.function(self._event(connection, "MESSAGE") | {"body": body}, None)

    def close(self, connection: str) -> None:
        if socket := self._open.pop(connection, None):
            if socket.idle:
                socket.idle.cancel()
            self.function(self._event(connection, "DISCONNECT"), None)

    def drop(self, connection: str) -> None:
        """Closes it under its client, as the idle limit and the network do."""
        if socket := self._open.get(connection):
            self.close(connection)
            socket.on_close()

    def respond(self, request: Request) -> Reply:
        """`PostToConnection` and `GetConnection`."""
        connection = unquote(request.path.removeprefix("/@connections/"))
        if connection not in self._open:
            return Reply(410, {"message": None}, {"x-amzn-ErrorType": "GoneException"})
        if request.method == "GET":
            return Reply(200, {"connectedAt": self._timeline.now().isoformat()})
        self._keep_open(connection)
        self._open[connection].receive(request.body)
        return Reply(200)

    def _keep_open(self, connection: str) -> None:
        if socket := self._open.get(connection):
            if socket.idle:
                socket.idle.cancel()
            socket.idle = self._timeline.after(_IDLE_SECONDS, lambda: self.drop(connection))

    def _event(self, connection: str, kind: str) -> Json:
        context = {"connectionId": connection, "eventType": kind, "requestTimeEpoch": self._epoch()}
        if kind == "MESSAGE":
            context["messageId"] = f"Message{next(self._ids):06}="
        return {"requestContext": context, "isBase64Encoded": False}

    def _epoch(self) -> int:
        return round(self._timeline.now().timestamp() * 1000)
