"""The `ambient` command."""

import typer

from ambient_cli.demo import demo
from ambient_cli.deployed import export, household
from ambient_cli.dialog import dialog
from ambient_cli.hear import hear
from ambient_cli.judge import judge
from ambient_cli.simulate import simulate
from ambient_cli.verify import verify

app = typer.Typer(
    help="Ambient phones a business for you, and books only on a clean yes.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.command()(demo)
app.command(context_settings={"ignore_unknown_options": True})(dialog)
app.command()(simulate)
app.command()(judge)
app.command()(hear)
app.command()(verify)
app.command()(export)
app.add_typer(household, name="household")
