"""All of Ambient, as one stack."""

from aws_cdk import CfnOutput, CfnParameter, Stack
from constructs import Construct

from infra.alerts import Alerts
from infra.call_machine import CallMachine
from infra.functions import Bundler
from infra.page import Page
from infra.phone_line import PhoneLine
from infra.skill import Skill
from infra.store import Store


class AmbientStack(Stack):
    def __init__(
        self, scope: Construct, name: str, *, bundler: Bundler, model: str | None = None
    ) -> None:
        super().__init__(scope, name, description="Ambient: an Alexa skill that phones a business")
        skill_id = CfnParameter(
            self,
            "SkillId",
            description="The id that `ask deploy` printed",
            allowed_pattern=r"amzn1\.ask\.skill\.[0-9a-f-]+",
        )
        store = Store(self, "Store")
        line = PhoneLine(self, "PhoneLine", store, bundler)
        alerts = Alerts(self, "Alerts", store, line, bundler).function
        machine = CallMachine(self, "CallMachine", store, line, alerts, bundler, model)
        Page(self, "Page", store, line, machine, bundler)
        skill = Skill(
            self, "Skill", store, line, machine, alerts, bundler, skill_id.value_as_string
        )

        CfnOutput(self, "SkillEndpoint", value=skill.function.function_arn)
        for name, hook in (("IncomingCalls", "voice"), ("IncomingTexts", "text")):
            CfnOutput(self, name, value=f"{line.webhooks.api_endpoint}/incoming/{hook}")
        CfnOutput(self, "Table", value=store.table.table_name)
        CfnOutput(self, "TwilioSecret", value=store.twilio.secret_arn)
        CfnOutput(self, "AnthropicSecret", value=store.anthropic.secret_arn)
        CfnOutput(self, "AlertsSecret", value=store.alerts.secret_arn)
