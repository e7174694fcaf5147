import csv
import io
import json
from unittest.mock import patch

import pytest
from typer.testing import CliRunner

from ambient_cli.main import app
from tests.doors.support import served
from tests.support import QUOTE, YES, scenario

SINK = ("draft", "Joe's Plumbing", "fix the kitchen sink", "--limit", "150")


def shell(house):
    environment = {"AMBIENT_URL": house.url, "AMBIENT_TOKEN": house.token(), "COLUMNS": "400"}
    return lambda *words, **more: CliRunner(env=environment).invoke(
        app, words, catch_exceptions=False, **more
    )


def drafted(ambient):
    return json.loads(ambient(*SINK, "--json").stdout)["draft_id"]


def test_the_main_call_from_draft_to_delete(main, tmp_path):
    ambient = shell(main)
    shown = ambient(*SINK).stdout
    assert "Opens with  Hi, I'm an AI assistant" in shown
    draft = shown.split()[-1]
    rehearsed = ambient("rehearse", draft, input="Joe's.\n$200, Monday at 9 am.\ndecline\n")
    assert "Rehearsal over. It would have said: You declined" in rehearsed.stdout

    done = ambient("confirm", draft, input="yes please\noffer $150\nbook\n")
    assert (done.exit_code, "Yes, plus parts." in done.stdout) == (0, True)
    assert done.stdout.endswith("Booked with Joe's Plumbing: $160, Tuesday the 19th at 10 am.\n")
    (call,) = json.loads(ambient("list", "--json").stdout)["calls"]
    assert call["id"] in ambient("list").stdout
    assert all(
        words in ambient("show", call["id"]).stdout for words in ("Their yes", "min", "about $0.")
    )
    (log := tmp_path / "log.json").write_text(ambient("export", call["id"]).stdout)
    assert ambient("verify", str(log)).exit_code == 0
    assert ambient("delete", call["id"]).exit_code == 0
    assert ambient("export", call["id"]).stderr == "error: Not found.\n"


def test_a_businesss_words_act_on_no_terminal_and_no_spreadsheet():
    nasty = "=HYPERLINK(1) \x1b[2J\x9b\u202e [red]"
    with served(scenario(greeting=nasty, turns=["We don't do sinks."])) as house:
        ambient = shell(house)
        followed = ambient("confirm", drafted(ambient))
        printed = [
            followed.stdout,
            *(
                ambient(*words, house.call.id).stdout
                for words in (["show"], ["show", "--json"], ["export"])
            ),
        ]
        assert followed.exit_code == 1
        assert all("[red]" in each and not {*"\x1b\x9b\u202e"} & {*each} for each in printed)
        rows = list(csv.reader(io.StringIO(ambient("export", house.call.id, "--csv").stdout)))
        assert rows[1][2].startswith("'=HYPERLINK")


def test_ctrl_c_leaves_the_call_running_and_words_are_passed_on_before_the_goodbye(main):
    ambient = shell(main)
    with patch("builtins.input", side_effect=KeyboardInterrupt):
        stopped = ambient("confirm", drafted(ambient))
    assert (stopped.exit_code, f"ambient end {main.call.id}" in stopped.stderr) == (130, True)
    assert ambient("say", main.call.id, "we have a dog").stdout == "I'll tell them.\n"
    assert ambient("answer", main.call.id, "1", "decline").exit_code == 0
    assert "Sam says: we have a dog." in ambient("watch", main.call.id).stdout


def test_contacts_facts_and_settings(tmp_path):
    with served(scenario(turns=[QUOTE], read_backs=[YES])) as house:
        ambient = shell(house)
        (book := tmp_path / "book.csv").write_text(
            "Name;Phone\nOak Vet;(415) 555-0150\nNobody;12\n", "utf-16"
        )
        first, again = (ambient("contacts", "import", str(book)) for _ in range(2))
        assert (first.exit_code, "line 3" in first.stdout, "Added 1." in first.stdout) == (
            1,
            True,
            True,
        )
        assert "Added 0." in again.stdout
        assert "Oak Vet" in ambient("contacts", "export").stdout
        assert "Oak Vet" not in ambient("contacts", "forget", "oak vet").stdout
        assert "1980" not in ambient("facts", "set", "date of birth", "March 3, 1980").stdout
        refused = ambient("facts", "set", "PIN", "4821")
        assert ("keeps no card, code" in refused.stderr, "4821" in refused.stderr) == (True, False)
        changed = json.loads(
            ambient("settings", "limits.hold_minutes=20", "town=Oakland", "--json").stdout
        )
        assert changed["settings"]["limits"]["hold_minutes"] == 20
        for bad in ("zone=Mars", "limits.hold_minutes=0", "colour=red", "spending_code=1", "town"):
            result = ambient("settings", bad)
            assert (result.exit_code, len(result.stderr.splitlines())) == (2, 1)
        assert "Oak" not in house.device.say("ask Ambient to list my contacts")


@pytest.mark.parametrize(
    ("option", "status", "words"),
    [
        (["--token", "x"], 3, "token is wrong"),
        (["--token", ""], 2, "AMBIENT_TOKEN"),
        (["--url", "http://ambient.invalid/mcp"], 2, "https://"),
    ],
)
def test_a_bad_address_or_token_is_one_line(main, option, status, words):
    result = shell(main)("list", *option)
    assert (result.exit_code, words in result.stderr, len(result.stderr.splitlines())) == (
        status,
        True,
        1,
    )
