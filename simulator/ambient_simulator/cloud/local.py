"""Deploys Ambient on moto, with the stand-in carrier beside it."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta
from secrets import token_hex

import boto3

from ambient.handlers import alerts, line, page, skill, steps, think
from ambient.handlers.entry import Handler
from ambient.services import aws
from ambient.services.calls import Calls
from ambient.services.deployment import ANYONE
from ambient.services.households import Households
from ambient.services.settings import Setting
from ambient.services.table import PARTITION_KEY, SORT_KEY, Table
from ambient.shipped_files import shipped
from ambient_simulator import amazon_apis, loopback
from ambient_simulator.amazon_apis import AmazonApis
from ambient_simulator.carrier import gateway, twilio
from ambient_simulator.cloud import moto_patches
from ambient_simulator.cloud.engine import Engine
from ambient_simulator.cloud.isolation import isolated_aws
from ambient_simulator.cloud.moto_shortcuts import shortcuts
from ambient_simulator.timeline import Timeline

SKILL_ID = "amzn1.ask.skill.00000000-0000-0000-0000-000000000000"


@dataclass(frozen=True)
class LocalCloud:
    timeline: Timeline
    engine: Engine
    carrier: twilio.Carrier
    amazon: AmazonApis
    table: Table
    environment: Mapping[str, str]
    skill: Handler
    page: Handler

    @property
    def calls(self) -> Calls:
        return Calls(self.table)

    @property
    def households(self) -> Households:
        return Households(self.table)

    def tick(self, until: datetime | None = None) -> bool:
        """Runs the next thing that is due, and all that it sets off. False if there is none."""
        self.engine.settle()
        ran = self.timeline.run_next(until)
        self.engine.settle()
        return ran

    def pass_seconds(self, seconds: float) -> None:
        until = self.timeline.now() + timedelta(seconds=seconds)
        while self.tick(until):
            continue


@dataclass(frozen=True)
class Claude:
    """Where the Claude brain finds its model. With no address, that is Anthropic's own."""

    key: str
    url: str | None = None


@contextmanager
def local_cloud(
    start: datetime, claude: Claude | None = None, page_url: str = gateway.WEBHOOK_URL
) -> Iterator[LocalCloud]:
    """Without `claude`, the rule brain speaks."""
    timeline = Timeline(start)
    with ExitStack() as stack:
        stack.enter_context(isolated_aws())
        stack.enter_context(shortcuts())
        engine, front = Engine(timeline), gateway.Gateway(timeline)
        carrier, amazon = twilio.Carrier(timeline, front), AmazonApis(timeline.now)
        stack.enter_context(moto_patches.lambda_runs_handlers(engine.invoke, engine.launch))
        stack.enter_context(moto_patches.tokens_work_once(engine.resolved))
        stack.enter_context(moto_patches.writes_are_atomic())
        amazon.url = stack.enter_context(loopback.serve(amazon.respond))
        settings = _create_resources(claude) | {
            Setting.PAGE_URL: page_url,
            Setting.TWILIO_URL: stack.enter_context(loopback.serve(carrier.respond)),
            Setting.CONNECTIONS_URL: stack.enter_context(loopback.serve(front.respond)),
            Setting.AMAZON_LOGIN_URL: amazon.url,
            Setting.VOICE_MONKEY_URL: amazon.url,
        }
        environment = {setting.value: value for setting, value in settings.items()}
        for name, module in (("steps", steps), ("think", think), ("alerts", alerts)):
            engine.functions[name] = module.build(environment, timeline.now)
        front.function = line.build(environment, timeline.now)
        for machine in (Setting.CALL_MACHINE, Setting.ERRAND_MACHINE):
            stack.callback(_stop_executions, settings[machine])
        stack.callback(engine.settle)
        doors = (module.build(environment, timeline.now) for module in (skill, page))
        table = Table.named_in(environment)
        yield LocalCloud(timeline, engine, carrier, amazon, table, environment, *doors)


def _create_resources(claude: Claude | None) -> dict[Setting, str]:
    boto3.client("ses").verify_email_identity(EmailAddress=amazon_apis.SECRET["email_from"])
    return {
        Setting.SKILL_ID: SKILL_ID,
        Setting.TABLE: _create_table(),
        Setting.CALL_MACHINE: _create_machine("call"),
        Setting.ERRAND_MACHINE: _create_machine("errand"),
        Setting.ALLOWED_ACCOUNTS: ANYONE,
        Setting.ALERTS_FUNCTION: "alerts",
        Setting.TWILIO_SECRET: _create_secret("twilio", twilio.SECRET),
        Setting.ALERTS_SECRET: _create_secret("alerts", amazon_apis.SECRET),
        Setting.LINK_SECRET: _create_secret("links", {"key": token_hex()}),
        Setting.ANTHROPIC_SECRET: _create_secret(
            "anthropic", {"api_key": claude.key if claude else ""}
        ),
        Setting.WEBHOOK_URL: gateway.WEBHOOK_URL,
        Setting.SOCKET_URL: gateway.SOCKET_URL,
    } | ({Setting.ANTHROPIC_URL: claude.url} if claude and claude.url else {})


def _create_table() -> str:
    aws.dynamodb().create_table(
        TableName="ambient",
        KeySchema=[
            {"AttributeName": PARTITION_KEY, "KeyType": "HASH"},
            {"AttributeName": SORT_KEY, "KeyType": "RANGE"},
        ],
        AttributeDefinitions=[
            {"AttributeName": name, "AttributeType": "S"} for name in (PARTITION_KEY, SORT_KEY)
        ],
        BillingMode="PAY_PER_REQUEST",
    )
    return "ambient"


def _create_machine(chart: str) -> str:
    definition = shipped(f"statemachine/{chart}.asl.json").read_text("utf-8")
    created = aws.step_functions().create_state_machine(
        name=f"ambient-{chart}",
        definition=re.sub(r"\$\{(\w+)Function\}", lambda name: name[1].lower(), definition),
        roleArn="arn:aws:iam::123456789012:role/ambient",
    )
    return created["stateMachineArn"]


def _create_secret(name: str, fields: Mapping[str, str]) -> str:
    secrets = boto3.client("secretsmanager")
    return secrets.create_secret(Name=name, SecretString=json.dumps(fields))["ARN"]


def _stop_executions(machine: str) -> None:
    client = aws.step_functions()
    found = client.list_executions(stateMachineArn=machine, statusFilter="RUNNING")
    for running in found["executions"]:
        client.stop_execution(executionArn=running["executionArn"])
