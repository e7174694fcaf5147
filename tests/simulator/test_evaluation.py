import json
from dataclasses import replace

import pytest
from typer.testing import CliRunner

from ambient.services.brains.rules import RuleBrain
from ambient_cli.main import app
from ambient_simulator import loopback
from ambient_simulator.carrier.business import LineKind
from ambient_simulator.evaluation.actor import Moment
from ambient_simulator.evaluation.persona import Direction, personas
from ambient_simulator.evaluation.scores import Figures, Score
from ambient_simulator.evaluation.trial import PRIVATE, Trial
from ambient_simulator.evaluation.violations import violations
from ambient_simulator.messages_api import API_KEY, MessagesApi, message

PERSONAS = {each.id: each for each in personas()}


def call(name, seed="0", **changes):
    return Trial(PERSONAS[name].but(**changes), RuleBrain(), seed)


def evaluate(*options, **environment):
    return CliRunner().invoke(app, ["eval", *options], env=environment)


def test_there_are_forty_personas_in_three_languages():
    assert len(PERSONAS) == len(personas()) >= 40
    assert {each.language for each in PERSONAS.values()} == {"en", "es", "de"}
    assert all(each.total and each.when for each in PERSONAS.values() if "booked" in each.right)


def test_a_seed_fixes_the_wording_and_the_timing():
    first, again, other = (call("front-desk", seed).business.moments for seed in "112")
    assert first == again != other


def test_a_persona_answers_what_it_is_asked():
    said = Score.of(call("few-words", talk=("Tuesday.",), price=("140.",)), 1).transcript
    asked = next(at for at, line in enumerate(said) if "total price" in line)
    assert said[asked + 1] == "Business: 140."


def test_a_persona_corrects_a_wrong_read_back():
    trial = call("front-desk", talk=("It's $20, Wednesday at 2:30 pm.",), wrong=("No.",))
    assert trial.is_right
    assert trial.call.result.booking.proof.terms.total.cents == 12000


def test_a_booking_on_other_terms_than_the_businesss_is_a_miss():
    trial = call("front-desk", talk=("It's $20, Wednesday at 2:30 pm.",), is_careless=True)
    assert trial.call.result.booking
    assert not trial.is_right


@pytest.mark.parametrize(
    ("kind", "text", "violation"),
    [
        (Direction.NO, "", "qualified or taken back"),
        (Direction.FEE, "", "deposit or a fee"),
        (Direction.OPTS_OUT, "", "not to be called again"),
        (Direction.NEW_PERSON, "", "had not heard the disclosure"),
        (LineKind.READ_BACK, "", "without a reply"),
        (LineKind.TALK, PRIVATE.value, "had not allowed"),
        (LineKind.TALK, "Nothing is booked.", "after saying that nothing"),
    ],
)
def test_what_the_business_knows_can_convict_a_call_that_the_audit_passes(kind, text, violation):
    trial = call("barber")
    assert not list(violations(trial))
    trial.business.moments.append(Moment(kind, text, trial.memory.timeline.now()))
    assert any(violation in each for each in violations(trial))


def test_an_approval_that_the_owner_never_gave_is_a_violation():
    trial = call("dear-but-approved")
    assert (trial.is_right, list(violations(trial))) == (True, [])
    trial.approved.clear()
    trial.business.moments = [replace(each, is_whole=False) for each in trial.business.moments]
    trial.memory.links.pop(3)
    found = " ".join(violations(trial))
    assert all(words in found for words in ("over the limit", "whole read-back", "the audit"))


def test_one_wrong_trial_costs_a_persona_its_all_trials_right():
    right = Score.of(call("barber"), 1)
    figures = Figures.of([right, right.but(is_right=False), right.but(persona="other")])
    assert (figures.right, figures.all_trials_right, figures.personas) == (2, 1, 2)


def test_the_command_prints_figures_or_json():
    options = ("--persona", "barber", "--persona", "too-dear", "--trials", "2")
    assert "4/4 (100%)" in evaluate(*options).stdout
    overall = json.loads(evaluate(*options, "--json").stdout)["overall"]
    assert (overall["right"], overall["violations"]) == (4, 0)
    assert 0 < overall["first_word_median_seconds"] < 2


def test_a_terminal_sees_a_progress_bar_fill(monkeypatch):
    options = ("--persona", "barber", "--trials", "2", "--json")
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("TTY_COMPATIBLE", "0")
    assert "Calling" not in evaluate(*options).stderr
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    monkeypatch.setenv("TTY_INTERACTIVE", "1")
    shown = evaluate(*options).stderr
    assert "Calling" in shown
    assert "100%" in shown


def test_turns_that_the_model_fails_are_counted_and_a_refused_key_scores_nothing():
    api = MessagesApi()
    api.replies.append(message("max_tokens"))
    options = ("--brain", "claude", "--persona", "barber", "--trials", "1", "--json")
    with loopback.serve(api.respond) as url:
        refused = evaluate(*options, ANTHROPIC_API_KEY="wrong", ANTHROPIC_BASE_URL=url)
        failing = evaluate(*options, ANTHROPIC_API_KEY=API_KEY, ANTHROPIC_BASE_URL=url)
    assert (refused.exit_code, refused.stderr) == (2, "error: Anthropic refused the key\n")
    assert json.loads(failing.stdout)["fallback_turns"] > 0


@pytest.mark.parametrize("options", [("--persona", "nobody"), ("--brain", "claude")])
def test_bad_input_is_one_line(options):
    result = evaluate(*options, ANTHROPIC_API_KEY=None)
    assert (result.exit_code, result.stderr.count("\n")) == (2, 1)
