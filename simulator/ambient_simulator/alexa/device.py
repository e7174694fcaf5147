"""An Echo Show, or without a screen an Echo Dot."""

import re
import uuid
from dataclasses import dataclass, field
from typing import Any
from xml.etree import ElementTree

from ambient.handlers.entry import Json
from ambient_simulator.alexa.language import InteractionModel, as_heard
from ambient_simulator.alexa.screen import Button, Screen
from ambient_simulator.amazon_apis import ACCESS_TOKEN
from ambient_simulator.cloud.local import SKILL_ID, LocalCloud


class NoSuchButtonError(LookupError):
    pass


class InvalidResponseError(Exception):
    """Alexa would say "There was a problem with the requested skill's response"."""


@dataclass
class _Session:
    id: str = field(default_factory=lambda: f"amzn1.echo-api.session.{uuid.uuid4()}")
    is_new: bool = True
    attributes: Json = field(default_factory=dict)
    elicited: tuple[str, str] | None = None


class EchoDevice:
    def __init__(self, cloud: LocalCloud, user_id: str, *, has_screen: bool = True) -> None:
        self.screen: Screen | None = None
        self.is_listening = False
        self.played: list[str] = []
        """The address of each sound that it was told to play."""
        self.response: Json = {}
        self.exchange: tuple[Json, Json] = ({}, {})
        """The last request and reply, whole."""
        self._cloud, self._has_screen = cloud, has_screen
        self.identity = {"application": {"applicationId": SKILL_ID}, "user": {"userId": user_id}}
        self._model = InteractionModel()
        self._session: _Session | None = None

    @property
    def buttons(self) -> list[Button]:
        return self.screen.buttons if self.screen else []

    def say(self, typed: str) -> str:
        """Returns Alexa's reply. Outside a session the sentence must name the skill."""
        heard, name = as_heard(typed).removeprefix("alexa "), self._model.invocation
        if re.fullmatch(f"(?:open|launch|start) {name}", heard):
            self._session = _Session()
            return self.send({"type": "LaunchRequest"})
        if one_shot := re.fullmatch(f"(?:ask|tell) {name} (?:to )?(.+)", heard):
            self._session, heard = _Session(), one_shot[1]
        elif self._session is None:
            self.response = {}
            return "Sorry, I don't know that."
        intent = self._model.match(heard, self._session.elicited)
        slots = {n: {"name": n} | ({"value": v} if v else {}) for n, v in intent.slots.items()}
        request: Json = {"type": "IntentRequest", "intent": {"name": intent.name, "slots": slots}}
        if intent.name in self._model.dialogs:
            request["dialogState"] = "IN_PROGRESS" if self._session.elicited else "STARTED"
        return self.send(request)

    def find_all(self, label: str) -> list[Button]:
        """The buttons with this label, or else those whose first word it is."""
        wanted = label.casefold()
        exact = [each for each in self.buttons if each.label.casefold() == wanted]
        return exact or [
            each for each in self.buttons if each.label.casefold().split()[0] == wanted
        ]

    def find(self, label: str) -> Button:
        found = self.find_all(label)
        if not found:
            labels = ", ".join(each.label for each in self.buttons) or "none"
            raise NoSuchButtonError(f"there is no button {label!r}. The screen has: {labels}")
        return found[0]

    def tap(self, button: Button | str, typed: str = "") -> str:
        """`typed` is what the screen's text box holds."""
        has_entry = self.screen is not None and self.screen.has_entry
        arguments = (self.find(button) if isinstance(button, str) else button).arguments
        return self.event(arguments, {"entry": typed} if has_entry else {})

    def poll(self) -> str:
        """One tick of the document on screen."""
        return self.event(self.screen.poll[1], {}) if self.screen and self.screen.poll else ""

    def event(self, arguments: list[Any], components: Json) -> str:
        token = self.screen.token if self.screen else ""
        event = {"token": token, "arguments": arguments, "components": components}
        return self.send({"type": "Alexa.Presentation.APL.UserEvent", **event})

    def send(self, request: Json) -> str:
        session = self._session = self._session or _Session()
        interfaces = {"Alexa.Presentation.APL": {"runtime": {"maxVersion": "1.4"}}}
        device = {
            "deviceId": "local",
            "supportedInterfaces": interfaces if self._has_screen else {},
        }
        stamp = {"requestId": f"amzn1.echo-api.request.{uuid.uuid4()}", "locale": "en-US"}
        api = {"apiEndpoint": self._cloud.amazon.url, "apiAccessToken": ACCESS_TOKEN}
        state = {"new": session.is_new, "sessionId": session.id, "attributes": session.attributes}
        envelope = {
            "version": "1.0",
            "session": state | self.identity,
            "context": {"System": {**self.identity, "device": device, **api}},
            "request": stamp
            | {"timestamp": f"{self._cloud.timeline.now():%Y-%m-%dT%H:%M:%SZ}"}
            | request,
        }
        reply = self._cloud.skill(envelope, None)
        self.exchange = (envelope, reply)
        session.is_new, session.attributes = False, reply.get("sessionAttributes") or {}
        self.response = reply["response"]
        self._obey(self.response, session, request)
        return _spoken(self.response.get("outputSpeech"))

    def _obey(self, response: Json, session: _Session, request: Json) -> None:
        # A poll that says nothing leaves Alexa listening as she was.
        is_silent = not {"outputSpeech", "shouldEndSession"} & response.keys()
        session.elicited = session.elicited if is_silent else None
        for directive in response.get("directives", ()):
            kind = directive["type"].removeprefix("Alexa.Presentation.APL.")
            if kind == "Dialog.ElicitSlot" and request["type"] == "IntentRequest":
                session.elicited = (directive["updatedIntent"]["name"], directive["slotToElicit"])
            elif kind == "RenderDocument" and self._has_screen:
                self.screen = Screen.of(directive)
            elif kind == "Alexa.Presentation.APLA.RenderDocument":
                self.played.append(directive["document"]["mainTemplate"]["item"]["source"])
            elif kind == "ExecuteCommands" and self.screen:
                self.screen.execute(directive)
            else:
                raise InvalidResponseError(f"{kind} is not allowed here")
        _spoken(response.get("reprompt", {}).get("outputSpeech"))
        ends = response.get("shouldEndSession")
        self.is_listening = ends is False
        if ends or (ends is None and self.screen is None):
            self._session = self.screen = None


def _spoken(speech: Json | None) -> str:
    try:
        return "".join(ElementTree.fromstring(speech["ssml"]).itertext()) if speech else ""
    except ElementTree.ParseError as error:
        raise InvalidResponseError(f"the SSML is not valid: {error}") from None
