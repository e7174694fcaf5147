import csv
import io
import json
import os
import pty
import socket
import subprocess
from unittest.mock import patch

import pytest
from typer.testing import CliRunner

from ambient_cli.main import app
from tests.doors.support import AMBIENT, flaky, served
from tests.support import QUOTE, YES, scenario, until_asked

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
        assert "Oak" not in house.device.say("ask Ambient to list my contacts")


@pytest.mark.parametrize(
    ("option", "status", "words"),
    [
        (["--token", "x"], 3, "token is wrong"),
        (["--token", "é\n"], 3, "token is wrong"),
        (["--token", ""], 2, "AMBIENT_TOKEN"),
        (["--url", "http://ambient.invalid/mcp"], 2, "https://"),
        (["--url", "ambient.invalid"], 2, "https://"),
        (["--url", "http://127.0.0.1:99999/mcp"], 3, "cannot be reached"),
    ],
)
def test_a_bad_address_or_token_is_one_line(main, option, status, words):
    result = shell(main)("list", *option)
    assert (result.exit_code, words in result.stderr, len(result.stderr.splitlines())) == (
        status,
        True,
        1,
    )


def test_an_address_that_is_not_the_servers_is_one_line(main):
    ambient = shell(main)
    result = ambient("list", "--url", main.url.removesuffix("/mcp"))
    assert result.exit_code == 3
    assert result.stderr.endswith(" gave 404: Ambient's address ends with /mcp\n")
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{deaf.getsockname()[1]}/mcp"
        result = ambient("list", "--url", url)
    assert (result.exit_code, result.stderr) == (3, f"error: {url} cannot be reached\n")


def test_a_throttled_request_is_sent_again_and_a_lost_server_leaves_the_call_running(main):
    ambient, faults = shell(main), [429, 200, 503]
    draft = drafted(ambient)

    with flaky(main, faults) as url:
        result = ambient("confirm", draft, "--url", url)
    assert (result.exit_code, faults) == (3, [])
    assert all(words in result.stderr for words in ("gave 503", f"ambient watch {main.call.id}"))


def test_a_bad_setting_is_named_in_one_line_and_changes_nothing(main):
    ambient = shell(main)
    before = ambient("settings", "--json").stdout
    for change, line in {
        "zone=Mars": "zone: 'Mars' is not a time zone such as America/Chicago.",
        "limits.hold_minutes=0": "limits.hold_minutes must be at least 1.",
        "limits.countries=CA": "limits.countries must be a list.",
        "limits.countries=[CA]": "'[CA]' is not JSON",
        "limits=5": "limits must be an object.",
        "text_only=sometimes": "text_only must be true or false.",
        "colour=red": "colour is not a known name.",
        "name.first=Al": "name has no part named first",
        "spending_code=1": "spending_code cannot be set here.",
        "town": "'town' is not NAME=VALUE",
    }.items():
        result = ambient("settings", "keep_days=7", change)
        assert (result.exit_code, result.stderr) == (2, f"error: {line}\n")
    assert ambient("settings", "--json").stdout == before


def test_a_change_to_part_of_a_setting_keeps_the_rest(main):
    ambient = shell(main)
    ambient("settings", 'usual_times.days=["2027-01-19"]')
    times = json.loads(ambient("settings", "usual_times.weekdays=[1]", "--json").stdout)
    assert times["settings"]["usual_times"] == {
        "days": ["2027-01-19"],
        "weekdays": [1],
        "hours": [],
    }


def test_a_contacts_name_acts_on_no_terminal_and_no_spreadsheet(main):
    ambient = shell(main)
    assert ambient("contacts", "add", "=Oak\x1b[2J\x9b\u202e Vet", "+14155550150").exit_code == 0
    # The runner would itself strip some codes from what is not in colour.
    exported, listed = (ambient("contacts", each, color=True).stdout for each in ("export", "list"))
    assert not {*"\x1b\x9b\u202e"} & {*exported, *listed}
    assert list(csv.reader(io.StringIO(exported)))[-1][0] == "'=Oak\ufffd[2J\ufffd\ufffd Vet"


@pytest.mark.parametrize(
    ("limit", "shown"), [("$150", "$150"), ("149.99", "$149.99"), ("no_limit", "None: any price")]
)
def test_a_limit_is_written_as_people_write_it(main, limit, shown):
    assert f"Limit  {shown}" in shell(main)(*SINK[:-1], limit).stdout


def test_a_typo_is_explained_and_the_question_is_put_again(main):
    ambient = shell(main)
    done = ambient("confirm", drafted(ambient), input="ofer 150\noffer 15o\noffer 150\nbook\n")
    prompt = "book, offer AMOUNT, decline: "
    replies = [each.splitlines()[0] for each in done.stdout.split(prompt)[1:]]
    assert replies[:2] == [
        "That is not one of the answers.",
        "amount must be an amount such as 150 or 149.99.",
    ]
    assert (len(replies), done.exit_code, str(main.call.result.booking.proof.terms.total)) == (
        4,
        0,
        "$160",
    )


def test_a_rehearsal_in_json_keeps_its_prompts_off_standard_output(main):
    ambient = shell(main)
    typed = "Joe's.\n$200, Monday at 9 am.\noffer 15o\ndecline\n"
    played = ambient("rehearse", drafted(ambient), "--json", input=typed)
    assert json.loads(f"[{','.join(played.stdout.splitlines())}]")[-1]["result"]
    assert "amount must be" in played.stderr


def test_the_prompt_gives_way_to_the_echo_and_what_was_half_typed_approves_nothing(main):
    until_asked(main)
    keyboard, terminal = pty.openpty()
    command = [AMBIENT, "watch", main.call.id, "--url", main.url, "--token", main.token()]
    watching = subprocess.Popen(command, stdin=terminal, stdout=subprocess.PIPE, text=True)

    def read_until(words):
        assert any(words in line for line in watching.stdout)

    try:
        read_until("offers: $180")
        os.write(keyboard, b"book")
        main.device.say("offer 150")
        read_until("answered elsewhere")
        read_until("$160")
        read_until("over your limit")
        os.write(keyboard, b"\ndecline\n")
        rest = watching.communicate(timeout=120)[0]
    finally:
        watching.kill()
        os.close(keyboard)
        os.close(terminal)
    assert ("not one of the answers" in rest, main.call.result.outcome) == (True, "declined")


@pytest.mark.parametrize("option", [["--scenario", "dinner.toml"], ["--speed", "10"]])
def test_an_option_of_local_mode_never_reaches_a_deployment(option):
    result = CliRunner().invoke(app, ["mcp", *option])
    assert (result.exit_code, "go with --local" in result.stderr) == (2, True)
