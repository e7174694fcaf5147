"""Whatever stops a tool reaches the client as one line in plain words."""

from typing import Any

from mcp.server import MCPServer
from mcp.server.mcpserver import Context
from mcp.server.mcpserver.exceptions import ToolError, UnexpectedToolError
from mcp.types import CallToolResult, InputRequiredResult
from pydantic import ValidationError
from pydantic_core import ErrorDetails

from ambient.owner.importing import NotContactsError
from ambient.owner.reasons import REFUSALS
from ambient.owner.refusal import RefusedError
from ambient.owner.typed_amounts import AmountError
from ambient.owner.wish import WishError
from ambient.services.logs import logger

# Enough for a client to mend its request in one try.
_MOST_ARGUMENTS = 3
# A message may quote a name or a number, which a client can make as long as it likes.
_LONGEST_CHARS = 500
_CRASHED = "Ambient had a fault of its own. Look at how things stand before you try again."

# By pydantic's kind of error, or by the first word of that.
_MUST_BE = {
    "bool": "true or false",
    "date": "a day such as 2027-01-15",
    "datetime": "a time such as 2027-01-15T09:00",
    "decimal": "an amount such as 150 or 149.99",
    "dict": "an object",
    "enum": "{expected}",
    "finite_number": "a number",
    "float": "a number",
    "frozen_set": "a list",
    "greater_than_equal": "at least {ge:g}",
    "int": "a whole number",
    "less_than_equal": "at most {le:g}",
    "list": "a list",
    "literal": "{expected}",
    "model": "an object",
    "string_too_long": "at most {max_length} characters long",
    "string_type": "text",
    "time": "a time of day such as 09:00",
    "too_long": "a list of at most {max_length}",
    "tuple": "a list",
}
_FAULTS = {
    "extra_forbidden": "is not a known name",
    "missing": "is missing",
    "string_pattern_mismatch": "has a character that is not allowed there",
    "string_too_short": "is empty",
}


class PlainServer(MCPServer[Any]):
    """The SDK checks arguments before a tool runs, so no wrapper of a tool could word those."""

    async def call_tool(
        self, name: str, arguments: dict[str, Any], context: Context[Any, Any] | None = None
    ) -> CallToolResult | InputRequiredResult:
        try:
            return await super().call_tool(name, arguments, context)
        except ToolError as error:
            raise ToolError(" ".join(_explained(name, error).split())[:_LONGEST_CHARS]) from None


def _explained(tool: str, error: ToolError) -> str:
    match cause := error.__cause__ or error:
        case RefusedError():
            return REFUSALS[cause.why]
        case ValidationError():
            return _bad_arguments(cause)
        case WishError() | AmountError() | NotContactsError():
            return str(cause)
    if not isinstance(error, UnexpectedToolError):
        return str(cause)
    # The SDK would log the error's message, and that may quote the call.
    logger.exception("A tool failed", extra={"tool": tool})
    return _CRASHED


def _bad_arguments(error: ValidationError) -> str:
    """An argument that may be of several types has a fault for each."""
    by_name: dict[str, list[ErrorDetails]] = {}
    for fault in error.errors():
        by_name.setdefault(_name(fault), []).append(fault)
    return " ".join([_sentence(*each) for each in by_name.items()][:_MOST_ARGUMENTS])


def _name(fault: ErrorDetails) -> str:
    """A field of a draft's request goes by its own name, as it does when it is missing."""
    steps = list(fault["loc"])
    # In a union, pydantic ends the place with the type that it tried.
    if len(steps) > 1 and str(steps[-1]).partition("[")[0] in ("decimal", "literal"):
        steps.pop()
    path = "".join(f"[{at}]" if isinstance(at, int) else f".{at}" for at in steps)
    return path.removeprefix(".").removeprefix("request.")


def _sentence(name: str, faults: list[ErrorDetails]) -> str:
    if kinds := [kind for fault in faults if (kind := _must_be(fault))]:
        return f"{name} must be {', or '.join(kinds)}."
    if words := _FAULTS.get(faults[0]["type"]):
        return f"{name} {words}."
    cause = faults[0]["msg"].removeprefix("Value error, ")
    return f"{name}: {cause}." if name else f"{cause}."


def _must_be(fault: ErrorDetails) -> str:
    kind = fault["type"]
    words = _MUST_BE.get(kind) or _MUST_BE.get(kind.partition("_")[0], "")
    return words.format_map(fault.get("ctx", {}))
