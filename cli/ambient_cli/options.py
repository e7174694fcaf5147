"""Options that `ambient judge` and `ambient hear` share."""

from datetime import datetime
from typing import Annotated

import typer

from ambient_cli.rows import local_time


def _language(code: str) -> str:
    from ambient.speech.languages import check_language

    try:
        return check_language(code)
    except ValueError as error:
        raise typer.BadParameter(str(error)) from None


def parse_time(text: str) -> datetime:
    try:
        return local_time(text)
    except ValueError as error:
        raise typer.BadParameter(str(error)) from None


Text = Annotated[str | None, typer.Argument(metavar="TEXT", help="What the business said.")]
Jsonl = Annotated[
    bool, typer.Option("--jsonl", help="Read JSON Lines from standard input, and write them.")
]
Language = Annotated[
    str, typer.Option("--lang", parser=_language, metavar="CODE", help="en, es or de.")
]
Now = Annotated[
    datetime | None,
    typer.Option(parser=parse_time, metavar="TIME", help="The local time. Default: the present."),
]
Currency = Annotated[
    str | None,
    typer.Option(metavar="CODE", help="The household's currency. Default: EUR in German, or USD."),
]


def or_present(now: datetime | None) -> datetime:
    return now or datetime.now().astimezone().replace(tzinfo=None)


def one_source(text: str | None, jsonl: bool) -> None:
    if jsonl == (text is not None):
        raise typer.BadParameter("give either TEXT or --jsonl")


def currency_for(language: str, chosen: str | None) -> str:
    """With no household to say, German is taken to be spoken where the euro is."""
    if chosen and not (len(chosen) == 3 and chosen.isascii() and chosen.isalpha()):
        raise typer.BadParameter(f"{chosen!r} is not a currency code such as USD")
    return chosen.upper() if chosen else "EUR" if language == "de" else "USD"
