"""Asks Twilio and Anthropic about the operator's accounts."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from requests import RequestException
from twilio.base.exceptions import TwilioException

from ambient.services.phone.account import Account
from ambient.services.phone.line import twilio_client
from ambient.services.settings import Setting
from ambient_cli.deploying.findings import DeployError


@dataclass(frozen=True)
class Number:
    sid: str
    has_voice: bool
    has_texts: bool
    calls_go_to: str
    texts_go_to: str
    """An address, or the id of the application or trunk that takes its place."""
    is_on_a_trunk: bool
    is_posted: bool


class Twilio:
    def __init__(self, secret: Mapping[str, str]) -> None:
        self.phone, self._sid = secret["number"], secret["account_sid"]
        account = Account(self._sid, secret["auth_token"], self.phone, "", "")
        self._client = twilio_client(account, os.environ)

    def standing(self) -> tuple[str, str]:
        """The account's type, Trial or Full, and its status."""
        with _asking():
            account = self._client.api.v2010.accounts(self._sid).fetch()
        return str(account.type), str(account.status)

    def number(self) -> Number:
        with _asking():
            found = self._client.incoming_phone_numbers.list(phone_number=self.phone)
        # The filter also matches part of a number.
        own: Any = next((each for each in found if each.phone_number == self.phone), None)
        if own is None:
            raise DeployError(f"{self.phone} is not one of this Twilio account's numbers")
        return Number(
            sid=own.sid,
            has_voice=bool(own.capabilities.get("voice")),
            has_texts=bool(own.capabilities.get("sms")),
            calls_go_to=own.trunk_sid or own.voice_application_sid or own.voice_url or "",
            texts_go_to=own.sms_application_sid or own.sms_url or "",
            is_on_a_trunk=bool(own.trunk_sid),
            is_posted=own.voice_method == own.sms_method == "POST",
        )

    def point(self, number: Number, calls: str, texts: str) -> None:
        with _asking():
            self._client.incoming_phone_numbers(number.sid).update(
                voice_url=calls,
                voice_method="POST",
                voice_application_sid="",
                sms_url=texts,
                sms_method="POST",
                sms_application_sid="",
            )


def fault_in_model(key: str, model: str | None) -> str | None:
    # Importing the SDK takes over a second, which a deployment without a key need not pay.
    import anthropic

    from ambient.services.brains.model import DEFAULT_MODEL
    from ambient.services.brains.probe import fault_in

    url = os.environ.get(Setting.ANTHROPIC_URL.value)
    client = anthropic.Anthropic(api_key=key, base_url=url, max_retries=0)
    return fault_in(client, model or DEFAULT_MODEL)


@contextmanager
def _asking() -> Iterator[None]:
    """The SDK's own messages run to many lines, and quote the account's id."""
    try:
        yield
    except RequestException:
        raise DeployError("Twilio could not be reached") from None
    except TwilioException as error:
        if getattr(error, "status", None) in (401, 403):
            raise DeployError("Twilio refused the account_sid and auth_token") from None
        code = getattr(error, "code", None) or getattr(error, "status", "of an unknown kind")
        raise DeployError(f"Twilio answered with error {code}") from None
