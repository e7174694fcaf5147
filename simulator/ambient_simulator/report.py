"""What a simulation reports, and whether that is what its scenario expects."""

import re
from collections.abc import Iterator, Sequence

from ambient.call.record import Call
from ambient.call.result import Outcome
from ambient.frozen import Frozen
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
    def of(cls, call: Call | None, dialled: Sequence[ScriptedBusiness]) -> "Report":
        if call is None:
            return cls(outcome=Outcome.REFUSED)
        result = call.result
        terms = result.booking.proof.terms if result and result.booking else None
        day, start = (terms.when.day, terms.when.start) if terms else (None, None)
        return cls(
            outcome=result.outcome if result else Outcome.FAILED,
            business=call.brief.business.name,
            total=terms.total.decimal if terms and terms.total else None,
            when=(f"{day}T{start:%H:%M}" if start else str(day)) if day else None,
            questions=call.counts.questions,
            may_think_booked=bool(result and result.may_think_booked),
            calls=tuple(
                Dialled(
                    business=each.script.name,
                    heard=tuple(each.heard),
                    keys=each.keys,
                    read_backs=each.read_backs,
                    told_booked=each.told_booked,
                )
                for each in dialled
            ),
        )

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
