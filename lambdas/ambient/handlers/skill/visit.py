"""One request to the skill: who is asking, what the session remembers, and how to reply."""

import re
from collections.abc import Sequence
from typing import Any
from xml.sax.saxutils import escape

from ask_sdk_core.handler_input import HandlerInput
from ask_sdk_model import Intent, IntentConfirmationStatus, Response, Slot, SlotConfirmationStatus
from ask_sdk_model.dialog import ElicitSlotDirective
from ask_sdk_model.ui import AskForPermissionsConsentCard

from ambient.call.question import Question
from ambient.frozen import Frozen
from ambient.handlers.skill import screen
from ambient.owner import errand_telling, telling
from ambient.owner.cards.household import card_of, home_card, with_other_questions
from ambient.owner.cards.prompts import prompt_card
from ambient.owner.desk import Desk
from ambient.owner.dialogs.dialog import Progress, Prompt, Reply
from ambient.owner.home import Home
from ambient.services.alexa_api import AlexaApi
from ambient.services.households import household_id

REPLY_INTENT, SLOT = "ReplyIntent", "words"
EXAMPLE = "For example, say: call Joe's Plumbing to fix the sink, under 150 dollars."


class Memory(Frozen):
    """The session's attributes."""

    dialog: Progress | None = None
    question: tuple[str, int] | None = None
    """The call and question that this device last put to the owner. A bare yes means only that."""


class Visit:
    def __init__(self, handler_input: HandlerInput, desk: Desk) -> None:
        envelope: Any = handler_input.request_envelope
        self.system, self.request, self.desk = envelope.context.system, envelope.request, desk
        device = self.system.device
        interfaces = device and device.supported_interfaces
        self.household = household_id(self.system.user.user_id)
        self.has_screen = bool(interfaces and interfaces.alexa_presentation_apl)
        self.builder = handler_input.response_builder
        self.memory = Memory.model_validate(
            (envelope.session and envelope.session.attributes) or {}
        )
        self._attributes = handler_input.attributes_manager if envelope.session else None
        token, device_id = self.system.api_access_token or "", (device and device.device_id) or ""
        self._alexa = AlexaApi(self.system.api_endpoint or "", token, device_id)

    @property
    def words(self) -> str:
        slot = (self.request.intent.slots or {}).get(SLOT)
        return (slot and slot.value) or ""

    def look(self, known: Sequence[str | None] = ()) -> Home:
        return self.desk.look(self.household, list(dict.fromkeys(each for each in known if each)))

    def begin(self, name: str, **given: str) -> Response:
        answers = {key: value for key, value in given.items() if value}
        return self._run(Progress(name=name, id=self.request.request_id, answers=answers))

    def reply(self, progress: Progress, words: str | None) -> Response:
        """Gives the dialog the answer to its question. With None, the question is asked again."""
        if words is not None and progress.prompt:
            progress = progress.but(answers={**progress.answers, progress.prompt.key: words})
        return self._run(progress)

    def silence(self) -> Response:
        return self.builder.response

    def tell(self, words: str) -> Response:
        return self.builder.speak(_ssml(words)).set_should_end_session(True).response

    def show(self, home: Home, reply: Reply, *, is_shown: bool = True) -> Response:
        """Says the reply over its screen, and puts its subject's open question to the owner."""
        item = home.subject(reply.call_id)
        asked = item.question if item and item.is_open(home.now) else None
        self._remember(Memory(question=(item.id, asked.number) if item and asked else None))
        if self.has_screen:
            card = with_other_questions(card_of(item, home), home) if item else home_card(home)
            notice = reply.words if is_shown and not reply.is_question and not card.columns else ""
            self.builder.add_directive(screen.render(card, home.ids, notice))
        if reply.permission:
            self.builder.set_card(AskForPermissionsConsentCard([reply.permission]))
        if reply.audio:
            self.builder.add_directive(screen.play(reply.audio))
        if item and asked:
            hint = telling.HINTS[asked.matter] if isinstance(asked, Question) else "Say yes or no."
            return self._ask(f"{reply.words} {errand_telling.status(item, home)} {hint}", hint)
        if reply.is_question:
            return self._ask(reply.words, EXAMPLE)
        if not self.has_screen:
            return self.tell(reply.words or "Okay.")
        # With the flag left out, a screen stays up and the microphone stays closed.
        return (self.builder.speak(_ssml(reply.words)) if reply.words else self.builder).response

    def _run(self, progress: Progress) -> Response:
        # Most requests are a screen's polls, which need none of the dialogs.
        from ambient.owner.dialogs.running import READ_ONLY, run

        home = self.look([progress.answers.get("call")])
        outcome = run(progress, self.desk, home, self._alexa)
        if isinstance(outcome, Progress) and outcome.prompt:
            return self._prompt(outcome, outcome.prompt)
        if not isinstance(outcome, Reply):
            raise TypeError("a dialog stopped without a question")
        if progress.name not in READ_ONLY or home.settings is None:
            home = self.look([outcome.call_id, *home.ids])
        is_repeat = progress.name in ("status", "welcome", "hear the yes") and not progress.prompt
        return self.show(home, outcome, is_shown=not (is_repeat and outcome.call_id))

    def _prompt(self, progress: Progress, prompt: Prompt) -> Response:
        self._remember(Memory(dialog=progress))
        if self.has_screen:
            self.builder.add_directive(screen.render(prompt_card(prompt), (), ""))
        question = prompt.spoken or prompt.text
        if self.request.object_type == screen.USER_EVENT:
            # Someone who is using the screen does not want the microphone open.
            return self.builder.speak(_ssml(f"{prompt.notice} {question}")).response
        if self.request.object_type == "IntentRequest":
            slot = Slot(name=SLOT, confirmation_status=SlotConfirmationStatus.NONE)
            intent = Intent(REPLY_INTENT, {SLOT: slot}, IntentConfirmationStatus.NONE)
            self.builder.add_directive(ElicitSlotDirective(intent, SLOT))
        return self._ask(f"{prompt.notice} {question}", question)

    def _ask(self, words: str, again: str) -> Response:
        return self.builder.speak(_ssml(words)).ask(_ssml(again)).response

    def _remember(self, memory: Memory) -> None:
        if self._attributes:
            self._attributes.session_attributes = memory.model_dump(mode="json")


def _ssml(words: str) -> str:
    return escape(re.sub(r"[\x00-\x1f\x7f]", " ", words).strip())
