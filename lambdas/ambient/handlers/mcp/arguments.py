"""The arguments that several tools take."""

from decimal import Decimal
from typing import Annotated

from pydantic import Field

from ambient.handlers.mcp.door import LONGEST_WAIT_SECONDS
from ambient.owner.typed_amounts import MAY_HAVE_A_SIGN, money
from ambient.speech.values import Money

Amount = Annotated[
    Decimal | None, Field(description="In the household's currency."), MAY_HAVE_A_SIGN
]
Seconds = Annotated[float, Field(ge=0, le=LONGEST_WAIT_SECONDS)]


def amount_of(amount: Decimal | None, currency: str) -> Money | None:
    return None if amount is None else money(amount, currency)
