"""The Twilio account, the addresses that it calls back, and how its requests are trusted."""

import hashlib
import hmac
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Self

from twilio.request_validator import RequestValidator

from ambient.services import aws
from ambient.services.settings import Environment, Setting, SettingError

_FIELDS = ("account_sid", "auth_token", "number")


@dataclass(frozen=True)
class Account:
    sid: str
    auth_token: str = field(repr=False)
    number: str
    webhook_url: str
    socket_url: str

    @classmethod
    def named_in(cls, environment: Environment) -> Self:
        return cls.of(aws.read_secret(Setting.TWILIO_SECRET.read(environment)), environment)

    @classmethod
    def of(cls, secret: Mapping[str, str], environment: Environment) -> Self:
        if absent := [name for name in _FIELDS if not secret.get(name)]:
            raise SettingError(f"the Twilio secret has no {', '.join(absent)}")
        return cls(
            sid=secret["account_sid"],
            auth_token=secret["auth_token"],
            number=secret["number"],
            webhook_url=Setting.WEBHOOK_URL.read(environment),
            socket_url=Setting.SOCKET_URL.read(environment),
        )

    def webhook(self, name: str, call_id: str) -> str:
        return f"{self.webhook_url}/{name}/{call_id}"

    def socket(self, call_id: str, session: str = "") -> str:
        """Twilio's signature on a fixed address never changes, so each relay has its own."""
        claim = f"{call_id}~{session}" if session else call_id
        digest = hmac.new(self.auth_token.encode(), f"socket {claim}".encode(), hashlib.sha256)
        return f"{self.socket_url}?token={claim}.{digest.hexdigest()}"

    def relay_for(self, token: str) -> tuple[str, str] | None:
        """The call and the session to which a socket's token belongs."""
        call_id, _, session = token.partition(".")[0].partition("~")
        given, wanted = f"{self.socket_url}?token={token}", self.socket(call_id, session)
        return (call_id, session) if hmac.compare_digest(given.encode(), wanted.encode()) else None

    def has_signed(self, url: str, form: Mapping[str, str], signature: str) -> bool:
        return bool(RequestValidator(self.auth_token).validate(url, form, signature))
