"""The arguments that several tools take."""

from decimal import Decimal
from typing import Annotated

from pydantic import BeforeValidator, Field

from ambient.handlers.mcp.door import LONGEST_WAIT_SECONDS
from ambient.owner.wish import Wish, money
from ambient.speech.values import Money


def _without_a_sign(amount: object) -> object:
    """A person types "$150", at a prompt, in a form or on the card."""
    return amount.strip("$€£ ") if isinstance(amount, str) else amount


def with_a_plain_limit(request: object) -> object:
    if isinstance(request, dict) and "limit" in request:
        return request | {"limit": _without_a_sign(request["limit"])}
    return request


Amount = Annotated[
    Decimal | None,
    Field(description="In the household's currency."),
    BeforeValidator(_without_a_sign),
]
Request = Annotated[Wish, BeforeValidator(with_a_plain_limit)]
Seconds = Annotated[float, Field(ge=0, le=LONGEST_WAIT_SECONDS)]


def amount_of(amount: Decimal | None, currency: str) -> Money | None:
    return None if amount is None else money(amount, currency)
