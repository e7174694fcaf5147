"""The MCP server's function. It shares the HTTP API with Twilio's webhooks."""

from collections.abc import Mapping

from aws_cdk import aws_apigatewayv2 as gateway
from aws_cdk import aws_apigatewayv2_integrations as integrations
from constructs import Construct

from ambient.handlers.mcp import PATH
from ambient.services.settings import Setting
from infra.functions import Bundler, function

# API Gateway ends a request after 30 s.
_SECONDS = 29


class Mcp(Construct):
    def __init__(
        self,
        scope: Construct,
        name: str,
        api: gateway.HttpApi,
        bundler: Bundler,
        settings: Mapping[Setting, str],
    ) -> None:
        super().__init__(scope, name)
        server = function(self, "mcp", bundler, settings, _SECONDS)
        routes = {"Mcp": (PATH, gateway.HttpMethod.ANY)}
        if Setting.OAUTH_ISSUER in settings:
            routes["Metadata"] = ("/.well-known/{document+}", gateway.HttpMethod.GET)
        for label, (path, method) in routes.items():
            integration = integrations.HttpLambdaIntegration(label, server)
            api.add_routes(path=path, methods=[method], integration=integration)
        self.url = api.api_endpoint + PATH
