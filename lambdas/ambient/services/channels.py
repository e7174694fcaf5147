"""The four ways to reach an owner whose skill is closed. Each is tried in a thread of its own."""

import hashlib
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial
from typing import Any

import boto3
import requests

from ambient.services import aws
from ambient.services.activity import AlexaUser, Channel
from ambient.services.household import Alerts, VoiceMonkey
from ambient.services.logs import logger
from ambient.services.phone.account import Account
from ambient.services.phone.line import twilio_client
from ambient.services.register import Register
from ambient.services.settings import Environment, Setting
from ambient.services.table import Table

_TIMEOUT_SECONDS = 5
_LONGEST_TEXT = 1600
_NOTIFICATION_LIFE = timedelta(hours=1)
# A skill that has not been certified may only use its development stage.
_PROACTIVE_EVENTS = "/v1/proactiveEvents/stages/development"


class OptedOutError(Exception):
    pass


@dataclass(frozen=True)
class Message:
    id: str
    subject: str
    written: str
    spoken: str
    is_urgent: bool
    at: datetime


class Channels:
    def __init__(self, environment: Environment) -> None:
        self._environment, self._register = environment, Register(Table.named_in(environment))
        # boto3's default session is not safe for making clients in several threads at once.
        self._secrets = boto3.client("secretsmanager", config=aws.QUICK)
        self._email = boto3.client("ses", config=aws.QUICK)

    def send(
        self, message: Message, alerts: Alerts, alexa: AlexaUser | None
    ) -> dict[Channel, bool]:
        """Whether each of the household's channels took the message."""
        senders: dict[Channel, Callable[[Message], None] | None] = {
            Channel.NOTIFICATION: partial(self._notify, alexa) if alexa else None,
            Channel.VOICE_MONKEY: partial(self._announce, alerts.voice_monkey)
            if alerts.voice_monkey
            else None,
            Channel.TEXT: partial(self._text, alerts.text) if alerts.text else None,
            Channel.EMAIL: partial(self._mail, alerts.email) if alerts.email else None,
        }
        with ThreadPoolExecutor(len(senders)) as pool:
            sent = {
                channel: pool.submit(send, message) for channel, send in senders.items() if send
            }
        errors = {channel: future.exception() for channel, future in sent.items()}
        for channel, error in errors.items():
            if error:
                logger.warning("An alert failed", channel=channel, error=type(error).__name__)
        return {channel: error is None for channel, error in errors.items()}

    def _notify(self, user: AlexaUser, message: Message) -> None:
        """A notification has a fixed schema, so Alexa says only that there is a message."""
        secret = self._secret(Setting.ALERTS_SECRET)
        login = Setting.AMAZON_LOGIN_URL.read(self._environment, "https://api.amazon.com")
        form = {
            "grant_type": "client_credentials",
            "client_id": secret["alexa_client_id"],
            "client_secret": secret["alexa_client_secret"],
            "scope": "alexa::proactive_events",
        }
        token = _post(f"{login}/auth/o2/token", data=form).json()["access_token"]
        group = {"creator": {"name": "Ambient"}, "count": 1}
        payload = {
            "state": {"status": "UNREAD", "freshness": "NEW"},
            "messageGroup": group | ({"urgency": "URGENT"} if message.is_urgent else {}),
        }
        event = {
            "timestamp": f"{message.at:%Y-%m-%dT%H:%M:%SZ}",
            "referenceId": hashlib.sha256(message.id.encode()).hexdigest(),
            "expiryTime": f"{message.at + _NOTIFICATION_LIFE:%Y-%m-%dT%H:%M:%SZ}",
            "event": {"name": "AMAZON.MessageAlert.Activated", "payload": payload},
            "localizedAttributes": [],
            "relevantAudience": {"type": "Unicast", "payload": {"user": user.user_id}},
        }
        headers = {"Authorization": f"Bearer {token}"}
        _post(user.api_endpoint + _PROACTIVE_EVENTS, json=event, headers=headers)

    def _announce(self, monkey: VoiceMonkey, message: Message) -> None:
        url = Setting.VOICE_MONKEY_URL.read(self._environment, "https://api-v3.voicemonkey.io")
        # It would take these for its variables, and for SSML.
        speech = message.spoken.translate(str.maketrans("{}<>", "    ")).replace("&", " and ")
        _post(
            f"{url}/announce",
            json={"token": monkey.token, "device": monkey.device, "speech": speech},
        )

    def _text(self, number: str, message: Message) -> None:
        if self._register.has_opted_out(number):
            raise OptedOutError
        account = Account.of(self._secret(Setting.TWILIO_SECRET), self._environment)
        twilio = twilio_client(account, self._environment)
        twilio.messages.create(
            to=number, from_=account.number, body=_shortened(f"Ambient: {message.written}")
        )

    def _mail(self, address: str, message: Message) -> None:
        self._email.send_email(
            Source=self._secret(Setting.ALERTS_SECRET)["email_from"],
            Destination={"ToAddresses": [address]},
            Message={
                "Subject": {"Data": " ".join(message.subject.split()), "Charset": "UTF-8"},
                "Body": {"Text": {"Data": message.written, "Charset": "UTF-8"}},
            },
        )

    def _secret(self, setting: Setting) -> dict[str, str]:
        return aws.read_secret(setting.read(self._environment), self._secrets)


def _post(url: str, **request: Any) -> requests.Response:
    reply = requests.post(url, timeout=_TIMEOUT_SECONDS, **request)
    reply.raise_for_status()
    return reply


def _shortened(text: str) -> str:
    """Twilio refuses a longer text. Its link is at the end."""
    half = _LONGEST_TEXT // 2 - 3
    return text if len(text) <= _LONGEST_TEXT else f"{text[:half]} ... {text[-half:]}"
