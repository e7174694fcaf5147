"""`python -m bench.cost`: what the main call uses, and its price in us-east-1."""

import json
import math
import sys
from collections import Counter
from collections.abc import Callable
from typing import Any
from unittest.mock import patch

from ambient.call.move import Step
from ambient.call.proposal import Proposal, View
from ambient.handlers.entry import Handler, Json
from ambient.owner import costs
from ambient.services.brains import prices, prompts
from ambient.services.brains.model import DEFAULT_MODEL
from ambient.services.brains.rules import RuleBrain
from ambient.services.settings import Setting
from ambient_simulator.cloud.local import LocalCloud
from ambient_simulator.scenario import Answer
from ambient_simulator.simulation import simulation
from bench.faults.play import main_call
from bench.faults.wires import Attempt, tapped
from bench.turns import history_of

_MOST_CENTS = 2
# Assumed, since nothing here can measure them. No prompt is taken to be cached.
_SECONDS_A_REQUEST, _SECONDS_A_THOUGHT, _CHARS_A_TOKEN, _TOKENS_A_REPLY = 0.1, 1.5, 3, 120
_GIGABYTES = 1769 / 1024
_DOLLARS_EACH = {
    "transitions": 25e-6,
    "Lambda requests": 0.2e-6,
    "Lambda GB-seconds": 13.3334e-6,
    "table write units": 0.625e-6,
    "table read units": 0.125e-6,
    "gateway requests": 1e-6,
    "model microdollars": 1e-6,
}
_READS = ("dynamodb.GetItem", "dynamodb.BatchGetItem", "dynamodb.Query")


class _Meter:
    def __init__(self, cloud: LocalCloud) -> None:
        self.used = dict.fromkeys(_DOLLARS_EACH, 0.0)
        self.counted, self._cloud = Counter[str](), cloud

    def request(self, attempt: Attempt) -> Any:
        """An item's size is taken as its JSON's, which is larger."""
        reply = attempt.send()
        if attempt.name.startswith("dynamodb."):
            kilobytes = max(len(attempt.body), len(reply[0][0].content)) / 1024
            kind, size = ("read", 4) if attempt.name in _READS else ("write", 1)
            self.used[f"table {kind} units"] += math.ceil(kilobytes / size)
            self.counted["table round trips"] += 1
        elif attempt.name.startswith("apigateway"):
            self.used["gateway requests"] += 1
        return reply

    def function(self, handler: Handler, *, is_behind_gateway: bool = False) -> Handler:
        def counted(event: Json, context: Any) -> Any:
            thinks = event.get("step") in (Step.THINK, Step.WARM_BRAIN)
            self._invoked(_SECONDS_A_THOUGHT if thinks else _SECONDS_A_REQUEST)
            self.used["gateway requests"] += is_behind_gateway
            return handler(event, context)

        return counted

    def _invoked(self, seconds: float = _SECONDS_A_REQUEST) -> None:
        self.used["Lambda requests"] += 1
        self.used["Lambda GB-seconds"] += seconds * _GIGABYTES

    def thought(self, question: str) -> None:
        tokens = len(prompts.SYSTEM + json.dumps(prompts.TOOLS) + question) // _CHARS_A_TOKEN
        self.counted["tokens"] += tokens + _TOKENS_A_REPLY
        self.used["model microdollars"] += prices.cost(
            DEFAULT_MODEL, fresh=tokens, out=_TOKENS_A_REPLY
        )

    def keep_polling(self, poll: Callable[[], object]) -> None:
        """A Show reads the household every two seconds."""
        self._invoked()
        poll()
        if self._cloud.engine.is_running:
            self._cloud.timeline.after(2, lambda: self.keep_polling(poll))


def main() -> int:
    with simulation(main_call()) as house:
        cloud, propose = house.cloud, RuleBrain.propose
        meter, functions, gateway = _Meter(cloud), cloud.engine.functions, cloud.carrier.gateway
        functions.update({name: meter.function(each) for name, each in functions.items()})
        gateway.function = meter.function(gateway.function, is_behind_gateway=True)

        def metered(brain: RuleBrain, view: View) -> Proposal:
            meter.thought(prompts.describe(view))
            return propose(brain, view)

        for _while_ringing in ("translate", "warm"):
            meter.thought("")
        cloud.timeline.after(2, lambda: meter.keep_polling(lambda: house.home))
        with tapped(meter.request), patch.object(RuleBrain, "propose", metered):
            taps = (Answer(tap=label) for label in ("Offer $150", "Book $160"))
            if house.run(lambda _device: next(taps, None)).outcome != "booked":
                raise RuntimeError("the main call did not book")
        history, call = history_of(cloud.environment[Setting.CALL_MACHINE]), house.calls[0]
        seconds = costs.length(call, cloud.timeline.now()).total_seconds()
    meter.used["transitions"] = sum(event["type"].endswith("StateEntered") for event in history)
    cents = {name: used * _DOLLARS_EACH[name] * 100 for name, used in meter.used.items()}
    for name, used in meter.used.items():
        print(f"{name:22}{used:8,.0f}{cents[name]:8.3f} cents")
    print(f"AWS and the model: {sum(cents.values()):.2f} cents (target {_MOST_CENTS})")
    print(f"Carrier: {costs.CARRIER_DOLLARS_A_MINUTE:.3f} dollars a minute, for {seconds:.0f} s")
    turns, tasks = call.counts.lines, len(cloud.engine.tasks)
    print(f"{call.counts.steps} steps, {meter.counted['tokens']:,} tokens, {turns} turns. Each:")
    print(f"{tasks / turns:.1f} Lambda tasks, {len(history) / turns:.0f} history events,", end=" ")
    print(f"{meter.counted['table round trips'] / turns:.0f} table round trips, with the screen's")
    return int(sum(cents.values()) > _MOST_CENTS)


if __name__ == "__main__":
    sys.exit(main())
