"""Dials, speaks and hangs up."""

import json
import re
from typing import TYPE_CHECKING, Self

import boto3
from requests import ConnectTimeout, RequestException
from twilio.base.exceptions import TwilioRestException
from twilio.http.http_client import TwilioHttpClient
from twilio.rest import Client

from ambient.call.effects import Dial, HandOver, HangUp, SendTones, Speak, SwitchLanguage
from ambient.services import aws
from ambient.services.phone import twiml
from ambient.services.phone.account import Account
from ambient.services.phone.frames import cause_of_refusal
from ambient.services.settings import Environment, Setting
from ambient.speech.languages import tag

if TYPE_CHECKING:
    from mypy_boto3_apigatewaymanagementapi import ApiGatewayManagementApiClient

# The SDK has no timeout of its own.
_TIMEOUT_SECONDS = 6
# Twilio's codes for a call that is already over, or unknown.
_ALREADY_OVER = frozenset({21220, 20404})
# Any other kind that Lookup names may be charged for a call, or is not known.
_FIXED_LINES = frozenset({"landline", "fixedVoip", "nonFixedVoip", "tollFree", "uan"})


class DialRefusedError(Exception):
    """No call was placed."""

    def __init__(self, why: str, code: str = "") -> None:
        super().__init__(why)
        self.cause = cause_of_refusal(code)


class DialUncertainError(Exception):
    """A call may have been placed. If so, its callbacks will say."""


class SocketGoneError(Exception):
    def __init__(self, connection: str) -> None:
        self.connection = connection


def twilio_client(account: Account, environment: Environment) -> Client:
    http = TwilioHttpClient(timeout=_TIMEOUT_SECONDS)
    twilio = Client(account.sid, account.auth_token, http_client=http)
    twilio.api.base_url = Setting.TWILIO_URL.read(environment, twilio.api.base_url)
    twilio.lookups.base_url = Setting.TWILIO_URL.read(environment, twilio.lookups.base_url)
    return twilio


class PhoneLine:
    def __init__(
        self, account: Account, twilio: Client, sockets: "ApiGatewayManagementApiClient"
    ) -> None:
        self._account, self._twilio, self._sockets = account, twilio, sockets

    @classmethod
    def named_in(cls, environment: Environment) -> Self:
        account = Account.named_in(environment)
        url = Setting.CONNECTIONS_URL.read(environment)
        sockets = boto3.client("apigatewaymanagementapi", endpoint_url=url, config=aws.QUICK)
        return cls(account, twilio_client(account, environment), sockets)

    def is_mobile(self, phone: str) -> bool | None:
        """None if Twilio Lookup cannot tell."""
        try:
            found = self._twilio.lookups.v2.phone_numbers(phone).fetch("line_type_intelligence")
        except (TwilioRestException, RequestException):
            return None
        kind = (found.line_type_intelligence or {}).get("type")
        return None if kind in (None, "unknown") else kind not in _FIXED_LINES

    def dial(self, call_id: str, dial: Dial) -> str:
        """Twilio has no idempotency key, so this request is made once and never again."""
        try:
            call = self._twilio.calls.create(
                to=dial.phone,
                from_=self._account.number,
                twiml=twiml.relay(self._account, call_id, dial.language, records=dial.records),
                timeout=dial.ring_seconds,
                time_limit=dial.limit_seconds,
                status_callback=self._account.webhook("status", call_id),
                status_callback_event=["ringing", "answered", "completed"],
            )
        except TwilioRestException as error:
            why = f"Twilio error {error.code or error.status}"
            if error.status < 500:
                raise DialRefusedError(why, str(error.code)) from error
            raise DialUncertainError(why) from error
        except ConnectTimeout as error:
            raise DialRefusedError("Twilio could not be reached") from error
        except RequestException as error:
            raise DialUncertainError(type(error).__name__) from error
        return str(call.sid)

    def speak(self, speak: Speak) -> None:
        for words, interruptible in ((speak.firm, False), (speak.rest, True)):
            if words:
                self._send(
                    speak.connection,
                    type="text",
                    token=_as_text(words),
                    last=True,
                    lang=tag(speak.language),
                    interruptible=interruptible,
                    preemptible=False,
                )

    def switch_language(self, switch: SwitchLanguage) -> None:
        code = tag(switch.language)
        self._send(switch.connection, type="language", ttsLanguage=code, transcriptionLanguage=code)

    def send_tones(self, tones: SendTones) -> None:
        self._send(tones.connection, type="sendDigits", digits=tones.digits)

    def hand_over(self, hand_over: HandOver) -> None:
        """If a recording cannot be paused, this fails, and the owner is not bridged in."""
        if hand_over.recorded_call:
            self.set_recording(hand_over.recorded_call, is_on=False)
        self._send(hand_over.connection, type="end", handoffData=twiml.JOIN)

    def set_recording(self, sid: str, *, is_on: bool) -> None:
        """A pause is filled with silence, so that what follows keeps its offset."""
        recording = self._twilio.calls(sid).recordings("Twilio.CURRENT")
        recording.update(status="in-progress" if is_on else "paused", pause_behavior="silence")

    def is_open(self, connection: str) -> bool:
        try:
            self._sockets.get_connection(ConnectionId=connection)
        except self._sockets.exceptions.GoneException:
            return False
        return True

    def hang_up(self, hang_up: HangUp) -> None:
        """If Twilio's API fails, ending the relay leads to the action's `<Hangup>`."""
        try:
            if hang_up.sid:
                self._twilio.calls(hang_up.sid).update(status="completed")
        except (TwilioRestException, RequestException) as error:
            if isinstance(error, TwilioRestException) and error.code in _ALREADY_OVER:
                return
            if hang_up.connection is None:
                raise
            self._send(hang_up.connection, type="end")

    def _send(self, connection: str, **frame: object) -> None:
        try:
            self._sockets.post_to_connection(
                ConnectionId=connection, Data=json.dumps(frame).encode()
            )
        except self._sockets.exceptions.GoneException as error:
            raise SocketGoneError(connection) from error


def _as_text(words: str) -> str:
    """The relay passes SSML in a token on to the voice, so nothing may look like a tag."""
    return re.sub(r"&(?=#?\w+;)", "& ", re.sub(r"[<>\x00-\x1f]", " ", words))
