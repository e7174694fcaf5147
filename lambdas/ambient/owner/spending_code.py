"""The optional code that keeps children and guests from spending. It is no defence against more."""

import hashlib
import hmac
import secrets
from datetime import timedelta

from ambient.owner.desk import Desk
from ambient.owner.home import Home
from ambient.owner.refusal import Refusal, RefusedError
from ambient.services.activity import Activity

DIGITS = 4
_MOST_TRIES = 5
_LOCKED_FOR = timedelta(minutes=15)
_ROUNDS = 50_000


def hashed(code: str, salt: str | None = None) -> str:
    salt = salt or secrets.token_hex(8)
    return f"{salt}:{hashlib.pbkdf2_hmac('sha256', code.encode(), salt.encode(), _ROUNDS).hex()}"


def check(desk: Desk, home: Home, stored: str, code: str) -> bool:
    """Five wrong codes in a row lock it for a quarter of an hour."""
    if home.activity.locked_until and home.now < home.activity.locked_until:
        raise RefusedError(Refusal.LOCKED)
    is_right = hmac.compare_digest(hashed(code, stored.partition(":")[0]), stored)

    def count(activity: Activity) -> Activity:
        wrong = 0 if is_right else activity.wrong_codes + 1
        if wrong < _MOST_TRIES:
            return activity.but(wrong_codes=wrong)
        return activity.but(wrong_codes=0, locked_until=home.now + _LOCKED_FOR)

    if not is_right or home.activity.wrong_codes:
        desk.households.note(home.id, count)
    return is_right
