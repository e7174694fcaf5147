"""Plays many generated calls, and counts what came of them."""

from collections import Counter
from dataclasses import dataclass, field

from hypothesis import HealthCheck, Phase, given, seed, settings

from bench.generated.oracle import broken_promises
from bench.generated.plans import PLANS, Plan
from bench.generated.play import GeneratedCall


@dataclass
class Tally:
    outcomes: Counter[str] = field(default_factory=Counter)
    broken: Counter[str] = field(default_factory=Counter)
    broken_calls: int = 0
    example: object = None

    def add(self, other: "Tally") -> None:
        self.outcomes += other.outcomes
        self.broken += other.broken
        self.broken_calls += other.broken_calls
        self.example = self.example or other.example


def drawing(count: int) -> settings:
    """Only draws: nothing is shrunk, timed or remembered."""
    return settings(
        max_examples=count,
        phases=[Phase.generate],
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )


def tally(count: int, from_seed: int, *, until_broken: bool = False) -> Tally:
    """The same seed always plays the same calls."""
    found = Tally()

    @seed(from_seed)
    @drawing(count)
    @given(PLANS)
    def play(plan: Plan) -> None:
        if until_broken and found.broken:
            return
        played = GeneratedCall(plan)
        result, broken = played.call.result, set(broken_promises(played))
        found.outcomes[result.outcome if result else "unfinished"] += 1
        found.add(
            Tally(broken=Counter(broken), broken_calls=1, example=plan) if broken else Tally()
        )

    play()
    return found
