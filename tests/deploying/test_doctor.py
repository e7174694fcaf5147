import re
import time
from concurrent.futures import ThreadPoolExecutor

import boto3
import pytest

from ambient.call import events
from ambient.call.brief import PriceRule
from ambient.call.goal import Inquire
from ambient.services import aws
from ambient.services.deployment import Deployment
from ambient.services.exports import Export
from ambient.services.household import Household
from ambient.services.settings import Setting
from ambient_cli.deploying.assumptions import judge_line
from ambient_cli.deploying.findings import Status
from ambient_cli.deploying.first_call import QUESTIONS
from ambient_simulator import loopback
from ambient_simulator.carrier.twilio import SECRET
from ambient_simulator.scenario import Business
from tests.support import Talk, brief

ANSWERS = ["I can hear you well.", "The first one is larger.", "It is sunny and warm."]
FAULTS = {
    "is a trial": lambda it: setattr(it.twilio, "type", "Trial"),
    "is suspended": lambda it: setattr(it.twilio, "status", "suspended"),
    "no voice": lambda it: it.twilio.number["capabilities"].update(voice=False),
    "go to https://example.com": lambda it: it.twilio.number.update(sms_url="https://example.com"),
    "go to AP1": lambda it: it.twilio.number.update(voice_application_sid="AP1"),
    "use POST": lambda it: it.twilio.number.update(voice_method="GET"),
    "not one of this": lambda it: it.store("Twilio", SECRET | {"number": "+1415555010"}),
    "Twilio refused": lambda it: it.store("Twilio", SECRET | {"auth_token": "wrong-token"}),
    "auth_token is missing": lambda it: it.store("Twilio", SECRET | {"auth_token": ""}),
    "number is not": lambda it: it.store("Twilio", SECRET | {"number": 4155550100}),
    "not a JSON object": lambda it: it.store("Anthropic", "wrong-key"),
    "Anthropic refused": lambda it: it.store("Anthropic", {"api_key": "wrong-key"}),
    "secret is missing": lambda it: it.store("Alerts", {"alexa_client_id": "local-client"}),
    "endpoint is not set": lambda it: (it.desk / "at-amazon.json").write_text("{}"),
    "ask configure": lambda it: (it.desk / "fail-ask-smapi").touch(),
    "no Table output": lambda it: it.outputs.pop("Table"),
    "no McpUrl output": lambda it: it.outputs.pop("McpUrl"),
    "gave 404 without a token": lambda it: it.outputs.update(McpUrl=it.outputs["McpUrl"] + "s"),
    "switched off": lambda it: it.run("dialling", "off", "--table", it.outputs["Table"]),
    "has 6cd2b758, which": lambda it: it.parameters.update(AllowedAccounts="6cd2b758"),
    "has no Ambient stack": lambda it: (it.desk / "stack-us-east-1").unlink(),
}


@pytest.mark.parametrize("words", FAULTS)
def test_each_broken_link_is_named_and_nothing_is_dialled(deployed, words):
    FAULTS[words](deployed)
    dials = len(deployed.cloud.carrier.calls)
    result = deployed.run("doctor", "--call")
    assert (result.exit_code, len(deployed.cloud.carrier.calls)) == (1, dials)
    assert words in result.stdout
    assert "wrong-" not in result.output


def test_the_command_that_it_gives_turns_dialling_back_on(deployed):
    FAULTS["switched off"](deployed)
    command = re.search(r"`ambient (dialling .*)`", deployed.run("doctor").stdout)[1]
    deployed.run(*command.split())
    result = deployed.run("doctor")
    assert result.exit_code == 0
    assert "ok    Dialling is switched on." in result.stdout
    assert f"ok    The MCP server answers at {deployed.outputs['McpUrl']}" in result.stdout


@pytest.mark.parametrize(
    ("reply", "status", "words"),
    [
        (loopback.Reply(200), 1, "gave 200 without a token"),
        (loopback.Reply(500), 1, "The mcp function's log"),
        (loopback.Reply(429), 0, "being throttled"),
        (None, 1, "cannot be reached"),
    ],
)
def test_an_mcp_server_that_does_not_ask_for_a_token_is_named(deployed, reply, status, words):
    with loopback.serve(lambda _: reply) as url:
        deployed.outputs["McpUrl"] = f"{url}/mcp"
        result = deployed.run("doctor")
    assert (result.exit_code, words in result.stdout) == (status, True)


def test_what_is_only_unwise_is_noted(deployed):
    deployed.lambda_limit, deployed.parameters["AllowedAccounts"] = 10, "6cd2b758aa521d14"
    deployed.cloud.households.put("left-out", Household(name="Al", zone="America/Chicago"))
    result = deployed.run("doctor")
    deployed.cloud.table.delete_partition("HOUSEHOLD#left-out")
    notes = ("only 10 requests at once", "reach nobody", "leaves out left-out")
    assert (result.exit_code, [each in result.stdout for each in notes]) == (0, [True] * 3)

    topic = deployed.outputs["AlarmTopic"]
    boto3.client("sns").subscribe(TopicArn=topic, Protocol="email", Endpoint="sam@example.com")
    assert "ok    The alarms reach" in deployed.run("doctor").stdout


@pytest.mark.parametrize("shell", [{}, {"AWS_REGION": "eu-west-1"}])
def test_the_switch_finds_the_stack_from_any_shell(deployed, monkeypatch, shell):
    for name in ("AWS_REGION", "AWS_DEFAULT_REGION"):
        monkeypatch.delenv(name, raising=False)
    for name, value in shell.items():
        monkeypatch.setenv(name, value)
    assert deployed.run("dialling", "off").exit_code == 0
    assert not Deployment(deployed.cloud.table).is_dialling
    elsewhere = deployed.run("dialling", "on", "--region", "us-west-2")
    assert elsewhere.stderr == "error: there is no stack named Ambient in us-west-2\n"


def test_the_wrong_region_is_told_the_right_one(deployed):
    result = deployed.run("doctor", "--region", "eu-central-1")
    assert result.exit_code == 1
    assert "give --region us-east-1" in result.stdout


def test_the_test_call_rings_the_owners_mobile_and_reports_on_the_line(deployed):
    cloud, phone = deployed.cloud, "+14155550199"
    assert "set yourself up" in deployed.run("doctor", "--call").stderr
    machines = aws.step_functions()
    local = machines.describe_state_machine(stateMachineArn=cloud.environment[Setting.CALL_MACHINE])
    machines.create_state_machine(
        name="Ambient-call", definition=local["definition"], roleArn=local["roleArn"]
    )
    cloud.households.put("home", Household(name="Sam", callback=phone, zone="America/Los_Angeles"))
    cloud.carrier.businesses = [
        Business(name="Sam", phone=phone, line_type="mobile", greeting="Hello?", turns=ANSWERS)
    ]
    assert deployed.run("doctor", "--call", types=["n"]).exit_code == 1
    assert not cloud.households.activity("home").jobs

    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(deployed.run, "doctor", "--call", types=["y"])
        while not running.done():
            # Simulated time waits for the doctor's answer about ringing a mobile.
            if not (cloud.carrier.calls and cloud.tick()):
                time.sleep(0.05)
    result = running.result()
    assert (result.exit_code, len(cloud.carrier.calls)) == (0, 1), result.output
    assert all(
        question in " ".join(cloud.carrier.calls[0].business.heard) for question in QUESTIONS
    )
    assert result.stdout.count("Held, ") == 6
    assert "Not seen: speech over a line" in result.stdout
    assert "over 3" in result.stdout


def findings(turns=ANSWERS, **options):
    wants = brief(goal=Inquire(questions=QUESTIONS), price_rule=PriceRule.NOT_NEEDED, limit=None)
    talk = Talk(turns, wants=wants, **options)
    return list(
        judge_line(Export(format=1, call_id="c", head=talk.call.log, links=talk.memory.links))
    )


@pytest.mark.parametrize(
    ("lost", "assumption"),
    [
        (events.Played, "tokensPlayed"),
        (events.SpeechBegan, "clientSpeaking"),
        (events.PartialSpeech, "partial transcripts"),
        (events.PlaybackBegan, "agentSpeaking"),
    ],
)
def test_a_kind_of_frame_that_never_comes_is_named(lost, assumption):
    found = findings(delays=lambda event: () if isinstance(event, lost) else (0,))
    assert any(each.status is Status.BROKEN and assumption in each.what for each in found)


def test_speaking_over_a_question_is_no_fault_of_the_line():
    found = findings([ANSWERS[0], {"over": ANSWERS[1]}, ANSWERS[2]])
    assert any(each.what.startswith("Held, 1 of 1: speech over") for each in found)
    assert not any(each.status is Status.BROKEN and "tokensPlayed" in each.what for each in found)
