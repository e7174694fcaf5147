"""Claude as the brain. A turn that fails in any way goes to the rule brain."""

import json
from decimal import Decimal
from typing import Any

from ambient.call.brief import Business
from ambient.call.proposal import Ask, Brain, Finish, Press, Proposal, Quote, RaiseFlag, Say, View
from ambient.services.brains import finding, prompts
from ambient.services.brains.model import Model, Tool, UnusableReplyError, tool_use
from ambient.services.logs import logger
from ambient.speech.values import Money

# A business that hears nothing for longer than this thinks that the line has dropped.
TURN_SECONDS = 3.0
# These requests are made while the phone rings. A new tool schema is slow to compile.
_RINGING_SECONDS = 8.0


class ClaudeBrain:
    def __init__(self, model: Model, fallback: Brain, turn_seconds: float = TURN_SECONDS) -> None:
        self._model, self._fallback, self._turn_seconds = model, fallback, turn_seconds

    def propose(self, view: View) -> Proposal:
        try:
            question = prompts.describe(view)
            reply = self._ask(prompts.SYSTEM, prompts.TOOLS, question, self._turn_seconds)
            return _proposal(*reply, view.currency)
        except Exception as error:
            _note(error, "The rule brain takes this turn", call_id=view.call_id)
            return self._fallback.propose(view)

    def translate(self, job: str) -> dict[str, str]:
        try:
            tools, question = [prompts.translation_tool()], json.dumps({"job": job})
            _, jobs = self._ask(prompts.TRANSLATOR, tools, question, _RINGING_SECONDS)
        except Exception as error:
            _note(error, "The job was not translated")
            return {}
        return {language: text for language, text in jobs.items() if isinstance(text, str)}

    def find(self, wanted: str, town: str | None, country: str, most: int) -> list[Business]:
        try:
            return finding.find(self._model, wanted, town, country, most)
        except Exception as error:
            _note(error, "The search found nothing")
            return []

    def warm(self) -> None:
        try:
            self._ask(prompts.SYSTEM, prompts.TOOLS, '{"transcript": []}', _RINGING_SECONDS)
        except Exception as error:
            _note(error, "The model was not warmed")

    def _ask(
        self, system: str, tools: list[Tool], question: str, seconds: float
    ) -> tuple[str, dict[str, Any]]:
        return tool_use(self._model.ask(system, tools, question, seconds))


def _proposal(tool: str, given: dict[str, Any], currency: str) -> Proposal:
    # The API does not promise the case of an enum's value.
    given["details"] = [detail.lower() for detail in given.get("details", ())]
    if tool == "finish":
        return Finish.model_validate(given | {"reason": given["reason"].lower()})
    if tool == "ask_owner":
        return Ask.model_validate(given)
    if tool == "raise_flag":
        return RaiseFlag.model_validate(given)
    if tool == "press":
        return Press.model_validate(given)
    if tool == "say":
        return Say.model_validate(given)
    if tool != "quote":
        raise UnusableReplyError("an unknown tool")
    if given.get("total") is not None:
        given["total"] = Money(cents=round(Decimal(str(given["total"])) * 100), currency=currency)
    return Quote.model_validate(given)


def _note(error: Exception, consequence: str, **keys: str) -> None:
    """Only the kind of error is logged. Its message may quote the call."""
    logger.warning(consequence, extra={"error": type(error).__name__, **keys})
