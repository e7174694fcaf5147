"""The `ambient` command."""

import typer

from ambient_cli.hear import hear
from ambient_cli.judge import judge

app = typer.Typer(
    help="Ambient phones a business for you, and books only on a clean yes.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for command in (judge, hear):
    app.command()(command)
