"""One request to Claude, within a deadline and a budget."""

import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any, Protocol

import anthropic
from anthropic.types import Message

from ambient.services.brains.prices import cost

DEFAULT_MODEL = "claude-haiku-5-5"
_MOST_TOKENS = 1024
# No tokeniser makes more tokens than this of English and JSON.
_CHARS_A_TOKEN = 2
_TOKENS_A_SEARCH = 30_000

Tool = dict[str, Any]


class UnusableReplyError(Exception):
    pass


class OverBudgetError(Exception):
    pass


class Budget(Protocol):
    def reserve(self, amount: int) -> bool: ...
    def refund(self, amount: int) -> None: ...


@dataclass(frozen=True)
class Model:
    client: anthropic.Anthropic
    name: str
    budget: Budget

    def ask(self, system: str, tools: list[Tool], question: str, seconds: float) -> Message:
        """A request whose reply never comes is charged at the most that it could have cost."""
        searches = sum(tool.get("max_uses", 0) for tool in tools)
        request = self._request(system, tools, question, may_force=not searches)
        written = len(json.dumps(request)) // _CHARS_A_TOKEN + searches * _TOKENS_A_SEARCH
        most = cost(self.name, fresh=0, written=written, out=_MOST_TOKENS, searches=searches)
        if not self.budget.reserve(most):
            raise OverBudgetError
        # The SDK's timeout is for each read, so a reply that trickles in could outlast it.
        pool = ThreadPoolExecutor(max_workers=1)
        try:
            sent = pool.submit(lambda: self.client.messages.create(**request, timeout=seconds))
            message: Message = sent.result(seconds)
        except anthropic.APIStatusError:
            self.budget.refund(most)
            raise
        finally:
            pool.shutdown(wait=False)
        self.budget.refund(most - self._cost_of(message))
        return message

    def _request(
        self, system: str, tools: list[Tool], question: str, *, may_force: bool
    ) -> dict[str, Any]:
        # Only Haiku accepts a forced tool, and answers without thinking first.
        is_haiku = "haiku" in self.name
        return {
            "model": self.name,
            "max_tokens": _MOST_TOKENS,
            "system": [{"type": "text", "text": system, "cache_control": {"type": "ephemeral"}}],
            "tools": tools,
            "tool_choice": {
                "type": "any" if is_haiku and may_force else "auto",
                "disable_parallel_tool_use": True,
            },
            "messages": [{"role": "user", "content": question}],
        } | ({"thinking": {"type": "disabled"}} if is_haiku else {})

    def _cost_of(self, message: Message) -> int:
        usage = message.usage
        return cost(
            self.name,
            fresh=usage.input_tokens,
            written=usage.cache_creation_input_tokens or 0,
            cached=usage.cache_read_input_tokens or 0,
            out=usage.output_tokens,
            searches=usage.server_tool_use.web_search_requests if usage.server_tool_use else 0,
        )


def tool_use(message: Message) -> tuple[str, dict[str, Any]]:
    """The name and the input of the one tool that the reply calls."""
    uses = [block for block in message.content if block.type == "tool_use"]
    if message.stop_reason != "tool_use" or len(uses) != 1:
        raise UnusableReplyError(message.stop_reason)
    return uses[0].name, dict(uses[0].input)
