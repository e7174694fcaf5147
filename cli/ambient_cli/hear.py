"""`ambient hear`: what does this line from a business say?"""

import typer

from ambient_cli import options
from ambient_cli.rows import Row, answer_rows


def hear(
    text: options.Text = None,
    now: options.Now = None,
    language: options.Language = "en",
    currency: options.Currency = None,
    jsonl: options.Jsonl = False,
) -> None:
    """Say which amounts, days, times and requests Ambient finds in a line.

    \b
    ambient hear "one sixty, tomorrow at ten"
    """
    from ambient_cli.heard import Heard

    options.one_source(text, jsonl)

    def read(row: Row) -> Heard:
        return Heard.of(row, options.currency_for(row.language, currency))

    if text is None:
        answer_rows(lambda row: read(row).fields(), language=language, now=options.or_present(now))
    else:
        heard = read(Row(text, language, options.or_present(now)))
        typer.echo("\n".join(heard.sentences()) or "No amount, day, time or request.")
