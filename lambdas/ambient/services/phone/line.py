"""Dials, speaks and hangs up."""

import json
import re
from typing import TYPE_CHECKING, Self

import boto3
from requests import ConnectTimeout, RequestException
from twilio.base.exceptions import TwilioRestException
from twilio.http.http_client import TwilioHttpClient
from twilio.rest import Client
from twilio.twiml.voice_response import VoiceResponse

from ambient.call.effects import Dial, HangUp, Speak, SwitchLanguage
from ambient.services import aws
from ambient.services.phone.account import Account
from ambient.services.settings import Environment, Setting
from ambient.speech.languages import languages, tag

if TYPE_CHECKING:
    from mypy_boto3_apigatewaymanagementapi import ApiGatewayManagementApiClient

# The SDK has no timeout of its own.
_TIMEOUT_SECONDS = 6
# Twilio's codes for a call that is already over, or unknown.
_ALREADY_OVER = frozenset({21220, 20404})
# Flux gives partial transcripts, and its frames are the known ones. It may know only English.
_RECOGNISERS = {"en": {"transcription_provider": "Deepgram", "speech_model": "flux"}}


class DialRefusedError(Exception):
    """No call was placed."""


class DialUncertainError(Exception):
    """A call may have been placed. If so, its callbacks will say."""


class LineGoneError(Exception):
    pass


def twilio_client(account: Account, environment: Environment) -> Client:
    http = TwilioHttpClient(timeout=_TIMEOUT_SECONDS)
    twilio = Client(account.sid, account.auth_token, http_client=http)
    twilio.api.base_url = Setting.TWILIO_URL.read(environment, twilio.api.base_url)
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

    def dial(self, call_id: str, dial: Dial) -> str:
        """Twilio has no idempotency key, so this request is made once and never again."""
        try:
            call = self._twilio.calls.create(
                to=dial.phone,
                from_=self._account.number,
                twiml=self._twiml(call_id, dial.language),
                timeout=dial.ring_seconds,
                time_limit=dial.limit_seconds,
                status_callback=self._account.webhook("status", call_id),
                status_callback_event=["ringing", "answered", "completed"],
            )
        except TwilioRestException as error:
            failure = DialRefusedError if error.status < 500 else DialUncertainError
            raise failure(f"Twilio error {error.code or error.status}") from error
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

    def _twiml(self, call_id: str, language: str) -> str:
        response = VoiceResponse()
        relay = response.connect(
            action=self._account.webhook("action", call_id)
        ).conversation_relay(
            url=self._account.socket(call_id),
            language=tag(language),
            interruptible="speech",
            partial_prompts=True,
            events="speaker-events tokens-played",
            # Otherwise an "okay" said during a read-back is delivered after it, like an answer.
            report_input_during_agent_speech="any",
            ignoreBackchannel=False,
        )
        for each in languages():
            relay.language(code=tag(each), **_RECOGNISERS.get(each, {}))
        return str(response)

    def _send(self, connection: str, **frame: object) -> None:
        try:
            self._sockets.post_to_connection(
                ConnectionId=connection, Data=json.dumps(frame).encode()
            )
        except self._sockets.exceptions.GoneException as error:
            raise LineGoneError from error


def _as_text(words: str) -> str:
    """The relay passes SSML in a token on to the voice, so nothing may look like a tag."""
    return re.sub(r"&(?=#?\w+;)", "& ", re.sub(r"[<>\x00-\x1f]", " ", words))
