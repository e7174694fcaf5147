"""`ambient demo`: local mode, in a browser or in the terminal."""

from typing import Annotated

import typer

from ambient_cli.brains import Brain, claude_account
from ambient_cli.terminal import fail
from ambient_cli.terminal_demo import play_in_terminal


def demo(
    terminal: Annotated[bool, typer.Option("--terminal", help="Play one call here.")] = False,
    brain: Annotated[Brain, typer.Option(help="claude needs ANTHROPIC_API_KEY.")] = Brain.RULES,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 0,
) -> None:
    """Try Ambient with no account. Nothing is dialled, and nothing reaches AWS.

    \b
    ambient demo
    ambient demo --terminal
    """
    from ambient_simulator.showroom.renderer import NoRendererError, fetch_renderer

    account = claude_account() if brain is Brain.CLAUDE else None
    try:
        renderer = None if terminal else fetch_renderer(typer.echo)
    except NoRendererError as error:
        typer.echo(f"Amazon's screen renderer could not be fetched: {error}", err=True)
        typer.echo("Here is the demo in the terminal instead.\n", err=True)
        renderer = None

    typer.echo("Starting local AWS and the stand-in phone network...\n")
    from ambient_simulator.cloud.local import Claude

    claude = Claude(*account) if account else None
    if renderer is None:
        play_in_terminal(claude)
        return
    from ambient_simulator.showroom.server import PortError, serve

    try:
        serve(renderer, claude, port, _announce)
    except PortError as error:
        fail(error)


def _announce(page: str, mcp: str, token: str) -> None:
    typer.echo(f"Open {page}  (Ctrl+C stops it)")
    typer.echo(f"\nFor the command line:\n  export AMBIENT_URL={mcp} AMBIENT_TOKEN={token}")
