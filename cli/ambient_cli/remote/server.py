"""The way to the MCP server, and the options that name it."""

import re
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from http import HTTPStatus
from typing import TYPE_CHECKING, Annotated, Any, NoReturn, TypeVar

import typer

from ambient_cli.statuses import UNREACHABLE
from ambient_cli.terminal import fail

if TYPE_CHECKING:
    from mcp import Client, MCPError

Json = dict[str, Any]
Result = TypeVar("Result")

# This revision needs no handshake, so a command is one request.
_REVISION = "2026-07-28"
# API Gateway ends a request after 30 s.
_TIMEOUT_SECONDS = 35
# A throttled request has not reached the function, so it is safe to send again.
_THROTTLED_PAUSES_SECONDS = (0.25, 1, 2)
_WRONG_TOKEN = "the token is wrong, or has been revoked"

Url = Annotated[
    str,
    typer.Option(
        envvar="AMBIENT_URL", help="The stack's McpUrl, or the demo's.", show_default=False
    ),
]
Token = Annotated[
    str,
    typer.Option(envvar="AMBIENT_TOKEN", help="From `ambient token create`.", show_default=False),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, and ask nothing.")]
_SAFE_URL = re.compile(r"https://\w|http://(127\.0\.0\.1|localhost)(:\d+)?(/|$)")


@dataclass
class Server:
    url: str
    token: str = field(repr=False)
    _status: int = 0

    def __post_init__(self) -> None:
        if not (self.url and self.token):
            fail("set AMBIENT_URL and AMBIENT_TOKEN, which `ambient demo` prints for itself")
        if not _SAFE_URL.match(self.url):
            fail("AMBIENT_URL must begin with https://, since the token is sent to it")
        if not re.fullmatch(r"[!-~]+", self.token):  # A header could not carry it.
            fail(_WRONG_TOKEN, UNREACHABLE)

    def call(self, tool: str, **arguments: Any) -> Json:
        """A refusal ends the command."""
        answer = self.attempt(tool, **arguments)
        return answer if isinstance(answer, dict) else fail(answer)

    def attempt(self, tool: str, **arguments: Any) -> Json | str:
        """The tool's result, or its refusal in one line."""
        given = {name: value for name, value in arguments.items() if value is not None}
        result = self._run(lambda client: client.call_tool(tool, given))
        if not result.is_error:
            return dict(result.structured_content or {})
        return str(getattr(result.content[0], "text", ""))

    def read(self, uri: str) -> str:
        contents = self._run(lambda client: client.read_resource(uri)).contents
        return str(getattr(contents[0], "text", ""))

    @asynccontextmanager
    async def connected(self) -> AsyncIterator["Client"]:
        import httpx2
        from mcp import Client
        from mcp.client.streamable_http import streamable_http_client

        async def note(response: httpx2.Response) -> None:
            self._status = response.status_code

        headers = {"authorization": f"Bearer {self.token}"}
        async with (
            httpx2.AsyncClient(
                headers=headers, timeout=_TIMEOUT_SECONDS, event_hooks={"response": [note]}
            ) as http,
            Client(
                streamable_http_client(self.url, http_client=http),
                mode=_REVISION,
                validate_tool_results=False,
            ) as client,
        ):
            yield client

    def _run(self, work: Callable[["Client"], Awaitable[Result]]) -> Result:
        from mcp import MCPError

        result = self._once(work)
        for seconds in _THROTTLED_PAUSES_SECONDS:
            if self._status == HTTPStatus.TOO_MANY_REQUESTS:
                time.sleep(seconds)
                result = self._once(work)
        if isinstance(result, MCPError):
            self._fail_with(result.message)
        return result

    def _once(self, work: Callable[["Client"], Awaitable[Result]]) -> "Result | MCPError":
        import asyncio
        import logging

        from mcp import MCPError

        async def run() -> Result | MCPError:
            async with self.connected() as client:
                try:
                    return await work(client)
                except MCPError as error:
                    return error

        logging.getLogger("mcp").setLevel(logging.CRITICAL)
        self._status = 0
        try:
            return asyncio.run(run())
        except Exception:
            fail(f"{self.url} cannot be reached", UNREACHABLE)

    def _fail_with(self, message: str) -> NoReturn:
        match self._status:
            case HTTPStatus.OK | HTTPStatus.BAD_REQUEST:
                fail(message)
            case HTTPStatus.UNAUTHORIZED:
                fail(_WRONG_TOKEN, UNREACHABLE)
            case HTTPStatus.TOO_MANY_REQUESTS:
                fail(f"{self.url} is too busy: try again", UNREACHABLE)
        hint = "" if self.url.endswith("/mcp") else ": Ambient's address ends with /mcp"
        fail(f"{self.url} gave {self._status or 'no reply'}{hint}", UNREACHABLE)
