import pytest

from ambient.regions import ALEXA_REGIONS
from infra.options import OptionError, Options, check_region
from tests.infra.template import functions, grants, settings, synthesized, text

# CloudFormation would replace a resource whose logical id changed, and its data with it.
# `ambient setup` also knows the table of an earlier stack by how its name begins.
KEPT = {
    "StoreTable0CCFA19B",
    "StoreTwilio8A3DC211",
    "StoreAnthropicC0A02B50",
    "StoreAlerts66F58E91",
    "StoreLinkKeyCB3C2690",
    "CallMachine9210AFE4",
    "CallMachineErrands40003407",
}


@pytest.fixture(scope="module")
def stack():
    return synthesized(alarmEmail="sam@example.com", alarmMinutes="90", model="claude-sonnet-5-6")


def properties(stack, kind):
    return [each["Properties"] for each in stack.find_resources(kind).values()]


def test_what_holds_data_keeps_its_logical_id(stack):
    assert stack.to_json()["Resources"].keys() >= KEPT


def test_who_may_do_what_matters_most(stack):
    def allowed(words):
        return {name for name in functions(stack) if words in str(grants(stack, name))}

    assert allowed("states:StartExecution") == {"skill", "mcp", "page", "steps"}
    assert allowed("StoreLinkKey") == {"alerts", "mcp", "page", "skill"}
    assert allowed("ses:SendEmail") == {"alerts"}
    assert allowed("/live/POST/@connections/*") == {"steps"}
    assert allowed("execute-api:ManageConnections") == {"steps", "line"}
    assert allowed("StoreTwilio") == {"alerts", "line", "steps"}
    assert allowed("StoreAnthropic") == {"think"}


def test_no_grant_is_open_ended(stack):
    for name, function in functions(stack).items():
        own_logs = text(function["LoggingConfig"]["LogGroup"])
        for action, resource in grants(stack, name):
            assert "*" not in action
            assert resource != "*" or action == "states:SendTaskSuccess"
            assert resource == own_logs or not action.startswith("logs:")


def test_the_ways_in(stack):
    alexa = {"Principal": "alexa-appkit.amazon.com", "EventSourceToken": {"Ref": "SkillId"}}
    stack.has_resource_properties("AWS::Lambda::Permission", alexa)
    stopped = {"EventPattern": {"detail": {"status": ["ABORTED", "TIMED_OUT", "FAILED"]}}}
    stack.has_resource_properties("AWS::Events::Rule", stopped)
    assert {route["RouteKey"] for route in properties(stack, "AWS::ApiGatewayV2::Route")} == {
        *("$connect", "$disconnect", "$default"),
        *(f"POST /{hook}/{{call}}" for hook in ("status", "action", "incoming")),
        *(
            f"POST /{hook}/{{call}}"
            for hook in ("whisper", "joining", "left", "recording", "receipt")
        ),
        *("GET /call/{token}", "POST /call/{token}", "ANY /mcp"),
        "GET /.well-known/{document+}",
    }
    for stage in properties(stack, "AWS::ApiGatewayV2::Stage"):
        assert stage["DefaultRouteSettings"]["ThrottlingRateLimit"]


@pytest.mark.parametrize("context", [{}, {"oauthCallbacks": "https://example.com/back"}])
def test_every_route_but_twilios_has_a_lower_throttle_of_its_own(context):
    stack = synthesized(**context)
    (stage,) = stack.find_resources(
        "AWS::ApiGatewayV2::Stage", {"Properties": {"StageName": "$default"}}
    ).values()
    routes = {
        name: each["Properties"]["RouteKey"]
        for name, each in stack.find_resources("AWS::ApiGatewayV2::Route").items()
        if each["Properties"]["ApiId"] == stage["Properties"]["ApiId"]
        and not each["Properties"]["RouteKey"].endswith("/{call}")
    }
    throttles, twilios = (stage["Properties"][f"{each}RouteSettings"] for each in ("", "Default"))
    assert throttles.keys() == set(routes.values()) >= {"ANY /mcp", "GET /call/{token}"}
    assert set(stage["DependsOn"]) == routes.keys()
    for throttle in throttles.values():
        assert all(0 < throttle[name] < limit for name, limit in twilios.items())


def test_mcp_waits_leave_a_third_of_an_accounts_lambda_instances_to_calls(stack):
    stages = properties(stack, "AWS::ApiGatewayV2::Stage")
    (throttle,) = (each["RouteSettings"]["ANY /mcp"] for each in stages if "RouteSettings" in each)
    held = throttle["ThrottlingRateLimit"] * functions(stack)["mcp"]["Timeout"]
    assert held + throttle["ThrottlingBurstLimit"] < 1000 * 2 / 3


def test_the_table_is_encrypted_recoverable_and_retained(stack):
    kept = {
        "SSESpecification": {"SSEEnabled": True},
        "PointInTimeRecoverySpecification": {"PointInTimeRecoveryEnabled": True},
    }
    stack.has_resource("AWS::DynamoDB::Table", {"DeletionPolicy": "Retain", "Properties": kept})


def test_every_alarm_reaches_the_operator(stack):
    (topic,) = stack.find_resources("AWS::SNS::Topic")
    alarms = properties(stack, "AWS::CloudWatch::Alarm")
    assert [each["AlarmActions"] for each in alarms] == [[{"Ref": topic}]] * 8
    assert "cloudwatch.amazonaws.com" in str(properties(stack, "AWS::SNS::TopicPolicy"))
    stack.has_resource_properties("AWS::SNS::Subscription", {"Endpoint": "sam@example.com"})
    namespace = settings(stack, "steps")["AMBIENT_METRICS"]
    minutes = {"Namespace": namespace, "MetricName": "Minutes", "Threshold": 90}
    stack.has_resource_properties("AWS::CloudWatch::Alarm", minutes)
    stack.resource_count_is("AWS::CloudWatch::Dashboard", 1)


def test_the_chosen_model_reaches_the_brain(stack):
    assert settings(stack, "think")["AMBIENT_MODEL"] == "claude-sonnet-5-6"


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("model", ""),
        ("model", "Claude Haiku"),
        ("alarmEmail", "sam"),
        ("alarmEmail", "a@example.com,b@example.com"),
        ("alarmModelDollars", "$5"),
        ("alarmModelDollars", "inf"),
        ("alarmMinutes", "0"),
        ("alarmMinutes", ""),
    ],
)
def test_a_bad_context_value_is_refused_by_name(name, value):
    with pytest.raises(OptionError, match=f"^Context value {name}: "):
        Options.read({name: value}.get)


def test_only_a_region_that_alexa_serves_is_accepted():
    for region in ALEXA_REGIONS:
        check_region(region)
    with pytest.raises(OptionError, match="eu-central-1"):
        check_region("eu-central-1")
    with pytest.raises(OptionError, match=r"No region .* AWS_REGION"):
        check_region(None)


def test_oauth_is_added_only_when_asked_for_and_nobody_can_sign_up():
    synthesized().resource_count_is("AWS::Cognito::UserPool", 0)
    stack = synthesized(oauthCallbacks="https://example.com/back")
    closed = {"AdminCreateUserConfig": {"AllowAdminCreateUserOnly": True}}
    stack.has_resource_properties("AWS::Cognito::UserPool", closed)
    client = {"AllowedOAuthFlows": ["code"], "CallbackURLs": ["https://example.com/back"]}
    stack.has_resource_properties("AWS::Cognito::UserPoolClient", client)
    route = {"RouteKey": "GET /.well-known/{document+}"}
    stack.has_resource_properties("AWS::ApiGatewayV2::Route", route)
    added = settings(stack, "mcp").keys() - settings(synthesized(), "mcp").keys()
    assert added == {"AMBIENT_OAUTH_ISSUER", "AMBIENT_OAUTH_URL", "AMBIENT_OAUTH_CLIENTS"}
