"""Who is asking. A token that is missing, wrong or revoked gets 401 before any tool runs."""

from anyio import to_thread
from mcp.server.auth.middleware.auth_context import get_access_token
from mcp.server.auth.provider import AccessToken

from ambient.handlers.mcp.oauth import UserPool
from ambient.services.table import Table
from ambient.services.tokens import Access, Tokens


class _Granted(AccessToken):
    access: Access


class Verifier:
    def __init__(self, table: Table, pool: UserPool | None, resource: str) -> None:
        self._tokens, self._pool, self.resource = Tokens(table), pool, resource

    async def verify_token(self, token: str) -> AccessToken | None:
        access = await to_thread.run_sync(self._access, token)
        if access is None:
            return None
        return _Granted(
            token=token, client_id=access.id, scopes=sorted(access.rights), access=access
        )

    def _access(self, token: str) -> Access | None:
        return self._tokens.access(token) or (self._pool.access(token) if self._pool else None)


def of_this_request() -> Access:
    granted = get_access_token()
    if not isinstance(granted, _Granted):
        raise PermissionError("a tool was reached without a token")
    return granted.access
