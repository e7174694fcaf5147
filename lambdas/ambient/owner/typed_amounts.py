"""An amount as a program or a form gives it: a number, which a person may have typed as "$150"."""

from decimal import Decimal
from typing import Any

from pydantic import ValidatorFunctionWrapHandler, WrapValidator

from ambient.speech.values import CURRENCIES_OF_A_SIGN, Money

_SIGNS = "".join(CURRENCIES_OF_A_SIGN)


class AmountError(ValueError):
    """Its message is one sentence for the owner."""


class _Signed(Decimal):
    """An argument is read before its household is known, so the sign is kept until then."""

    signs: set[str]


def _read(typed: object, validate: ValidatorFunctionWrapHandler) -> Any:
    if not isinstance(typed, str):
        return typed if isinstance(typed, _Signed) else validate(typed)
    amount = validate(typed.strip(f"{_SIGNS} "))
    if isinstance(amount, Decimal):
        amount = _Signed(amount)
        amount.signs = set(typed) & set(_SIGNS)
    return amount


MAY_HAVE_A_SIGN = WrapValidator(_read)


def money(amount: Decimal, currency: str) -> Money:
    if not amount.is_finite() or not 0 <= amount < 10**7 or amount != round(amount, 2):
        raise AmountError(
            "An amount is at least 0 and below ten million, with two decimals at most."
        )
    for sign in amount.signs if isinstance(amount, _Signed) else ():
        if currency not in CURRENCIES_OF_A_SIGN[sign]:
            raise AmountError(f"Give the amount in {currency}, and not in {sign}.")
    return Money(cents=int(amount * 100), currency=currency)
