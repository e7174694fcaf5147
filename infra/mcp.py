"""The MCP server's function."""

from collections.abc import Mapping

from aws_cdk.aws_apigatewayv2 import HttpMethod, ThrottleSettings
from constructs import Construct

from ambient.handlers.mcp import PATH
from ambient.services.settings import Setting
from infra.functions import Bundler, function
from infra.web import Web

# API Gateway ends a request after 30 s.
_SECONDS = 29
# A wait holds an instance until it ends. At this rate, waits hold at most 620 of the 1,000 that an
# account has by default, and leave the rest to calls.
_THROTTLE = ThrottleSettings(rate_limit=20, burst_limit=40)


class Mcp(Construct):
    def __init__(
        self,
        scope: Construct,
        name: str,
        web: Web,
        bundler: Bundler,
        settings: Mapping[Setting, str],
    ) -> None:
        super().__init__(scope, name)
        server = function(self, "mcp", bundler, settings, _SECONDS)
        web.route("Mcp", PATH, [HttpMethod.ANY], server, _THROTTLE)
        # It stays without OAuth: API Gateway may refuse a stage whose throttled route is gone.
        web.route("Metadata", "/.well-known/{document+}", [HttpMethod.GET], server, _THROTTLE)
        self.url = web.url + PATH
