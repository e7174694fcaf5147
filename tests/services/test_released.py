"""What an earlier release stored or exported still opens. The files beside this are its own."""

import json
from pathlib import Path

from typer.testing import CliRunner

from ambient_cli.main import app
from ambient_simulator.scenario import ready_scenarios
from ambient_simulator.simulation import simulation
from tests.support import to_the_end, usd

RELEASED = Path(__file__).parents[1] / "released"


def restore(house, name):
    for line in (RELEASED / name).read_text().splitlines():
        house.cloud.table.client.put_item(TableName=house.cloud.table.name, Item=json.loads(line))


def test_a_household_its_booking_and_its_open_question(house):
    restore(house, "table-1.jsonl")
    assert "fix the kitchen sink: $180, Tuesday" in house.device.say("ask Ambient what's booked")
    assert "asks: Is there a dog at the house?" in house.device.say("ask Ambient how it's going")
    assert house.device.say("no") == "I'll tell them."


def test_a_later_call_that_waited_through_the_deploy_is_made():
    with simulation(ready_scenarios()["Errand: call tomorrow"]) as house:
        restore(house, "follow-up-1.jsonl")
        cloud, errand = house.cloud, house.item
        cloud.pass_seconds((errand.deadline - cloud.timeline.now()).total_seconds())
        # The execution keeps its old definition, which names these steps, and calls the new code.
        state = {"errand_id": errand.id, "number": 1}
        for step in ("Review", "StartCalls"):
            assert state.get("next", step) == step
            state = cloud.engine.functions["steps"]({"step": step, "state": state}, None)
        assert to_the_end(house).booking.proof.terms.total == usd(140)


def test_an_export():
    assert CliRunner().invoke(app, ["verify", str(RELEASED / "export-1.json")]).exit_code == 0
