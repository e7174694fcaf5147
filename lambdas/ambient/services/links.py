"""Signed, expiring links to one call's page."""

import base64
import hmac
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Self

from ambient.services import aws
from ambient.services.settings import Environment, Setting

# Long enough to read a result in the evening. Whoever holds the link can answer for the owner.
LIFETIME = timedelta(hours=12)
_SIGNATURE_BYTES = 18


@dataclass(frozen=True)
class Links:
    page_url: str
    key: str = field(repr=False)

    @classmethod
    def named_in(cls, environment: Environment) -> Self:
        key = aws.read_secret(Setting.LINK_SECRET.read(environment))["key"]
        return cls(Setting.PAGE_URL.read(environment), key)

    def to(self, household: str, call_id: str, now: datetime) -> str:
        claim = f"{household}.{call_id}.{int((now + LIFETIME).timestamp())}"
        return f"{self.page_url}/call/{claim}.{self._sign(claim)}"

    def read(self, token: str, now: datetime) -> tuple[str, str] | None:
        """The household and the call, unless the token was altered or has expired."""
        claim, _, signature = token.rpartition(".")
        if not token.isascii() or not hmac.compare_digest(signature, self._sign(claim)):
            return None
        household, call_id, expires = claim.split(".")
        return (household, call_id) if now.timestamp() < int(expires) else None

    def _sign(self, claim: str) -> str:
        digest = hmac.digest(self.key.encode(), claim.encode(), "sha256")
        return base64.urlsafe_b64encode(digest[:_SIGNATURE_BYTES]).decode()
