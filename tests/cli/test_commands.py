import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from ambient_cli.main import app

TERMS = ["--price", "160", "--when", "2027-01-19T10:00", "--now", "2027-01-14T09:00"]
EXAMPLES = Path(__file__).parents[2] / "examples"
SCENARIO = """
[owner]
name = "Sam"
asks = "call Joe's to fix the sink, under 150"
[[business]]
name = "Joe's"
phone = "+1 415 555 0134"
"""


def ambient(*arguments, stdin=None):
    return CliRunner().invoke(app, [str(each) for each in arguments], input=stdin)


def test_judge_explains():
    assert (
        ambient("judge", "Yes, plus parts.", *TERMS).stdout == "Does not book: it adds a charge.\n"
    )
    assert ambient("judge", "yep one sixty", *TERMS).stdout == "Books: it is a clean yes.\n"


def test_a_row_may_give_its_own_language_and_time():
    rows = '{"text": "morgen um halb zehn, 178,50 Euro", "lang": "de", "now": "2027-03-01T09:00"}\n'
    heard = json.loads(ambient("hear", "--jsonl", stdin=rows).stdout)
    assert (heard["amounts"], heard["date"], heard["time"]) == (["178.50"], "2027-03-02", "09:30")


def test_hear_explains():
    said = ambient("hear", "$90 an hour, Tuesday the 20th", "--now", "2027-01-14T09:00").stdout
    assert said == "$90: a rate, not a total.\nNot sure of the day, so Ambient would ask again.\n"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("{", "not JSON"),
        ("[]", "expected an object"),
        ('{"text": 5}', '"text" must be a string'),
        ('{"text": "", "lang": "fr"}', "unknown language 'fr'"),
        ('{"text": "", "now": "soon"}', "'soon' is not a time"),
        ('{"text": "tomorrow", "now": "9999-12-31"}', "'9999-12-31' is not a time"),
    ],
)
def test_a_bad_line_is_named(line, cause):
    done = ambient("judge", "--jsonl", *TERMS, stdin=f'{{"text": "Yes."}}\n{line}\n')
    assert (done.exit_code, json.loads(done.stdout)["books"]) == (2, True)
    assert f"line 2: {cause}" in done.stderr


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[owner", "not TOML"),
        ("", "owner: Field required"),
        (f'zone = "Mars/Olympus"{SCENARIO}', "zone: 'Mars/Olympus' is not a time zone"),
        (f"{SCENARIO}turns = [{{ wait = 1 }}]", "business[1].turns[1][1]: a beat is text"),
        (f'{SCENARIO}greting = "Hi"', "business[1].greting: unknown key"),
        (f'{SCENARIO}[expect]\nheard = ["("]', "expect.heard[1]: not a regular expression"),
    ],
)
def test_a_bad_scenario_names_the_place_and_the_cause(tmp_path, text, cause):
    (tmp_path / "bad.toml").write_text(text)
    done = ambient("simulate", tmp_path / "bad.toml")
    assert done.exit_code == 2
    assert f"bad.toml: {cause}" in done.stderr


def test_an_expectation_that_is_not_met_exits_1(tmp_path):
    (tmp_path / "busy.toml").write_text(f'{SCENARIO}answer = "busy"\n[expect]\nbooked = true')
    done = ambient("simulate", "--json", tmp_path / "busy.toml")
    assert (done.exit_code, json.loads(done.stdout)["outcome"]) == (1, "busy")
    assert "booked is False, not True" in done.stderr


def test_a_simulated_call_is_exported_and_verified_and_an_edit_is_named(tmp_path):
    assert ambient("simulate", EXAMPLES / "dinner.toml", "--export", tmp_path).exit_code == 0
    (file,) = tmp_path.iterdir()
    assert "no promise is broken" in ambient("verify", file).stdout
    file.write_text(file.read_text().replace("four", "five", 1))
    done = ambient("verify", file)
    assert (done.exit_code, done.stdout) == (1, "Broken log: link 1 does not match its hash.\n")
    file.write_text("{}")
    assert "format: Field required" in ambient("verify", file).stderr


def test_the_demo_with_the_user_as_the_owner():
    done = ambient("demo", "--terminal", stdin="7\n3\n150\nbook it\n")
    printed = " ".join(done.stdout.split())
    assert "There is no button 7" in printed
    assert "Booked with Joe's Plumbing: $160" in printed
    assert printed.endswith("every promise was kept.")


def test_speech_cannot_act_on_the_terminal(tmp_path):
    greeting = 'greeting = ["\\u001b[2J [bold]Hi", { hang_up = true }]'
    (tmp_path / "odd.toml").write_text(SCENARIO + greeting)
    printed = ambient("simulate", tmp_path / "odd.toml").stdout
    assert "\x1b" not in printed
    assert "[bold]Hi" in printed


def test_a_household_is_stored_and_shown(house):
    table = ["--table", house.cloud.table.name]
    assert ambient("household", "put", "h", EXAMPLES / "household.toml", *table).exit_code == 0
    assert (
        json.loads(ambient("household", "show", "h", *table).stdout)["callback"] == "+14155550199"
    )
    assert "h  Sam" in ambient("household", "list", *table).stdout
    assert "there is no call c" in ambient("export", "c", *table).stderr
    assert "table missing:" in ambient("household", "show", "h", "--table", "missing").stderr
