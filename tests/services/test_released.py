"""What an earlier release stored or exported still opens. The files beside this are its own."""

import json
from pathlib import Path

from typer.testing import CliRunner

from ambient_cli.main import app

RELEASED = Path(__file__).parents[1] / "released"


def test_a_household_its_booking_and_its_open_question(house):
    for line in (RELEASED / "table-1.jsonl").read_text().splitlines():
        house.cloud.table.client.put_item(TableName=house.cloud.table.name, Item=json.loads(line))
    assert "fix the kitchen sink: $180, Tuesday" in house.device.say("ask Ambient what's booked")
    assert "asks: Is there a dog at the house?" in house.device.say("ask Ambient how it's going")
    assert house.device.say("no") == "I'll tell them."


def test_an_export():
    assert CliRunner().invoke(app, ["verify", str(RELEASED / "export-1.json")]).exit_code == 0
