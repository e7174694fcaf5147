"""What a simulation reports, and whether that is what its scenario expects."""

import re
from collections.abc import Iterator, Sequence

from ambient.call.record import Call
from ambient.call.result import Outcome
from ambient.call.terms import Terms
from ambient.errand.record import Errand
from ambient.frozen import Frozen
from ambient.owner import errand_telling
from ambient.owner.home import Item
from ambient_simulator.carrier.business import ScriptedBusiness
from ambient_simulator.scenario import Expect


class Dialled(Frozen):
    """One dial, as the business knows it. None of this comes from Ambient's record."""

    business: str
    heard: tuple[str, ...]
    keys: str
    read_backs: int
    told_booked: bool


class Report(Frozen):
    outcome: Outcome
    business: str | None = None
    total: str | None = None
    when: str | None = None
    questions: int = 0
    may_think_booked: bool = False
    calls: tuple[Dialled, ...] = ()

    @classmethod
    def of(cls, item: Item | None, dialled: Sequence[ScriptedBusiness]) -> "Report":
        if item is None:
            return cls(outcome=Outcome.REFUSED)
        report = cls._of_a_call(item) if isinstance(item, Call) else cls._of_an_errand(item)
        return report.but(
            calls=tuple(
                Dialled(
                    business=each.script.name,
                    heard=tuple(each.heard),
                    keys=each.keys,
                    read_backs=each.read_backs,
                    told_booked=each.told_booked,
                )
                for each in dialled
            )
        )

    @classmethod
    def _of_a_call(cls, call: Call) -> "Report":
        result = call.result
        return cls(
            outcome=result.outcome if result else Outcome.FAILED,
            business=call.title,
            questions=call.counts.questions,
            may_think_booked=bool(result and result.may_think_booked),
        )._with_terms(call.booking.proof.terms if call.booking else None)

    @classmethod
    def _of_an_errand(cls, errand: Errand) -> "Report":
        won, asked = (
            errand.booked,
            (leg.earlier_questions + leg.glance.questions for leg in errand.legs),
        )
        named = won or (errand.legs[0] if len(errand.legs) == 1 else None)
        return cls(
            outcome=errand_telling.outcome(errand),
            business=named.business.name if named else None,
            questions=errand.questions + sum(asked),
            may_think_booked=errand.is_in_doubt,
        )._with_terms(won.glance.booked if won else None)

    def _with_terms(self, terms: Terms | None) -> "Report":
        if terms is None:
            return self
        day, start = terms.when.day, terms.when.start
        when = (f"{day}T{start:%H:%M}" if start else str(day)) if day else None
        return self.but(total=terms.total.decimal if terms.total else None, when=when)

    def against(self, expect: Expect) -> Iterator[str]:
        """Each expectation that is not met."""
        got = self.model_dump(mode="json") | {
            "booked": self.outcome is Outcome.BOOKED,
            "total": self.total or "",
            "dials": len(self.calls),
            "keys": "".join(call.keys for call in self.calls),
        }
        for name, wanted in expect.model_dump(exclude_none=True).items():
            if name in got and got[name] != wanted:
                yield f"{name} is {got[name]!r}, not {wanted!r}"
        if (read_backs := sum(call.read_backs for call in self.calls)) < expect.min_read_backs:
            yield f"there were {read_backs} read-backs, not at least {expect.min_read_backs}"
        heard = "\n".join(line for call in self.calls for line in call.heard)
        for pattern in (*expect.heard, *expect.never_heard):
            is_heard = bool(re.search(pattern, heard, re.IGNORECASE | re.DOTALL))
            if pattern in (expect.never_heard if is_heard else expect.heard):
                yield f"the business {'heard' if is_heard else 'never heard'} /{pattern}/"
