"""The `ambient` command."""

from typing import Any

import typer
from typer.core import TyperGroup

from ambient_cli.demo import demo
from ambient_cli.deployed import dialling, household, token
from ambient_cli.deploying.commands import doctor, setup
from ambient_cli.dialog import dialog
from ambient_cli.evaluate import evaluate
from ambient_cli.hear import hear
from ambient_cli.judge import judge
from ambient_cli.mcp import mcp
from ambient_cli.remote import following, placing, records
from ambient_cli.remote.contacts import contacts
from ambient_cli.remote.facts import facts
from ambient_cli.remote.settings import settings
from ambient_cli.simulate import simulate
from ambient_cli.verify import verify


class _Group(TyperGroup):
    def get_help_option(self, ctx: Any) -> Any:
        """Typer imports pydantic to read a flag that has no default, as a group's --help has."""
        if option := super().get_help_option(ctx):
            option.default = False
        return option


app = typer.Typer(
    cls=_Group,
    help="""Ambient phones a business for you, and books only on a clean yes.

    \b
    ambient demo
    ambient draft "Joe's Plumbing" "fix the kitchen sink" --limit 150
    ambient confirm draft-1a2b3c4d5e6f
    """,
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.command()(demo)
app.command(context_settings={"ignore_unknown_options": True})(dialog)
app.command()(simulate)
app.command()(setup)
app.command()(doctor)
app.command("eval")(evaluate)
app.command()(judge)
app.command()(hear)
app.command()(verify)
app.command()(mcp)
for command in (
    placing.draft,
    placing.rehearse,
    placing.confirm,
    following.watch,
    following.answer,
    following.say,
    following.end,
    records.show,
    records.export,
    records.delete,
):
    app.command()(command)
app.command("list")(records.list_calls)
app.add_typer(contacts, name="contacts", cls=_Group)
app.add_typer(facts, name="facts", cls=_Group)
app.command()(settings)
app.command()(dialling)
app.add_typer(token, name="token", cls=_Group)
app.add_typer(household, name="household", cls=_Group)
