"""Bearer tokens for a household. Only their hashes are stored."""

import hashlib
import secrets
from datetime import datetime
from enum import StrEnum, auto

from pydantic import AwareDatetime

from ambient.frozen import Frozen
from ambient.services.table import Table, household_partition

_PREFIX = "ambient"
_ID_CHARS = 12
_LONGEST = 200


class Right(StrEnum):
    CALLS = auto()  # draft, rehearse, follow, steer and end them
    APPROVE = auto()  # agree to money: a draft's limit, a price, an offer
    MANAGE = auto()  # change contacts, facts and settings, and delete calls


class Access(Frozen):
    household: str
    id: str
    rights: frozenset[Right]


class Token(Access):
    label: str
    digest: str
    made_at: AwareDatetime


class Tokens:
    def __init__(self, table: Table) -> None:
        self._table = table

    def make(self, household: str, label: str, rights: frozenset[Right], now: datetime) -> str:
        """It has 256 random bits, so a plain hash is enough to keep it by."""
        text = f"{_PREFIX}.{household}.{secrets.token_urlsafe(32)}"
        digest = _digest(text)
        token = Token(
            household=household,
            id=digest[:_ID_CHARS],
            rights=rights,
            label=label,
            digest=digest,
            made_at=now,
        )
        self._table.put(*_key(household, token.id), token)
        return text

    def access(self, text: str) -> Access | None:
        household, digest = text.removeprefix(f"{_PREFIX}.").rpartition(".")[0], _digest(text)
        if not text.startswith(f"{_PREFIX}.") or not text.isascii() or len(text) > _LONGEST:
            return None
        token = self._table.get(*_key(household, digest[:_ID_CHARS]), Token)
        return token if token and secrets.compare_digest(token.digest, digest) else None

    def of(self, household: str) -> list[Token]:
        return list(self._table.each(household_partition(household), "TOKEN#", Token))

    def revoke(self, household: str, token_id: str) -> bool:
        """False if there is no such token."""
        is_known = any(each.id == token_id for each in self.of(household))
        self._table.delete(*_key(household, token_id))
        return is_known


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()


def _key(household: str, token_id: str) -> tuple[str, str]:
    return household_partition(household), f"TOKEN#{token_id}"
