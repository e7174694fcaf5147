"""What `ambient hear` finds in a line, for a program and for a person."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from ambient.speech.cues import read_cues
from ambient.speech.figures import read_figures
from ambient.speech.findings import Cue, Figures, PriceKind
from ambient.speech.values import When
from ambient.speech.written import write_when
from ambient_cli.rows import Row

_KINDS = {
    PriceKind.TOTAL: "a total",
    PriceKind.RATE: "a rate, not a total",
    PriceKind.RANGE: "one end of a range, not a total",
    PriceKind.ESTIMATE: "an estimate, not a total",
    PriceKind.PART: "a part of the price, not a total",
    PriceKind.DISCOUNT: "a discount or a special offer, not a total",
    PriceKind.FEE: "a deposit or a fee",
}


@dataclass(frozen=True)
class Heard:
    figures: Figures
    cues: frozenset[Cue]

    @classmethod
    def of(cls, row: Row, currency: str) -> Self:
        figures = read_figures(row.text, language=row.language, now=row.now, currency=currency)
        return cls(figures, read_cues(row.text, language=row.language))

    def fields(self) -> dict[str, object]:
        slot = self.figures.slots[0] if self.figures.slots else When()
        amounts = [amount for amount in self.figures.amounts if not amount.withdrawn]
        return {
            "amounts": [amount.money.decimal for amount in amounts],
            "kinds": [amount.kind for amount in amounts],
            "date": slot.day and slot.day.isoformat(),
            "time": slot.start and f"{slot.start:%H:%M}",
            "until": slot.end and f"{slot.end:%H:%M}",
            "unsure": bool(self.figures.doubts),
            "opt_out": Cue.OPT_OUT in self.cues,
            "secret_request": Cue.SECRET_REQUEST in self.cues,
        }

    def sentences(self) -> Iterator[str]:
        for amount in self.figures.amounts:
            meaning = "refused or corrected" if amount.withdrawn else _KINDS[amount.kind]
            yield f"{amount.money}: {meaning}."
        for slot in self.figures.slots:
            yield f"When: {write_when(slot)}{f' ({slot.day})' if slot.day else ''}."
        for topic in sorted(self.figures.doubts):
            yield f"Not sure of the {topic}, so Ambient would ask again."
        if Cue.OPT_OUT in self.cues:
            yield "They ask not to be called again."
        if Cue.SECRET_REQUEST in self.cues:
            yield "They ask for a secret."
