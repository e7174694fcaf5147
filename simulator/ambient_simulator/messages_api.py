"""A stand-in for Anthropic's Messages API. It checks requests as the API does, and has no model."""

import json
import threading
from collections import deque
from collections.abc import Callable, Iterator
from typing import Any

from ambient_simulator.loopback import Reply, Request

API_KEY = "local-key"
Json = dict[str, Any]
Script = Callable[[Json], Reply | None]

_NOT_IN_STRICT = {"minimum", "maximum", "multipleOf", "minLength", "maxLength", "maxItems"}
_MOST_UNIONS = 16


def message(stop_reason: str, *content: Json) -> Reply:
    body = {"id": "msg_local", "type": "message", "role": "assistant", "model": "local"}
    usage = {"input_tokens": 1, "output_tokens": 1}
    return Reply(200, body | {"content": content, "stop_reason": stop_reason, "usage": usage})


def tool_use(name: str, stop_reason: str = "tool_use", **given: Any) -> Reply:
    return message(stop_reason, {"type": "tool_use", "id": "toolu_1", "name": name, "input": given})


def search_results(*urls: str) -> list[Json]:
    """The blocks of one web search, which the API runs itself."""
    pages = [
        {"type": "web_search_result", "url": url, "title": "", "encrypted_content": ""}
        for url in urls
    ]
    return [
        {"type": "server_tool_use", "id": "srvtoolu_1", "name": "web_search", "input": {}},
        {"type": "web_search_tool_result", "tool_use_id": "srvtoolu_1", "content": pages},
    ]


def error(status: int, kind: str, text: str = "") -> Reply:
    return Reply(status, {"type": "error", "error": {"type": kind, "message": text}})


class MessagesApi:
    def __init__(self) -> None:
        self.requests: list[Json] = []
        self.replies: deque[Reply | Script] = deque()
        self.otherwise: Reply | Script = error(529, "overloaded_error")
        self.released = threading.Event()

    def stall(self, _request: Json) -> None:
        """A script that never answers. Set `released` to let its thread go."""
        self.released.wait()

    def respond(self, request: Request) -> Reply | None:
        if request.path != "/v1/messages":
            return error(404, "not_found_error")
        keys = (request.headers.get("authorization"), request.headers.get("x-api-key"))
        if f"Bearer {API_KEY}" not in keys and API_KEY not in keys:
            return error(401, "authentication_error")
        body = json.loads(request.body)
        if fault := next(_faults(body, request), None):
            return error(400, "invalid_request_error", fault)
        self.requests.append(body)
        reply = self.replies.popleft() if self.replies else self.otherwise
        return reply if isinstance(reply, Reply) else reply(body)


def _faults(body: Json, request: Request) -> Iterator[str]:
    if "anthropic-version" not in request.headers:
        yield "anthropic-version is required"
    if "temperature" in body or body["messages"][-1]["role"] != "user":
        yield "temperature and prefill are not supported"
    is_forced = body.get("tool_choice", {}).get("type") in ("any", "tool")
    is_thoughtless = body.get("thinking", {}).get("type") == "disabled"
    if "haiku" not in body["model"] and (is_forced or is_thoughtless):
        yield "this model cannot be forced to use a tool, or kept from thinking"
    strict = [tool["input_schema"] for tool in body.get("tools", ()) if tool.get("strict")]
    schemas = [schema for root in strict for schema in _schemas(root)]
    if any(_NOT_IN_STRICT & schema.keys() for schema in schemas):
        yield "a strict schema holds a keyword that is not supported"
    if any(s.get("type") == "object" and s.get("additionalProperties", True) for s in schemas):
        yield "additionalProperties must be false"
    if sum("anyOf" in schema for schema in schemas) > _MOST_UNIONS:
        yield "too many parameters with union types"


def _schemas(schema: Json) -> Iterator[Json]:
    yield schema
    inner = [*schema.get("properties", {}).values(), *schema.get("anyOf", ())]
    for each in inner + ([schema["items"]] if "items" in schema else []):
        yield from _schemas(each)
