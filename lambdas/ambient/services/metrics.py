"""What is counted. Each figure is a line in CloudWatch's embedded format, and costs no request."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Self

from aws_lambda_powertools.metrics import MetricUnit, single_metric

from ambient.call.effects import Settle
from ambient.call.log import Refused, Reported
from ambient.services.brains.purse import Purse
from ambient.services.calls import CallCommit
from ambient.services.settings import Environment, Setting

OUTCOME = "Outcome"
"""The dimension of `Metric.CALLS`."""
_PER_DOLLAR = 1_000_000


class Metric(StrEnum):
    CALLS = "Calls"
    FAILED_AUDITS = "FailedAudits"
    MINUTES = "Minutes"
    MODEL_DOLLARS = "ModelDollars"


@dataclass(frozen=True)
class Metrics:
    namespace: str | None

    @classmethod
    def named_in(cls, environment: Environment) -> Self:
        return cls(environment.get(Setting.METRICS.value))

    def count_step(self, call_id: str, commit: CallCommit) -> None:
        for entry in (link.read() for link in commit.links):
            if isinstance(entry, Refused):
                self.add(Metric.FAILED_AUDITS, 1, call_id)
            elif isinstance(entry, Reported):
                self.add(Metric.CALLS, 1, call_id, outcome=entry.result.outcome.value)
                settled = (each.minutes or 0 for each in commit.effects if isinstance(each, Settle))
                self.add(Metric.MINUTES, sum(settled), call_id)

    def metering(self, purse: Purse) -> Purse:
        return _MeteredPurse(**vars(purse), metrics=self)

    def add(self, metric: Metric, value: float, call_id: str = "", outcome: str = "") -> None:
        if not self.namespace:
            return
        with single_metric(metric.value, MetricUnit.Count, value, namespace=self.namespace) as line:
            if call_id:
                line.add_metadata("call_id", call_id)
            if outcome:
                line.add_dimension(OUTCOME, outcome)


@dataclass(frozen=True)
class _MeteredPurse(Purse):
    """A refund counts as a negative amount, so only the metric's sum has a meaning."""

    metrics: Metrics

    def reserve(self, amount: int) -> bool:
        if is_reserved := super().reserve(amount):
            self.metrics.add(Metric.MODEL_DOLLARS, amount / _PER_DOLLAR)
        return is_reserved

    def refund(self, amount: int) -> None:
        super().refund(amount)
        self.metrics.add(Metric.MODEL_DOLLARS, -amount / _PER_DOLLAR)
