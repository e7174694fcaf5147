"""The function behind a call's link. It shares the HTTP API with Twilio's webhooks."""

from aws_cdk import aws_apigatewayv2 as gateway
from aws_cdk import aws_apigatewayv2_integrations as integrations
from constructs import Construct

from ambient.services.settings import Setting
from infra.call_machine import CallMachine
from infra.functions import Bundler, function
from infra.phone_line import PhoneLine
from infra.store import Store

_SECONDS = 10


class Page(Construct):
    def __init__(
        self,
        scope: Construct,
        name: str,
        store: Store,
        line: PhoneLine,
        machine: CallMachine,
        bundler: Bundler,
    ) -> None:
        super().__init__(scope, name)
        settings = {
            Setting.TABLE: store.table.table_name,
            Setting.CALL_MACHINE: machine.settings[Setting.CALL_MACHINE],
            Setting.PAGE_URL: line.webhooks.api_endpoint,
            Setting.LINK_SECRET: store.link_key.secret_arn,
        }
        page = function(self, "page", bundler, settings, _SECONDS)
        line.webhooks.add_routes(
            path="/call/{token}",
            methods=[gateway.HttpMethod.GET, gateway.HttpMethod.POST],
            integration=integrations.HttpLambdaIntegration("Page", page),
        )
