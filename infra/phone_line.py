"""The two APIs that Twilio calls, and the function behind them."""

from aws_cdk import aws_apigatewayv2 as gateway
from aws_cdk import aws_apigatewayv2_integrations as integrations
from constructs import Construct

from ambient.handlers.line import HOOKS
from ambient.services.settings import Setting
from infra.functions import Bundler, function
from infra.store import Store
from infra.web import Web

# Twilio gives up on a webhook after 15 seconds.
_SECONDS = 10
# A call sends a few frames a second. This bounds what a stranger can make the function cost.
_THROTTLE = gateway.ThrottleSettings(rate_limit=200, burst_limit=400)


class PhoneLine(Construct):
    def __init__(self, scope: Construct, name: str, store: Store, bundler: Bundler) -> None:
        super().__init__(scope, name)
        self.web = Web(self, _THROTTLE)
        self.sockets = gateway.WebSocketApi(
            self, "Sockets", route_selection_expression="$request.body.type"
        )
        stage = gateway.WebSocketStage(
            self,
            "Live",
            web_socket_api=self.sockets,
            stage_name="live",
            auto_deploy=True,
            throttle=_THROTTLE,
        )
        self.settings = {
            Setting.TABLE: store.table.table_name,
            Setting.TWILIO_SECRET: store.twilio.secret_arn,
            Setting.WEBHOOK_URL: self.web.url,
            Setting.SOCKET_URL: stage.url,
            Setting.CONNECTIONS_URL: stage.callback_url,
        }
        self.function = function(self, "line", bundler, self.settings, _SECONDS)

        for hook in HOOKS:
            path = f"/{hook}/{{call}}"
            self.web.route(hook.title(), path, [gateway.HttpMethod.POST], self.function)
        # Each route has its own integration, because the CDK grants a shared one only its first.
        for route in ("connect", "disconnect", "default"):
            integration = integrations.WebSocketLambdaIntegration(
                f"On{route.title()}", self.function
            )
            self.sockets.add_route(f"${route}", integration=integration)
