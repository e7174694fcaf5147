"""Passes each request on to a deployment, for an MCP client that cannot send a token itself."""

import asyncio
from typing import Any

from mcp import MCPError
from mcp.server.lowlevel import Server as Forwarder
from mcp.server.stdio import stdio_server
from mcp.types import INTERNAL_ERROR

from ambient.handlers.mcp.server import INSTRUCTIONS
from ambient_cli.remote.server import Result, Server, UnreachableError, Work


def forward(remote: Server) -> None:
    remote.call("list_calls", most=1)  # A wrong address or token ends the command here, by name.

    async def ask(work: Work[Result]) -> Result:
        try:
            return await remote.request(work)
        except UnreachableError as error:
            raise MCPError(INTERNAL_ERROR, str(error)) from None

    forwarder = Forwarder[Any](
        "Ambient",
        instructions=INSTRUCTIONS,
        on_list_tools=lambda _, __: ask(lambda it: it.list_tools()),
        on_call_tool=lambda _, tool: ask(lambda it: it.call_tool(tool.name, tool.arguments)),
        on_list_resources=lambda _, __: ask(lambda it: it.list_resources()),
        on_list_resource_templates=lambda _, __: ask(lambda it: it.list_resource_templates()),
        on_read_resource=lambda _, given: ask(lambda it: it.read_resource(given.uri)),
        on_list_prompts=lambda _, __: ask(lambda it: it.list_prompts()),
        on_get_prompt=lambda _, given: ask(lambda it: it.get_prompt(given.name, given.arguments)),
    )

    async def serve() -> None:
        async with stdio_server() as (reading, writing):
            await forwarder.run(reading, writing, forwarder.create_initialization_options())

    asyncio.run(serve())
