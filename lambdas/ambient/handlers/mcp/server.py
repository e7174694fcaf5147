"""The MCP server's tools, resources and prompt, whatever carries them."""

import hmac
from collections.abc import Callable
from typing import Annotated, Any

from mcp.server import MCPServer
from mcp.server.apps import Apps
from mcp.server.auth.settings import AuthSettings
from mcp.server.mcpserver import ElicitationResult, RequestStateSecurity, Resolve
from mcp.types import ToolAnnotations

from ambient.handlers.mcp import card, shapes
from ambient.handlers.mcp.access import Verifier
from ambient.handlers.mcp.door import Door
from ambient.handlers.mcp.drafting import Drafted, Drafting, Gaps
from ambient.handlers.mcp.errors import PlainServer
from ambient.handlers.mcp.following import Following
from ambient.handlers.mcp.keeping import Keeping
from ambient.handlers.mcp.records import Records
from ambient.handlers.mcp.rehearsing import Rehearsing
from ambient.handlers.mcp.speaking import ROLE, Speaking
from ambient.owner.wish import Wish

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
    drafting, rehearsing, following = Drafting(door), Rehearsing(door), Following(door)
    records, speaking, keeping = Records(door), Speaking(door), Keeping(door)

    def draft_call(
        request: Wish, given: Annotated[ElicitationResult[Gaps], Resolve(drafting.gaps)]
    ) -> Drafted:
        """Prepares a call or an errand, and runs the dial policy. It dials nothing.

        It returns the opening line, the limit and the facts to be shared, or what is missing.
        """
        return drafting.draft_call(request, given)

    apps = Apps()
    apps.add_html_resource(CARD, card.page())
    apps.tool(resource_uri=CARD, annotations=_REACHES_OUT)(drafting.confirm_call)
    apps.tool(resource_uri=CARD, annotations=_READS)(records.get_call)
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
    tools: list[tuple[Callable[..., Any], ToolAnnotations]] = [
        (draft_call, _KEEPS),
        (rehearsing.rehearse_call, _KEEPS),
        (following.wait_for_event, _READS),
        (following.answer, _REACHES_OUT),
        (following.send_instruction, _REACHES_OUT),
        (following.end_call, _REACHES_OUT),
        (records.list_calls, _READS),
        (records.delete_call, _DESTROYS),
        (keeping.get_household, _READS),
        (keeping.update_household, _DESTROYS),
        (keeping.import_contacts, _KEEPS),
        (speaking.wait_for_transcript, _READS),
        (speaking.speak, _REACHES_OUT),
        (speaking.stop_watching, _KEEPS),
    ]
    for tool, annotations in tools:
        server.add_tool(tool, annotations=annotations)
    for name, read, about in (
        ("transcript", records.transcript, shapes.OTHERS_WORDS),
        ("log", records.log, f"For `ambient verify`. {shapes.OTHERS_WORDS}"),
    ):
        uri = f"ambient://calls/{{call_id}}/{name}"
        server.resource(uri, mime_type="application/json", description=about)(read)
    server.prompt(name="be_the_brain", description="How to do the talking on a call.")(lambda: ROLE)
    return server


def _auth(resource: str) -> AuthSettings:
    """The verifier has bound a token to this server already, by its hash or its client's id."""
    return AuthSettings.model_validate(
        {"issuer_url": resource, "resource_server_url": None, "validate_token_resource": False}
    )
