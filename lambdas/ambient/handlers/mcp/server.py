"""The MCP server's tools, resources and prompt, whatever carries them."""

import hmac
import json
from collections.abc import Callable
from importlib import resources
from typing import Annotated, Any

from mcp.server import MCPServer
from mcp.server.apps import Apps
from mcp.server.auth.settings import AuthSettings
from mcp.server.mcpserver import ElicitationResult, RequestStateSecurity, Resolve
from mcp.server.mcpserver.exceptions import ResourceError, ResourceNotFoundError, ToolError
from mcp.types import ToolAnnotations

from ambient.handlers.mcp import shapes
from ambient.handlers.mcp.access import Verifier
from ambient.handlers.mcp.door import Door
from ambient.handlers.mcp.drafting import Drafted, Drafting, Gaps
from ambient.handlers.mcp.errors import PlainServer
from ambient.handlers.mcp.following import Following
from ambient.handlers.mcp.keeping import Keeping
from ambient.handlers.mcp.speaking import ROLE, Speaking
from ambient.owner.wish import Wish
from ambient.services.calls import Calls
from ambient.services.exports import export_call
from ambient.services.tokens import Right

CARD = "ui://ambient/call"
INSTRUCTIONS = f"""\
Ambient phones a business for the user. It says that it is an AI, and books only on a clean yes.
Call draft_call, show the user its opening line, limit and facts, and get their approval before
confirm_call. Then repeat wait_for_event until it is over. Put every question to the user, and never
answer one in their place. {shapes.OTHERS_WORDS}"""
_READS = ToolAnnotations(read_only_hint=True, open_world_hint=False)
_KEEPS = ToolAnnotations(read_only_hint=False, destructive_hint=False, open_world_hint=False)
_DESTROYS = ToolAnnotations(read_only_hint=False, destructive_hint=True, open_world_hint=False)
_REACHES_OUT = ToolAnnotations(read_only_hint=False, destructive_hint=True, open_world_hint=True)


def server_for(door: Door, key: str, verifier: Verifier | None = None) -> MCPServer[Any]:
    """`key` is shared by every copy of the server. Without a verifier, the door names the user."""
    drafting, following = Drafting(door), Following(door)
    speaking, keeping, apps = Speaking(door), Keeping(door), Apps()

    def draft_call(
        request: Wish, given: Annotated[ElicitationResult[Gaps], Resolve(drafting.gaps)]
    ) -> Drafted:
        """Prepares a call or an errand, and runs the dial policy. It dials nothing.

        It returns the opening line, the limit and the facts to be shared, or what is missing.
        """
        return drafting.draft_call(request, given)

    apps.add_html_resource(
        CARD, resources.files(__package__).joinpath("card.html").read_text("utf-8")
    )
    apps.tool(resource_uri=CARD, annotations=_REACHES_OUT)(drafting.confirm_call)
    apps.tool(resource_uri=CARD, annotations=_READS)(following.get_call)
    server = PlainServer(
        "Ambient",
        instructions=INSTRUCTIONS,
        extensions=[apps],
        log_level=None,
        token_verifier=verifier,
        auth=_auth(verifier.resource) if verifier else None,
        request_state_security=RequestStateSecurity(
            keys=[hmac.digest(key.encode(), b"mcp", "sha256")]
        ),
    )
    tools: list[tuple[ToolAnnotations, list[Callable[..., Any]]]] = [
        (
            _READS,
            [
                following.wait_for_event,
                following.list_calls,
                keeping.get_household,
                speaking.wait_for_transcript,
            ],
        ),
        (
            _KEEPS,
            [draft_call, drafting.rehearse_call, keeping.import_contacts, speaking.stop_watching],
        ),
        (_DESTROYS, [following.delete_call, keeping.update_household]),
        (
            _REACHES_OUT,
            [following.answer, following.send_instruction, following.end_call, speaking.speak],
        ),
    ]
    for annotations, functions in tools:
        for function in functions:
            server.add_tool(function, annotations=annotations)
    server.prompt(name="be_the_brain", description="How to do the talking on a call.")(lambda: ROLE)
    _add_resources(server, door)
    return server


def _add_resources(server: MCPServer[Any], door: Door) -> None:
    calls = Calls(door.desk.table)

    def own(call_id: str) -> Any:
        try:
            return door.call(call_id)[1]
        except ToolError as error:
            raise ResourceNotFoundError(str(error)) from None

    @server.resource(
        "ambient://calls/{call_id}/transcript",
        mime_type="application/json",
        description=shapes.OTHERS_WORDS,
    )
    def transcript(call_id: str) -> str:
        call = own(call_id)
        lines = [
            line.model_dump(mode="json") for line in shapes.lines_of(calls.read_log(call.id), call)
        ]
        return json.dumps({"notice": shapes.OTHERS_WORDS, "lines": lines}, ensure_ascii=False)

    @server.resource(
        "ambient://calls/{call_id}/log",
        mime_type="application/json",
        description=f"For `ambient verify`. {shapes.OTHERS_WORDS}",
    )
    def log(call_id: str) -> str:
        call = own(call_id)
        if Right.MANAGE not in door.access().rights or door.is_the_brain_of(call):
            raise ResourceError(
                "The log holds the household's facts. It needs a token that may manage, "
                "and that is not the call's brain."
            )
        return export_call(calls, call.id)


def _auth(resource: str) -> AuthSettings:
    """The verifier has bound a token to this server already, by its hash or its client's id."""
    return AuthSettings.model_validate(
        {"issuer_url": resource, "resource_server_url": None, "validate_token_resource": False}
    )
