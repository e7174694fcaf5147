"""A household's budget for the model, for one day. Amounts are in millionths of a dollar."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, Self

from ambient.call.brief import Brief
from ambient.call.proposal import Brain
from ambient.services.table import EXPIRY, FORMAT, Table, household_partition, key, number

_PER_CENT = 10_000
_KEPT_FOR = timedelta(days=40)

Brains = Callable[["Purse"], Brain]
"""Gives the brain that spends from one household's purse."""


@dataclass(frozen=True)
class Purse:
    table: Table
    household: str
    budget: int
    now: datetime
    """In the household's zone."""

    @classmethod
    def of(cls, table: Table, household: str, brief: Brief, now: datetime) -> Self:
        return cls(table, household, brief.model_cents * _PER_CENT, brief.local(now))

    def reserve(self, amount: int) -> bool:
        """Takes the most that a request could cost, unless that would go past the budget."""
        if amount > self.budget:
            return False
        try:
            self._add(
                amount,
                {":room": number(self.budget - amount)},
                ConditionExpression="attribute_not_exists(spent) OR spent <= :room",
            )
        except self.table.client.exceptions.ConditionalCheckFailedException:
            return False
        return True

    def refund(self, amount: int) -> None:
        self._add(-amount, {})

    def _add(self, amount: int, values: dict[str, Any], **condition: Any) -> None:
        expires = number(int((self.now + _KEPT_FOR).timestamp()))
        self.table.client.update_item(
            TableName=self.table.name,
            Key=key(household_partition(self.household), f"MODEL#{self.now.date()}"),
            UpdateExpression=f"ADD spent :amount SET {EXPIRY} = :expires, #format = :format",
            ExpressionAttributeNames={"#format": "format"},
            ExpressionAttributeValues=values
            | {":amount": number(amount), ":expires": expires, ":format": number(FORMAT)},
            **condition,
        )
