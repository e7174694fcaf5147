"""Accepts the access tokens of a Cognito user pool, and says where clients can get them.

A user's name in the pool is their household's id. Cognito is the authorisation server.
"""

import json
from http import HTTPStatus
from typing import Self

import jwt

from ambient.handlers.entry import Json
from ambient.services.settings import Environment, Setting
from ambient.services.tokens import Access, Right

SCOPE_PREFIX = "ambient"
SERVER_METADATA = "/.well-known/oauth-authorization-server"
RESOURCE_METADATA = "/.well-known/oauth-protected-resource"
_SCOPES = {f"{SCOPE_PREFIX}/{right}": right for right in Right}


class UserPool:
    def __init__(self, issuer: str, pages: str, clients: list[str]) -> None:
        self._issuer, self._pages, self._clients = issuer, pages, clients
        self._keys = jwt.PyJWKClient(f"{issuer}/.well-known/jwks.json", timeout=3)

    @classmethod
    def named_in(cls, environment: Environment) -> Self | None:
        if not (issuer := environment.get(Setting.OAUTH_ISSUER.value)):
            return None
        clients = Setting.OAUTH_CLIENTS.read(environment).split(",")
        return cls(issuer, Setting.OAUTH_URL.read(environment), clients)

    def access(self, token: str) -> Access | None:
        """A service's own token has no user. It can list the tools, and use none."""
        try:
            key, needed = self._keys.get_signing_key_from_jwt(token), ["exp", "sub", "client_id"]
            claims = jwt.decode(
                token,
                key,
                ["RS256"],
                issuer=self._issuer,
                options={"require": needed, "verify_aud": False},
            )
        except jwt.PyJWTError:
            return None
        if claims.get("token_use") != "access" or claims["client_id"] not in self._clients:
            return None
        user, scopes = claims.get("username", ""), claims.get("scope", "").split()
        rights = frozenset(_SCOPES[each] for each in scopes if each in _SCOPES and user)
        return Access(household=user, id=f"oauth-{claims['sub']}", rights=rights)

    def metadata(self, path: str, address: str, resource_path: str) -> Json | None:
        """Cognito's own document does not say that it supports PKCE, so clients refuse it."""
        server = {
            "issuer": address,
            "authorization_endpoint": f"{self._pages}/oauth2/authorize",
            "token_endpoint": f"{self._pages}/oauth2/token",
            "revocation_endpoint": f"{self._pages}/oauth2/revoke",
            "response_types_supported": ["code"],
            "grant_types_supported": ["authorization_code", "refresh_token", "client_credentials"],
            "code_challenge_methods_supported": ["S256"],
            "token_endpoint_auth_methods_supported": ["client_secret_basic", "client_secret_post"],
        }
        resource = {"resource": address + resource_path, "authorization_servers": [address]}
        documents = {SERVER_METADATA: server, RESOURCE_METADATA: resource}
        if (document := documents.get(path.removesuffix(resource_path))) is None:
            return None
        body = json.dumps(document | {"scopes_supported": list(_SCOPES)})
        headers = {"content-type": "application/json"}
        return {"statusCode": HTTPStatus.OK.value, "headers": headers, "body": body}
