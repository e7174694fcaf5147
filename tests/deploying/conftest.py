"""An operator's desk: a clone, fake `ask` and `cdk` programs, local AWS and the stand-ins."""

import json
import os
import shutil
from contextlib import ExitStack
from datetime import UTC, datetime
from pathlib import Path
from unittest.mock import patch

import boto3
import pytest
from typer.testing import CliRunner

from ambient.services import aws
from ambient.services.deployment import Deployment
from ambient.services.settings import Setting
from ambient_cli.main import app
from ambient_simulator import loopback
from ambient_simulator.carrier import gateway
from ambient_simulator.carrier.account import TwilioAccount
from ambient_simulator.carrier.twilio import SECRET
from ambient_simulator.cloud.local import local_cloud
from ambient_simulator.mcp_gateway import serve_mcp
from ambient_simulator.messages_api import MessagesApi, message

ROOT = Path(__file__).parents[2]
RECORD = """#!/bin/sh
echo "$(basename "$0") $*" >> "$DESK/commands"
env >> "$DESK/environments"
[ -e "$DESK/fail-$(basename "$0")-$1" ] && exit 1
"""
ASK = """
[ "$1" = smapi ] && exec cat "$DESK/at-amazon.json"
[ -e .ask/ask-states.json ] || {
  mkdir .ask
  echo '{"profiles": {"default": {"skillId": "amzn1.ask.skill.'$$'"}}}' > .ask/ask-states.json
}
cp skill-package/skill.json "$DESK/at-amazon.json"
"""
CDK = """
[ "$1" = deploy ] && echo "${4#SkillId=}" > "$DESK/stack-$AWS_REGION"
exit 0
"""


class Operator:
    """moto's CloudFormation imports every service, so DescribeStacks is answered here.

    So is Lambda's GetAccountSettings, which moto lacks.
    """

    def __init__(self, cloud, desk, model):
        self.cloud, self.desk, self.model = cloud, desk, model
        self.clone, self.twilio = desk / "clone", cloud.carrier.account
        settings = cloud.environment
        self.parameters, self.lambda_limit = {}, 1000
        self.outputs = {
            "AlarmTopic": boto3.client("sns").create_topic(Name=desk.name)["TopicArn"],
            "SkillEndpoint": "arn:aws:lambda:us-east-1:123456789012:function:skill",
            "IncomingCalls": f"{gateway.WEBHOOK_URL}/incoming/voice",
            "IncomingTexts": f"{gateway.WEBHOOK_URL}/incoming/text",
            "Table": settings[Setting.TABLE],
            "TwilioSecret": settings[Setting.TWILIO_SECRET],
            "AnthropicSecret": settings[Setting.ANTHROPIC_SECRET],
            "AlertsSecret": settings[Setting.ALERTS_SECRET],
        }

    def run(self, *arguments, types=()):
        result = CliRunner().invoke(app, arguments, input="".join(f"{line}\n" for line in types))
        assert isinstance(result.exception, SystemExit | None), repr(result.exception)
        return result

    def commands(self):
        """Those that have been run since the last look."""
        log = self.desk / "commands"
        lines = log.read_text().splitlines() if log.exists() else []
        log.unlink(missing_ok=True)
        return lines

    def secret(self, name):
        return aws.read_secret(self.outputs[f"{name}Secret"])

    def store(self, name, value):
        boto3.client("secretsmanager").put_secret_value(
            SecretId=self.outputs[f"{name}Secret"],
            SecretString=value if isinstance(value, str) else json.dumps(value),
        )

    def account_settings(self, _request):
        return loopback.Reply(200, {"AccountLimit": {"ConcurrentExecutions": self.lambda_limit}})

    def describe_stacks(self, request):
        region = request.headers["authorization"].split("/")[2]
        if not (self.desk / f"stack-{region}").exists():
            error = "<Code>ValidationError</Code><Message>Stack with id Ambient does not exist"
            body = f"<ErrorResponse><Error>{error}</Message></Error></ErrorResponse>"
            return loopback.Reply(400, body.encode())

        def members(kind, pairs):
            each = f"<member><{kind}Key>%s</{kind}Key><{kind}Value>%s</{kind}Value></member>"
            return f"<{kind}s>{''.join(each % pair for pair in pairs.items())}</{kind}s>"

        skill = (self.desk / f"stack-{region}").read_text().strip()
        parameters = {"SkillId": skill} | self.parameters
        body = (
            "<DescribeStacksResponse><DescribeStacksResult><Stacks><member>"
            f"<StackId>arn:aws:cloudformation:{region}:123456789012:stack/Ambient/1</StackId>"
            "<StackStatus>CREATE_COMPLETE</StackStatus>"
            f"{members('Output', self.outputs)}{members('Parameter', parameters)}"
            "</member></Stacks></DescribeStacksResult></DescribeStacksResponse>"
        )
        return loopback.Reply(200, body.encode())


@pytest.fixture(scope="module")
def cloud():
    with local_cloud(datetime.now(UTC)) as running:
        yield running


@pytest.fixture
def operator(cloud, tmp_path, monkeypatch):
    """Nothing is deployed, and the secrets are empty."""
    model, cloud.carrier.account = MessagesApi(), TwilioAccount(SECRET["number"])
    model.otherwise = message("max_tokens")
    operator = Operator(cloud, tmp_path, model)
    tools = operator.clone / "node_modules/.bin"
    tools.mkdir(parents=True)
    for name, script in (("ask", ASK), ("cdk", CDK), ("node", "")):
        (tools / name).write_text(RECORD + script)
        (tools / name).chmod(0o755)
    for name in ("cdk.json", "ask-resources.json"):
        shutil.copy(ROOT / name, operator.clone)
    for name in ("skill-package", "infra"):
        shutil.copytree(ROOT / name, operator.clone / name)
    for name in ("Twilio", "Anthropic", "Alerts"):
        operator.store(name, {})
    Deployment(cloud.table).set_dialling(is_on=True)
    monkeypatch.chdir(operator.clone)
    with ExitStack() as stack:
        settings = {
            "DESK": str(tmp_path),
            "AWS_ENDPOINT_URL_CLOUDFORMATION": stack.enter_context(
                loopback.serve(operator.describe_stacks)
            ),
            "AWS_ENDPOINT_URL_LAMBDA": stack.enter_context(
                loopback.serve(operator.account_settings)
            ),
            Setting.ANTHROPIC_URL: stack.enter_context(loopback.serve(model.respond)),
            Setting.TWILIO_URL: cloud.environment[Setting.TWILIO_URL],
        }
        stack.enter_context(patch.dict(os.environ, settings))
        operator.outputs["McpUrl"] = stack.enter_context(serve_mcp(cloud, cloud.pass_seconds))
        yield operator


@pytest.fixture
def deployed(operator):
    """As `ambient setup` leaves it."""
    outputs = operator.outputs
    manifest = {"manifest": {"apis": {"custom": {"endpoint": {"uri": outputs["SkillEndpoint"]}}}}}
    (operator.desk / "at-amazon.json").write_text(json.dumps(manifest))
    (operator.desk / "stack-us-east-1").write_text("amzn1.ask.skill.1")
    operator.store("Twilio", SECRET)
    operator.twilio.number.update(
        voice_url=outputs["IncomingCalls"], sms_url=outputs["IncomingTexts"]
    )
    return operator
