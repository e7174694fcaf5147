from datetime import UTC, datetime

import pytest

from ambient.services.register import Register
from ambient.services.table import Table
from ambient_simulator.carrier.twilio import SECRET
from ambient_simulator.messages_api import API_KEY

TWILIO = (SECRET["account_sid"], SECRET["auth_token"], "+1 (415) 555-0100")
NO_ALERTS = ("", "", "")
ASK_DEPLOY = "ask deploy --profile default --ignore-hash"


def test_setup_deploys_in_order_and_can_be_run_again(operator):
    first = operator.run("setup", types=[*TWILIO, API_KEY, *NO_ALERTS])
    skill = (operator.desk / "stack-us-east-1").read_text().strip()
    steps = [
        "cdk bootstrap aws://123456789012/us-east-1",
        f"cdk deploy Ambient --parameters SkillId={skill}",
        ASK_DEPLOY,
    ]
    assert operator.commands() == [f"{ASK_DEPLOY} --target skill-metadata", *steps]
    assert (first.exit_code, operator.secret("Twilio")) == (0, SECRET)
    assert operator.secret("Anthropic") == {"api_key": API_KEY}

    again = operator.run("setup")
    assert (again.exit_code, operator.commands()) == (0, steps)
    doctor = operator.run("doctor")
    assert doctor.exit_code == 0, doctor.output

    files = [each.read_bytes() for each in operator.desk.rglob("*") if each.is_file()]
    seen = b"".join(files) + (first.output + again.output + doctor.output).encode()
    assert not any(key.encode() in seen for key in (API_KEY, *TWILIO[:2]))


def test_a_run_that_failed_makes_no_second_skill(operator):
    (operator.desk / "fail-cdk-deploy").touch()
    results = [operator.run("setup") for _ in range(2)]
    assert all(each.stderr.startswith("error: `cdk deploy` failed.") for each in results)
    assert sum("skill-metadata" in each for each in operator.commands()) == 1


def test_a_new_clone_keeps_to_the_stacks_skill_and_passes_on_who_is_allowed(deployed):
    assert deployed.run("setup", "--allow", "ab12, cd34").exit_code == 0
    assert deployed.commands()[1] == (
        "cdk deploy Ambient --parameters SkillId=amzn1.ask.skill.1 "
        "--parameters AllowedAccounts=ab12,cd34"
    )


def test_opt_outs_outlive_a_stack_that_was_destroyed(deployed):
    table, name, phone = deployed.cloud.table, "Ambient-StoreTable0CCFA19B-1X2Y", "+14155550177"
    shape = table.client.describe_table(TableName=table.name)["Table"]
    table.client.create_table(
        TableName=name,
        BillingMode="PAY_PER_REQUEST",
        **{part: shape[part] for part in ("KeySchema", "AttributeDefinitions")},
    )
    at = datetime(2026, 1, 1, tzinfo=UTC)
    Register(Table(name, table.client)).opt_out(phone, at)
    doctor = deployed.run("doctor")
    assert (doctor.exit_code, "1 opt-out(s) are only in" in doctor.stdout) == (1, True)
    assert "Copied 1 opt-out(s)" in deployed.run("setup").stdout
    assert (Register(table).opt_outs(), deployed.run("doctor").exit_code) == ({phone: at}, 0)


def test_a_key_that_does_not_work_is_asked_for_again_and_never_stored(deployed):
    typed = ["not-a-sid", "", "wrong-token", "", "", "", "", *["wrong-key"] * 3]
    result = deployed.run("setup", "--keys", types=typed)
    assert result.exit_code == 2
    assert all(words in result.stderr for words in ("account_sid is not", "Twilio refused"))
    assert "wrong-" not in result.output
    assert (deployed.secret("Twilio"), deployed.secret("Anthropic")) == (SECRET, {})


def test_a_number_that_serves_something_else_is_taken_only_with_leave(deployed):
    number = deployed.twilio.number
    number["voice_application_sid"] = "AP1"
    deployed.run("setup", types=["n"])
    assert number["voice_application_sid"] == "AP1"
    deployed.run("setup", types=["y"])
    assert number["voice_application_sid"] == ""


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (("--region", "eu-central-1"), "Alexa cannot reach"),
        (("--region", "us-west-2"), "deployed in us-east-1 already"),
        (("--region", "mars"), "not an AWS region"),
        (("--allow", "a;b"), "--allow takes"),
    ],
)
def test_bad_input_stops_it_before_anything_is_run(deployed, options, cause):
    result = deployed.run("setup", *options)
    assert (result.exit_code, result.stderr.count("\n"), deployed.commands()) == (2, 1, [])
    assert cause in result.stderr


def test_it_needs_a_clone_and_its_tools(operator, monkeypatch):
    (operator.clone / "node_modules/.bin/cdk").unlink()
    with monkeypatch.context() as shell:
        shell.setenv("PATH", str(operator.desk))
        assert "cdk is not installed" in operator.run("setup").stderr
    monkeypatch.chdir(operator.desk)
    assert "in a clone" in operator.run("setup").stderr
