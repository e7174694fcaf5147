"""All of Ambient, as one stack."""

from aws_cdk import CfnOutput, CfnParameter, Stack
from constructs import Construct

from ambient.services.settings import Setting
from infra.alerts import Alerts
from infra.call_machine import CallMachine
from infra.functions import Bundler
from infra.mcp import Mcp
from infra.monitoring import Monitoring
from infra.oauth import OAuth
from infra.options import Options
from infra.page import Page
from infra.permissions import On, grant_all
from infra.phone_line import PhoneLine
from infra.skill import Skill
from infra.store import Store


class AmbientStack(Stack):
    def __init__(self, scope: Construct, name: str, *, bundler: Bundler, options: Options) -> None:
        super().__init__(scope, name, description="Ambient: an Alexa skill that phones a business")
        skill_id = CfnParameter(
            self,
            "SkillId",
            description="The id that `ask deploy` printed",
            allowed_pattern=r"amzn1\.ask\.skill\.[0-9a-f-]+",
        )
        accounts = CfnParameter(
            self,
            "AllowedAccounts",
            description="Household ids with commas between. Empty admits the first to set up.",
            default="",
            allowed_pattern=r"\*|[0-9a-f, ]*",
        )
        store = Store(self, "Store")
        line = PhoneLine(self, "PhoneLine", store, bundler)
        links = {Setting.PAGE_URL: line.web.url, Setting.LINK_SECRET: store.link_key.secret_arn}
        alerts = Alerts(self, "Alerts", store, line, bundler, links).function
        machine = CallMachine(self, "CallMachine", store, line, alerts, bundler, options.model)
        # A function gets only the settings that it reads, and the page reads the fewest.
        for_page = links | {
            Setting.TABLE: store.table.table_name,
            Setting.CALL_MACHINE: machine.settings[Setting.CALL_MACHINE],
        }
        Page(self, "Page", line.web, bundler, for_page)
        for_doors = (
            for_page | machine.settings | {Setting.ALLOWED_ACCOUNTS: accounts.value_as_string}
        )
        for_skill = for_doors | {Setting.ALERTS_FUNCTION: alerts.function_arn}
        skill = Skill(self, "Skill", bundler, for_skill, skill_id.value_as_string)
        callbacks = options.oauth_callbacks
        sign_in = OAuth(self, "OAuth", callbacks.split(",")).settings if callbacks else {}
        mcp = Mcp(self, "Mcp", line.web, bundler, for_doors | sign_in)

        # These two find the functions for themselves, so they come after the last one.
        monitoring = Monitoring(self, "Monitoring", machine.machines, options)
        connections = line.sockets.arn_for_execute_api_v2
        arns = {
            On.TABLE: store.table.table_arn,
            On.TWILIO_SECRET: store.twilio.secret_arn,
            On.ANTHROPIC_SECRET: store.anthropic.secret_arn,
            On.ALERTS_SECRET: store.alerts.secret_arn,
            On.LINK_SECRET: store.link_key.secret_arn,
            On.CALL_MACHINE: machine.settings[Setting.CALL_MACHINE],
            On.ERRAND_MACHINE: machine.settings[Setting.ERRAND_MACHINE],
            On.ALERTS_FUNCTION: alerts.function_arn,
            On.SPEAKING: connections("POST/@connections/*", "live"),
            On.SOCKET_STATUS: connections("GET/@connections/*", "live"),
            On.SENDERS: self.format_arn(service="ses", resource="identity", resource_name="*"),
            On.ANYTHING: "*",
        }
        grant_all(self, arns)

        CfnOutput(self, "AlarmTopic", value=monitoring.topic.topic_arn)
        CfnOutput(self, "SkillEndpoint", value=skill.function.function_arn)
        for name, hook in (("IncomingCalls", "voice"), ("IncomingTexts", "text")):
            CfnOutput(self, name, value=f"{line.web.url}/incoming/{hook}")
        CfnOutput(self, "McpUrl", value=mcp.url)
        CfnOutput(self, "Table", value=store.table.table_name)
        CfnOutput(self, "TwilioSecret", value=store.twilio.secret_arn)
        CfnOutput(self, "AnthropicSecret", value=store.anthropic.secret_arn)
        CfnOutput(self, "AlertsSecret", value=store.alerts.secret_arn)
