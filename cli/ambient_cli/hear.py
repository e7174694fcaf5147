"""`ambient hear`: what does this line from a business say?"""

from collections.abc import Iterator

import typer

from ambient.speech.cues import read_cues
from ambient.speech.figures import read_figures
from ambient.speech.findings import Cue, Figures, PriceKind
from ambient.speech.values import When
from ambient.speech.written import write_when
from ambient_cli import options
from ambient_cli.rows import Row, answer_rows

_KINDS = {
    PriceKind.TOTAL: "a total",
    PriceKind.RATE: "a rate, not a total",
    PriceKind.RANGE: "one end of a range, not a total",
    PriceKind.ESTIMATE: "an estimate, not a total",
    PriceKind.PART: "a part of the price, not a total",
    PriceKind.DISCOUNT: "a discount or a special offer, not a total",
    PriceKind.FEE: "a deposit or a fee",
}


def hear(
    text: options.Text = None,
    now: options.Now = None,
    language: options.Language = "en",
    currency: options.Currency = None,
    jsonl: options.Jsonl = False,
) -> None:
    """Say which amounts, days, times and requests Ambient finds in a line."""
    options.one_source(text, jsonl)

    def read(row: Row) -> tuple[Figures, frozenset[Cue]]:
        code = options.currency_for(row.language, currency)
        figures = read_figures(row.text, language=row.language, now=row.now, currency=code)
        return figures, read_cues(row.text, language=row.language)

    if text is None:
        answer_rows(lambda row: _fields(*read(row)), language=language, now=options.or_present(now))
    else:
        row = Row(text, language, options.or_present(now))
        typer.echo("\n".join(_explain(*read(row))) or "No amount, day, time or request.")


def _fields(figures: Figures, cues: frozenset[Cue]) -> dict[str, object]:
    slot = figures.slots[0] if figures.slots else When()
    amounts = [amount for amount in figures.amounts if not amount.withdrawn]
    return {
        "amounts": [amount.money.decimal for amount in amounts],
        "kinds": [amount.kind for amount in amounts],
        "date": slot.day and slot.day.isoformat(),
        "time": slot.start and f"{slot.start:%H:%M}",
        "until": slot.end and f"{slot.end:%H:%M}",
        "unsure": bool(figures.doubts),
        "opt_out": Cue.OPT_OUT in cues,
        "secret_request": Cue.SECRET_REQUEST in cues,
    }


def _explain(figures: Figures, cues: frozenset[Cue]) -> Iterator[str]:
    for amount in figures.amounts:
        meaning = "refused or corrected" if amount.withdrawn else _KINDS[amount.kind]
        yield f"{amount.money}: {meaning}."
    for slot in figures.slots:
        yield f"When: {write_when(slot)}{f' ({slot.day})' if slot.day else ''}."
    for topic in sorted(figures.doubts):
        yield f"Not sure of the {topic}, so Ambient would ask again."
    if Cue.OPT_OUT in cues:
        yield "They ask not to be called again."
    if Cue.SECRET_REQUEST in cues:
        yield "They ask for a secret."
