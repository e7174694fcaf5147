"""`ambient judge`: would this reply to a read-back book?"""

import re
from datetime import datetime
from decimal import Decimal
from typing import Annotated

import typer

from ambient_cli import options
from ambient_cli.rows import Row, answer_rows


def _price(text: str) -> Decimal:
    if not re.fullmatch(r"[0-9]{1,9}(\.[0-9]{1,2})?", text):
        raise typer.BadParameter(f"{text!r} is not an amount such as 160 or 149.99")
    return Decimal(text)


def judge(
    text: options.Text = None,
    price: Annotated[
        Decimal | None,
        typer.Option(parser=_price, metavar="AMOUNT", help="The total that was read back."),
    ] = None,
    when: Annotated[
        datetime | None,
        typer.Option(parser=options.parse_time, metavar="TIME", help="The time read back."),
    ] = None,
    service: Annotated[str, typer.Option(help="The service that was read back.")] = "",
    now: options.Now = None,
    language: options.Language = "en",
    currency: options.Currency = None,
    jsonl: options.Jsonl = False,
) -> None:
    """Say whether a reply to a read-back would book, and why.

    \b
    ambient judge "Yes, plus parts." --price 160 --when 2027-01-19T10:00
    """
    from ambient.speech import replies
    from ambient.speech.findings import Verdict
    from ambient.speech.values import Money, When

    options.one_source(text, jsonl)

    def verdict_on(row: Row) -> Verdict:
        code = options.currency_for(row.language, currency)
        return replies.judge(
            row.text,
            language=row.language,
            total=None if price is None else Money(cents=int(price * 100), currency=code),
            when=When(day=when.date(), start=when.time()) if when else When(),
            now=row.now,
            service=service,
        )

    def answer(row: Row) -> dict[str, object]:
        verdict = verdict_on(row)
        return {"books": verdict.books, "reason": verdict.reason}

    if text is None:
        answer_rows(answer, language=language, now=options.or_present(now))
    else:
        verdict = verdict_on(Row(text, language, options.or_present(now)))
        typer.echo(f"{'Books' if verdict.books else 'Does not book'}: it {verdict.reason}.")
