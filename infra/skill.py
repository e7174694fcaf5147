"""The skill's function. Only one skill may invoke it."""

from aws_cdk import aws_iam, aws_lambda
from constructs import Construct

from ambient.services.settings import Setting
from infra.call_machine import CallMachine
from infra.functions import Bundler, function
from infra.phone_line import PhoneLine
from infra.store import Store

# Alexa waits this long for a reply.
_SECONDS = 8


class Skill(Construct):
    def __init__(
        self,
        scope: Construct,
        name: str,
        store: Store,
        line: PhoneLine,
        machine: CallMachine,
        alerts: aws_lambda.Function,
        bundler: Bundler,
        skill_id: str,
    ) -> None:
        super().__init__(scope, name)
        settings = {
            Setting.TABLE: store.table.table_name,
            **machine.settings,
            Setting.ALERTS_FUNCTION: alerts.function_arn,
            Setting.PAGE_URL: line.webhooks.api_endpoint,
            Setting.LINK_SECRET: store.link_key.secret_arn,
            Setting.SKILL_ID: skill_id,
        }
        self.function = function(self, "skill", bundler, settings, _SECONDS)
        self.function.add_permission(
            "Alexa",
            principal=aws_iam.ServicePrincipal("alexa-appkit.amazon.com"),
            event_source_token=skill_id,
        )
