"""The way to the MCP server, and the options that name it."""

import re
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Annotated, Any, NoReturn, TypeVar

import typer

from ambient_cli.statuses import UNREACHABLE
from ambient_cli.terminal import fail

if TYPE_CHECKING:
    from mcp import Client

Json = dict[str, Any]
Result = TypeVar("Result")

# This revision needs no handshake, so a command is one request.
_REVISION = "2026-07-28"
_TIMEOUT_SECONDS = 35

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
            result = asyncio.run(run())
        except Exception:
            fail(f"{self.url} cannot be reached", UNREACHABLE)
        if isinstance(result, MCPError):
            self._fail_with(result.message)
        return result

    def _fail_with(self, message: str) -> NoReturn:
        if self._status == 401:
            fail("the token is wrong, or has been revoked", UNREACHABLE)
        if self._status not in (200, 400):
            fail(f"{self.url} gave {self._status or 'no reply'}", UNREACHABLE)
        fail(message)
