"""`ambient mcp`: the MCP server over standard input and output."""

from pathlib import Path
from typing import Annotated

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
        from ambient_cli.remote.forwarding import forward

        forward(Server(url, token))
        return
    from ambient_simulator.files import BadFileError
    from ambient_simulator.local_mcp import serve_over_stdio
    from ambient_simulator.scenario import Scenario

    try:
        serve_over_stdio(Scenario.read(scenario) if scenario else None, speed)
    except BadFileError as error:
        fail(error)
