"""What each trial came to, and the figures over many."""

import math
from collections.abc import Callable, Sequence
from statistics import median
from typing import Self

from ambient.frozen import Frozen
from ambient_simulator.carrier.business import LineKind
from ambient_simulator.evaluation.trial import Trial
from ambient_simulator.evaluation.violations import violations


class Score(Frozen):
    persona: str
    language: str
    manner: str
    trial: int
    is_right: bool
    wanted: tuple[str, ...]
    outcome: str | None
    ending: str | None
    violations: tuple[str, ...]
    turns: int
    """The lines of Ambient's that the business heard."""
    waits: tuple[float, ...]
    transcript: tuple[str, ...]

    @classmethod
    def of(cls, trial: Trial, number: int) -> Self:
        business, result = trial.business, trial.call.result
        return cls(
            persona=business.persona.id,
            language=business.persona.language,
            manner=business.persona.manner,
            trial=number,
            is_right=trial.is_right,
            wanted=business.persona.right,
            outcome=result.outcome if result else None,
            ending=result.ending if result else None,
            violations=tuple(violations(trial)),
            turns=len(business.heard),
            waits=tuple(round(seconds, 3) for seconds in business.waits),
            transcript=tuple(
                f"{'Ambient' if each.kind else 'Business'}: {each.text}"
                for each in business.moments
                if each.kind is None or isinstance(each.kind, LineKind)
            ),
        )


class Figures(Frozen):
    personas: int
    trials: int
    right: int
    all_trials_right: int
    violations: int
    """The trials with at least one."""
    median_turns: float
    first_word_median_seconds: float | None
    first_word_p95_seconds: float | None

    @classmethod
    def of(cls, scores: Sequence[Score]) -> Self:
        everyone = {each.persona for each in scores}
        waits = sorted(seconds for each in scores for seconds in each.waits)
        return cls(
            personas=len(everyone),
            trials=len(scores),
            right=sum(each.is_right for each in scores),
            all_trials_right=len(everyone - {s.persona for s in scores if not s.is_right}),
            violations=sum(bool(each.violations) for each in scores),
            median_turns=median(each.turns for each in scores),
            first_word_median_seconds=round(median(waits), 3) if waits else None,
            first_word_p95_seconds=waits[math.ceil(len(waits) * 0.95) - 1] if waits else None,
        )


class Evaluation(Frozen):
    brain: str
    seed: int
    overall: Figures
    by_language: dict[str, Figures]
    by_manner: dict[str, Figures]
    fallback_turns: int
    """Those that the rule brain took because the model failed."""
    model_cents: float
    scores: tuple[Score, ...]


def grouped(scores: Sequence[Score], key: Callable[[Score], str]) -> dict[str, Figures]:
    names = sorted({key(each) for each in scores})
    return {name: Figures.of([each for each in scores if key(each) == name]) for name in names}
