"""The promises that the committed state machine itself must keep."""

import json
import re
import shutil

import pytest

from ambient.call.chart import Wait
from ambient.call.flow import FLOW
from ambient.handlers.skill.voice import INTENTS
from ambient.shipped_files import shipped
from infra import configure_skill, generate

MACHINE = json.loads(shipped("statemachine/call.asl.json").read_text())
STATES = MACHINE["States"]
TASKS = [name for name, state in STATES.items() if state["Type"] == "Task"]


def following(name):
    state = STATES[name]
    edges = [state, *state.get("Choices", ()), *state.get("Catch", ())]
    return {edge[key] for edge in edges for key in ("Next", "Default") if key in edge}


def reachable(start, avoiding=None):
    found, frontier = set(), {start}
    while frontier := frontier - found - {avoiding}:
        found |= frontier
        frontier = {after for name in frontier for after in following(name)}
    return found


def test_the_generated_files_are_fresh():
    assert generate.main(["--check"]) == 0


def test_every_wait_is_a_token_wait_with_a_timeout_that_is_caught():
    waits = [name for name in TASKS if STATES[name]["Resource"].endswith(".waitForTaskToken")]
    assert waits == [step for step, row in FLOW.items() if isinstance(row, Wait)]
    assert "AwaitOwner" in waits
    assert all(state["Type"] != "Wait" for state in STATES.values())
    for name in waits:
        assert STATES[name]["TimeoutSecondsPath"] == "$.wait_seconds"
        assert STATES[name]["Catch"][0]["ErrorEquals"] == ["States.Timeout"]


@pytest.mark.parametrize("name", TASKS)
def test_every_task_is_bounded_caught_and_leads_to_the_report(name):
    assert {"TimeoutSeconds", "TimeoutSecondsPath"} & STATES[name].keys()
    assert STATES[name]["Catch"][-1]["ErrorEquals"] == ["States.ALL"]
    assert "Report" in reachable(name) or name == "SendResult"


def test_the_dial_is_never_retried_or_come_back_to():
    assert "Retry" not in STATES["Dial"]
    assert not any("Dial" in reachable(name) for name in following("Dial"))


def test_no_way_goes_round_an_honesty_step():
    assert reachable(MACHINE["StartAt"]) == STATES.keys()
    assert "Dial" not in reachable(MACHINE["StartAt"], avoiding="CheckPolicy")
    assert "Report" not in reachable("Listen", avoiding="HangUp")
    assert "Book" not in reachable("CheckPolicy", avoiding="HangUp")


def test_the_interaction_model_and_the_routes_agree_and_obey_alexas_rules():
    model = json.loads(shipped("skill-package/interactionModels/custom/en-US.json").read_text())
    intents = model["interactionModel"]["languageModel"]["intents"]
    samples = [sample for intent in intents for sample in intent["samples"]]
    assert {intent["name"] for intent in intents} == INTENTS.keys()
    assert len(samples) == len(set(samples))
    # A search query needs a carrier phrase, and shares its sample with no other slot.
    assert all(re.fullmatch(r"[a-z' ]+(?: \{\w+\})?", sample) for sample in samples)


def test_the_name_and_the_endpoint_are_settings(tmp_path):
    package = shutil.copytree(shipped("skill-package"), tmp_path / "skill-package")
    configure_skill.set_name(tmp_path, "ambient caller")
    for _ in range(2):
        configure_skill.set_endpoint(tmp_path, "arn:aws:lambda:skill")
    manifest = json.loads((package / "skill.json").read_text())["manifest"]
    assert manifest["events"]["endpoint"] == manifest["apis"]["custom"]["endpoint"]
    assert len(manifest["permissions"]) == 2
    assert '"ambient caller"' in (package / "interactionModels/custom/en-US.json").read_text()


def test_every_wait_of_an_errand_can_be_cancelled_and_every_failure_ends_its_calls():
    states = json.loads(shipped("statemachine/errand.asl.json").read_text())["States"]
    assert all(state["Type"] != "Wait" for state in states.values())
    for name, state in states.items():
        if name.startswith("Await"):
            assert state["Resource"].endswith(".waitForTaskToken")
            assert state["TimeoutSecondsPath"] == "$.wait_seconds"
        if "Retry" in state and name not in ("Abandon", "Report"):
            assert state["Catch"][-1]["Next"] == "Abandon"
