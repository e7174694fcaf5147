"""Claude as the brain. A turn that fails in any way goes to the rule brain."""

import json
from concurrent.futures import ThreadPoolExecutor
from decimal import Decimal
from typing import Any

import anthropic

from ambient.call.proposal import Ask, Brain, Finish, Proposal, Quote, Say, View
from ambient.services.brains import prompts
from ambient.services.logs import logger
from ambient.speech.values import Money

DEFAULT_MODEL = "claude-haiku-5-5"
# A business that hears nothing for longer than this thinks that the line has dropped.
TURN_SECONDS = 3.0
# These requests are made while the phone rings. A new tool schema is slow to compile.
_RINGING_SECONDS = 8.0
_MOST_TOKENS = 1024


class UnusableReplyError(Exception):
    pass


class ClaudeBrain:
    def __init__(
        self,
        client: anthropic.Anthropic,
        model: str,
        fallback: Brain,
        turn_seconds: float = TURN_SECONDS,
    ) -> None:
        self._client = client.with_options(max_retries=0)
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

    def warm(self) -> None:
        try:
            self._ask(prompts.SYSTEM, prompts.TOOLS, '{"transcript": []}', _RINGING_SECONDS)
        except Exception as error:
            _note(error, "The model was not warmed")

    def _ask(
        self, system: str, tools: list[dict[str, Any]], question: str, seconds: float
    ) -> tuple[str, dict[str, Any]]:
        # Only Haiku accepts a forced tool, and answers without thinking first.
        is_haiku = "haiku" in self._model
        request: dict[str, Any] = {
            "model": self._model,
            "max_tokens": _MOST_TOKENS,
            "system": [{"type": "text", "text": system, "cache_control": {"type": "ephemeral"}}],
            "tools": tools,
            "tool_choice": {
                "type": "any" if is_haiku else "auto",
                "disable_parallel_tool_use": True,
            },
            "messages": [{"role": "user", "content": question}],
            "timeout": seconds,
        } | ({"thinking": {"type": "disabled"}} if is_haiku else {})
        # The SDK's timeout is for each read, so a reply that trickles in could outlast it.
        pool = ThreadPoolExecutor(max_workers=1)
        try:
            message = pool.submit(lambda: self._client.messages.create(**request)).result(seconds)
        finally:
            pool.shutdown(wait=False)
        uses = [block for block in message.content if block.type == "tool_use"]
        if message.stop_reason != "tool_use" or len(uses) != 1:
            raise UnusableReplyError(message.stop_reason)
        return uses[0].name, dict(uses[0].input)


def _proposal(tool: str, given: dict[str, Any], currency: str) -> Proposal:
    # The API does not promise the case of an enum's value.
    given["details"] = [detail.lower() for detail in given.get("details", ())]
    if tool == "finish":
        return Finish.model_validate(given | {"reason": given["reason"].lower()})
    if tool == "ask_owner":
        return Ask.model_validate(given)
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
