import json
from importlib import import_module

import pytest

from ambient.services.settings import Setting


@pytest.fixture(scope="module")
def stack(tmp_path_factory):
    from aws_cdk import App, assertions

    from infra.stack import AmbientStack

    code = tmp_path_factory.mktemp("code")
    app = App(outdir=str(tmp_path_factory.mktemp("out")))
    return assertions.Template.from_stack(AmbientStack(app, "Ambient", bundler=lambda _: code))


def functions(stack):
    found = stack.find_resources("AWS::Lambda::Function").values()
    return {each["Properties"]["Handler"].split(".")[2]: each["Properties"] for each in found}


def may(stack, name):
    role = functions(stack)[name]["Role"]["Fn::GetAtt"][0]
    policies = stack.find_resources("AWS::IAM::Policy", {"Properties": {"Roles": [{"Ref": role}]}})
    return json.dumps([policy["Properties"]["PolicyDocument"] for policy in policies.values()])


def test_the_stack(stack):
    phone = {Setting.TABLE, Setting.TWILIO_SECRET, Setting.WEBHOOK_URL, Setting.SOCKET_URL}
    needs = {
        "skill": {Setting.TABLE, Setting.CALL_MACHINE, Setting.SKILL_ID, Setting.ALERTS_FUNCTION},
        "page": {Setting.TABLE, Setting.CALL_MACHINE, Setting.PAGE_URL, Setting.LINK_SECRET},
        "alerts": {*phone, Setting.PAGE_URL, Setting.LINK_SECRET, Setting.ALERTS_SECRET},
        "line": {*phone, Setting.CONNECTIONS_URL, Setting.ALERTS_FUNCTION},
        "steps": {*phone, Setting.CONNECTIONS_URL},
        "think": {Setting.TABLE, Setting.ANTHROPIC_SECRET},
    }
    assert functions(stack).keys() == needs.keys()
    for name, function in functions(stack).items():
        assert needs[name] <= function["Environment"]["Variables"].keys()
        assert callable(import_module(f"ambient.handlers.{name}").handler)

    def allowed(words):
        return {name for name in needs if words in may(stack, name)}

    assert allowed("states:StartExecution") == {"skill", "page", "steps"}
    assert allowed("states:SendTaskSuccess") == needs.keys()
    assert allowed("StoreLinkKey") == {"alerts", "page", "skill"}
    assert allowed("ses:SendEmail") == {"alerts"}
    assert allowed("execute-api:ManageConnections") == {"steps", "line"}
    assert "/live/GET/@connections/*" in may(stack, "line")
    assert allowed("StoreTwilio") == {"alerts", "line", "steps"}
    assert allowed("StoreAnthropic") == {"think"}

    alexa = {"Principal": "alexa-appkit.amazon.com", "EventSourceToken": {"Ref": "SkillId"}}
    stack.has_resource_properties("AWS::Lambda::Permission", alexa)
    stopped = {"EventPattern": {"detail": {"status": ["ABORTED", "TIMED_OUT", "FAILED"]}}}
    stack.has_resource_properties("AWS::Events::Rule", stopped)
    stack.has_resource("AWS::DynamoDB::Table", {"DeletionPolicy": "Retain"})
    routes = stack.find_resources("AWS::ApiGatewayV2::Route").values()
    assert {route["Properties"]["RouteKey"] for route in routes} == {
        *("$connect", "$disconnect", "$default"),
        *(f"POST /{hook}/{{call}}" for hook in ("status", "action", "incoming")),
        *(
            f"POST /{hook}/{{call}}"
            for hook in ("whisper", "joining", "left", "recording", "receipt")
        ),
        *("GET /call/{token}", "POST /call/{token}"),
    }
