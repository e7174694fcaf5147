"""The HTTP API, which serves Twilio's webhooks, the call's page and MCP."""

from typing import cast

from aws_cdk import aws_apigatewayv2 as gateway
from aws_cdk import aws_apigatewayv2_integrations as integrations
from aws_cdk import aws_lambda
from constructs import Construct


class Web:
    """It is no construct, which would change the API's logical id and so its address."""

    def __init__(self, scope: Construct, throttle: gateway.ThrottleSettings) -> None:
        self._api = gateway.HttpApi(scope, "Webhooks", create_default_stage=False)
        stage = gateway.HttpStage(
            scope, "Stage", http_api=self._api, auto_deploy=True, throttle=throttle
        )
        self._stage = cast(gateway.CfnStage, stage.node.default_child)
        self._throttles: dict[str, dict[str, float | None]] = {}
        self.url = self._api.api_endpoint

    def route(
        self,
        label: str,
        path: str,
        methods: list[gateway.HttpMethod],
        function: aws_lambda.Function,
        throttle: gateway.ThrottleSettings | None = None,
    ) -> None:
        """With a throttle of its own, each method takes nothing from the other routes."""
        integration = integrations.HttpLambdaIntegration(label, function)
        routes = self._api.add_routes(path=path, methods=methods, integration=integration)
        if throttle is None:
            return
        for method, route in zip(methods, routes, strict=True):
            self._throttles[f"{method.value} {path}"] = {
                "ThrottlingRateLimit": throttle.rate_limit,
                "ThrottlingBurstLimit": throttle.burst_limit,
            }
            # API Gateway refuses settings for a route that does not exist yet.
            self._stage.add_resource_dependency(cast(gateway.CfnRoute, route.node.default_child))
        self._stage.route_settings = self._throttles
