"""Runs the trials with one brain."""

from collections.abc import Callable, Sequence
from typing import Self

from ambient.call.proposal import Brain, Proposal, View
from ambient.services.brains.rules import RuleBrain
from ambient_simulator.evaluation.persona import Persona
from ambient_simulator.evaluation.scores import Evaluation, Figures, Score, grouped
from ambient_simulator.evaluation.trial import Trial

_MILLIONTHS_A_CENT = 10_000


class NoModelError(Exception):
    pass


class _Understudy(RuleBrain):
    """Counts its turns, so that they are not taken for the model's."""

    turns = 0

    def propose(self, view: View) -> Proposal:
        self.turns += 1
        return super().propose(view)


class _Meter:
    """A budget with no limit."""

    spent = 0

    def reserve(self, amount: int) -> bool:
        self.spent += amount
        return True

    def refund(self, amount: int) -> None:
        self.spent -= amount


class Candidate:
    """The brain under test. It is the rule brain unless it comes from `claude`."""

    def __init__(self) -> None:
        self.name, self.understudy, self.meter = "rules", _Understudy(), _Meter()
        self.brain: Brain = RuleBrain()

    @classmethod
    def claude(cls, key: str, url: str | None, model: str | None) -> Self:
        """A model that cannot be reached is an error, lest the rule brain be scored for it."""
        import anthropic

        from ambient.services.brains.claude import ClaudeBrain
        from ambient.services.brains.model import DEFAULT_MODEL, Model
        from ambient.services.brains.probe import fault_in

        candidate, name = cls(), model or DEFAULT_MODEL
        client = anthropic.Anthropic(api_key=key, base_url=url, max_retries=0)
        if fault := fault_in(client, name):
            raise NoModelError(fault)
        candidate.name = name
        candidate.brain = ClaudeBrain(Model(client, name, candidate.meter), candidate.understudy)
        candidate.brain.warm()
        return candidate


def evaluate(
    candidate: Candidate,
    personas: Sequence[Persona],
    trials: int,
    seed: int,
    on_trial: Callable[[], object] = lambda: None,
) -> Evaluation:
    scores = []
    for persona in personas:
        for number in range(1, trials + 1):
            scores.append(Score.of(Trial(persona, candidate.brain, f"{seed} {number}"), number))
            on_trial()
    return Evaluation(
        brain=candidate.name,
        seed=seed,
        overall=Figures.of(scores),
        by_language=grouped(scores, lambda each: each.language),
        by_manner=grouped(scores, lambda each: each.manner),
        fallback_turns=candidate.understudy.turns,
        model_cents=candidate.meter.spent / _MILLIONTHS_A_CENT,
        scores=tuple(scores),
    )
