"""One request to the skill: who is asking, what the session remembers, and how to reply."""

import re
from datetime import datetime
from typing import Any
from xml.sax.saxutils import escape

from ask_sdk_core.handler_input import HandlerInput
from ask_sdk_model import Response

from ambient.call.record import Call
from ambient.frozen import Frozen
from ambient.handlers.skill import screen
from ambient.owner import telling
from ambient.owner.desk import Desk
from ambient.owner.request import Request
from ambient.services.households import household_id


class Memory(Frozen):
    """The session's attributes."""

    request: Request | None = None
    """A request that still has a gap."""
    question: tuple[str, int] | None = None
    """The call and question that this device last put to the owner. A bare yes means only that."""


class Visit:
    def __init__(self, handler_input: HandlerInput, desk: Desk) -> None:
        envelope: Any = handler_input.request_envelope
        system = envelope.context.system
        interfaces = system.device and system.device.supported_interfaces
        self.desk, self.request, self.builder = (
            desk,
            envelope.request,
            handler_input.response_builder,
        )
        self.household = household_id(system.user.user_id)
        self.has_screen = bool(interfaces and interfaces.alexa_presentation_apl)
        self.now: datetime = desk.clock()
        self._attributes = handler_input.attributes_manager if envelope.session else None
        self.memory = Memory.model_validate(
            (envelope.session and envelope.session.attributes) or {}
        )

    def slot(self, name: str) -> str:
        slot = (self.request.intent.slots or {}).get(name)
        return (slot and slot.value) or ""

    def remember(self, **changes: Any) -> None:
        self.memory = self.memory.but(**changes)
        if self._attributes:
            self._attributes.session_attributes = self.memory.model_dump(mode="json")

    def silence(self) -> Response:
        return self.builder.response

    def tell(self, words: str) -> Response:
        return self.builder.speak(_ssml(words)).set_should_end_session(True).response

    def ask(self, words: str, again: str) -> Response:
        return self.builder.speak(_ssml(words)).ask(_ssml(again)).response

    def show(self, call: Call, words: str) -> Response:
        """Says `words` over the call's screen, and puts any open question to the owner."""
        asked = call.question
        self.remember(request=None, question=(call.id, asked.number) if asked else None)
        if self.has_screen:
            self.builder.add_directive(screen.render(call, self.now))
        if asked:
            choices = "Say book it, offer an amount, or decline."
            question = telling.question(call, asked, self.now)
            return self.ask(f"{words} {question} {choices}".strip(), choices)
        if not self.has_screen:
            return self.tell(words)
        # With the flag left out, a screen stays up and the microphone stays closed.
        return (self.builder.speak(_ssml(words)) if words else self.builder).response

    def show_status(self, call: Call | None, words: str = "") -> Response:
        if call is None:
            return self.tell(f"{words} I haven't made a call for you yet.".strip())
        status = "" if call.question else telling.status(call, self.now)
        return self.show(call, f"{words} {status}".strip())


def _ssml(words: str) -> str:
    return escape(re.sub(r"[\x00-\x1f\x7f]", " ", words))
