"""The MCP server as a function: stateless Streamable HTTP behind API Gateway."""

import asyncio
import time
from http import HTTPStatus
from typing import Any
from urllib.parse import urlsplit

from mangum import Mangum
from mcp.server.transport_security import TransportSecuritySettings

from ambient.handlers.entry import Handler, Json, lazily
from ambient.handlers.mcp import access, oauth
from ambient.handlers.mcp.door import Door, Pause
from ambient.handlers.mcp.server import server_for
from ambient.owner.desk import Desk
from ambient.services.clock import Clock
from ambient.services.links import Links
from ambient.services.settings import Environment

PATH = "/mcp"
# An address book in base64.
_MOST_BODY_BYTES = 2_000_000


def build(environment: Environment, clock: Clock, pause: Pause = time.sleep) -> Handler:
    desk, links = Desk.named_in(environment, clock), Links.named_in(environment)
    pool, address = oauth.UserPool.named_in(environment), links.page_url
    verifier = access.Verifier(desk.table, pool, address + PATH)
    server = server_for(Door(desk, access.of_this_request, pause), links.key, verifier)
    security = TransportSecuritySettings(allowed_hosts=[urlsplit(address).netloc])

    def handle(event: Json, context: Any) -> Json:
        if pool and (document := pool.metadata(event["rawPath"], address, PATH)):
            return document
        if event["rawPath"] != PATH and not pool:
            return {"statusCode": HTTPStatus.NOT_FOUND.value}
        if event["requestContext"]["http"]["method"] == "GET" and event["rawPath"] == PATH:
            # A stream of notifications would hold the function until its timeout.
            return {"statusCode": HTTPStatus.METHOD_NOT_ALLOWED.value, "headers": {"allow": "POST"}}
        # An app's session manager starts only once, so each request has its own.
        app = server.streamable_http_app(
            stateless_http=True,
            json_response=True,
            transport_security=security,
            max_request_body_size=_MOST_BODY_BYTES,
        )
        with asyncio.Runner():
            reply: Json = Mangum(app)(event, context)
        if pool:
            # Alexa+ requires a 401 without it. Other clients then find the metadata by its path.
            reply["headers"].pop("www-authenticate", None)
        return reply

    return handle


handler = lazily(build)
