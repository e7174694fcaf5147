"""`ambient mcp`: the MCP server over standard input and output."""

from pathlib import Path
from typing import Annotated, Any

import typer

from ambient_cli.remote.server import Server, Token, Url
from ambient_cli.terminal import fail


def mcp(
    local: Annotated[
        bool, typer.Option("--local", help="Use local mode, and dial nothing.")
    ] = False,
    scenario: Annotated[
        Path | None, typer.Option(help="With --local: its household and businesses.")
    ] = None,
    speed: Annotated[
        float, typer.Option(min=1, max=50, help="With --local: how fast time runs.")
    ] = 1,
    url: Url = "",
    token: Token = "",
) -> None:
    """Serve Ambient's tools to an MCP client that starts this command.

    \b
    claude mcp add ambient -- ambient mcp --local
    """
    if not local:
        if scenario or speed != 1:
            # Whoever gives these believes that nothing will be dialled.
            fail("--scenario and --speed go with --local")
        _forward(Server(url, token))
        return
    from ambient_simulator.files import BadFileError
    from ambient_simulator.local_mcp import serve_over_stdio
    from ambient_simulator.scenario import Scenario

    try:
        serve_over_stdio(Scenario.read(scenario) if scenario else None, speed)
    except BadFileError as error:
        fail(error)


def _forward(remote: Server) -> None:
    """Passes each request on to a deployment, for a client that cannot send a token itself."""
    import asyncio

    from mcp.server.lowlevel import Server as Forwarder
    from mcp.server.stdio import stdio_server

    from ambient.handlers.mcp.server import INSTRUCTIONS

    remote.call("list_calls", most=1)  # A wrong address or token ends the command here, by name.

    async def serve() -> None:
        async with remote.connected() as client, stdio_server() as (reading, writing):
            forwarder = Forwarder[Any](
                "Ambient",
                instructions=INSTRUCTIONS,
                on_list_tools=lambda _, __: client.list_tools(),
                on_call_tool=lambda _, given: client.call_tool(given.name, given.arguments),
                on_list_resources=lambda _, __: client.list_resources(),
                on_list_resource_templates=lambda _, __: client.list_resource_templates(),
                on_read_resource=lambda _, given: client.read_resource(given.uri),
                on_list_prompts=lambda _, __: client.list_prompts(),
                on_get_prompt=lambda _, given: client.get_prompt(given.name, given.arguments),
            )
            await forwarder.run(reading, writing, forwarder.create_initialization_options())

    asyncio.run(serve())
