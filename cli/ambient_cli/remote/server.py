"""The way to the MCP server, and the options that name it."""

import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from http import HTTPStatus
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

import typer

from ambient_cli.statuses import UNREACHABLE
from ambient_cli.terminal import fail

if TYPE_CHECKING:
    from mcp import Client, MCPError

Json = dict[str, Any]
Result = TypeVar("Result")
Work = Callable[["Client"], Awaitable[Result]]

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


class UnreachableError(Exception):
    """The server gave no answer of its own, or refused the token. The message is one line."""


@dataclass(frozen=True)
class Server:
    url: str
    token: str = field(repr=False)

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

    async def request(self, work: Work[Result]) -> Result:
        """Each has a connection of its own, since the SDK's client does not outlive a lost one.

        The server's own error is raised as the SDK's `MCPError`.
        """
        import asyncio

        from mcp import MCPError

        result, status = await self._once(work)
        for seconds in _THROTTLED_PAUSES_SECONDS:
            if status == HTTPStatus.TOO_MANY_REQUESTS:
                await asyncio.sleep(seconds)
                result, status = await self._once(work)
        if not isinstance(result, MCPError):
            return result
        if status in (HTTPStatus.OK, HTTPStatus.BAD_REQUEST):
            raise result
        raise UnreachableError(self._meaning_of(status))

    def _run(self, work: Work[Result]) -> Result:
        import asyncio

        from mcp import MCPError

        try:
            return asyncio.run(self.request(work))
        except UnreachableError as error:
            fail(error, UNREACHABLE)
        except MCPError as error:
            fail(error.message)

    async def _once(self, work: Work[Result]) -> tuple["Result | MCPError", int | None]:
        """With the HTTP status, which the SDK's errors leave out."""
        import logging

        import httpx2
        from mcp import Client, MCPError
        from mcp.client.streamable_http import streamable_http_client

        status: int | None = None

        async def note(response: httpx2.Response) -> None:
            nonlocal status
            status = response.status_code

        logging.getLogger("mcp").setLevel(logging.CRITICAL)
        headers = {"authorization": f"Bearer {self.token}"}
        try:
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
                try:
                    return await work(client), status
                except MCPError as error:
                    return error, status
        except Exception:
            raise UnreachableError(f"{self.url} cannot be reached") from None

    def _meaning_of(self, status: int | None) -> str:
        if status == HTTPStatus.UNAUTHORIZED:
            return _WRONG_TOKEN
        if status == HTTPStatus.TOO_MANY_REQUESTS:
            return f"{self.url} is too busy: try again"
        hint = "" if self.url.endswith("/mcp") else ": Ambient's address ends with /mcp"
        return f"{self.url} gave {status or 'no reply'}{hint}"
