"""A small JSON server on the loopback interface, for the stand-ins that real SDKs call."""

import json
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any


@dataclass(frozen=True)
class Request:
    method: str
    path: str
    headers: Mapping[str, str]
    """Their names are in lower case."""
    body: bytes


@dataclass(frozen=True)
class Reply:
    status: int
    body: Any = None
    headers: Mapping[str, str] = field(default_factory=dict)


@contextmanager
def serve(respond: Callable[[Request], Reply | None]) -> Iterator[str]:
    """Yields the server's address. When `respond` returns None, the connection is dropped."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            body = self.rfile.read(int(self.headers.get("content-length", 0)))
            headers = {name.lower(): value for name, value in self.headers.items()}
            if reply := respond(Request(self.command, self.path, headers, body)):
                with suppress(ConnectionError):  # The client has given up.
                    self._send(reply)

        do_GET = do_DELETE = do_POST  # noqa: N815

        def _send(self, reply: Reply) -> None:
            is_raw = reply.body is None or isinstance(reply.body, bytes)
            body = (reply.body or b"") if is_raw else json.dumps(reply.body).encode()
            self.send_response(reply.status)
            headers = {"content-type": "application/json", "content-length": str(len(body))}
            for name, value in {**headers, **reply.headers}.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_arguments: Any) -> None:
            """Requests are not printed."""

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
