"""Puts the MCP function behind a local address, as API Gateway's HTTP API does."""

import base64
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager

from ambient.handlers.entry import Handler
from ambient.services.settings import Setting
from ambient_simulator import loopback
from ambient_simulator.cloud.local import LocalCloud
from ambient_simulator.loopback import Reply, Request


def relay(function: Handler, request: Request) -> Reply:
    """Any function of the HTTP API is called in this way."""
    path, _, query = request.path.partition("?")
    http = {"method": request.method, "path": path, "protocol": "HTTP/1.1", "sourceIp": "127.0.0.1"}
    event = {
        "version": "2.0",
        "rawPath": path,
        "rawQueryString": query,
        "headers": dict(request.headers),
        "requestContext": {"http": http},
        "body": base64.b64encode(request.body).decode(),
        "isBase64Encoded": True,
    }
    reply = function(event, None)
    body, given = reply.get("body", ""), reply.get("headers", {})
    headers = {name: value for name, value in given.items() if name != "content-length"}
    return Reply(
        reply["statusCode"],
        base64.b64decode(body) if reply.get("isBase64Encoded") else body.encode(),
        headers,
    )


@contextmanager
def serve_mcp(
    cloud: LocalCloud, pause: Callable[[float], None], settings: Mapping[str, str] | None = None
) -> Iterator[str]:
    """Yields the server's address. The function is built on its first request, as on Lambda."""
    built: list[Handler] = []

    def respond(request: Request) -> Reply:
        if not built:
            # The SDK takes a second to import, which a demo that never uses it need not pay.
            from ambient.handlers import mcp

            environment = {**cloud.environment, Setting.PAGE_URL.value: address, **(settings or {})}
            built.append(mcp.build(environment, cloud.timeline.now, pause))
        return relay(built[0], request)

    with loopback.serve(respond) as address:
        yield f"{address}/mcp"
