import json

import anthropic
import pytest

from ambient.call.proposal import Ask, Detail, Finish, Quote, Say
from ambient.call.record import Call
from ambient.call.view import view_of
from ambient.services.brains.claude import DEFAULT_MODEL, ClaudeBrain
from ambient.services.brains.rules import RuleBrain
from ambient_simulator import loopback
from ambient_simulator.cloud.isolation import isolated_aws
from ambient_simulator.cloud.local import Claude
from ambient_simulator.messages_api import API_KEY, MessagesApi, error, message, tool_use
from ambient_simulator.simulation import simulation
from tests.support import NOW, YES, brief, scenario, usd

VIEW = view_of(Call.new("call", "household", brief(), NOW), NOW)


class Fallback(RuleBrain):
    def propose(self, _view):
        return "the rule brain's"


@pytest.fixture
def api():
    api = MessagesApi()
    with isolated_aws(), loopback.serve(api.respond) as url:
        client = anthropic.Anthropic(api_key=API_KEY, base_url=url)
        api.brain = lambda model=DEFAULT_MODEL, seconds=30: ClaudeBrain(
            client, model, Fallback(), seconds
        )
        yield api
        api.released.set()


@pytest.mark.parametrize("model", [DEFAULT_MODEL, "claude-sonnet-5-6"])
@pytest.mark.parametrize(
    ("reply", "proposal"),
    [
        (
            tool_use("quote", details=["Name"], total=149.99, day="2027-01-19", start="10:00"),
            Quote(details=[Detail.NAME], total=usd(149.99), day="2027-01-19", start="10:00"),
        ),
        (tool_use("say", details=[], text="Upstairs.", english=None), Say(text="Upstairs.")),
        (tool_use("ask_owner", heard_in_english=None), Ask()),
        (tool_use("finish", reason="Cannot_Help"), Finish(reason="cannot_help")),
    ],
)
def test_a_tool_call_becomes_a_proposal(api, model, reply, proposal):
    api.replies.append(reply)
    assert api.brain(model).propose(VIEW) == proposal
    assert all(tool["strict"] for tool in api.requests[0]["tools"])


@pytest.mark.parametrize(
    "reply",
    [
        error(529, "overloaded_error"),
        error(429, "rate_limit_error"),
        message("refusal"),
        message("end_turn", {"type": "text", "text": "Booked!"}),
        tool_use("quote", stop_reason="schema_enforcement_failed", details=[]),
        tool_use("quote", stop_reason="max_tokens"),
        tool_use("book", details=[]),
        tool_use("quote", details=[], total=-5),
        tool_use("quote", details=["password"]),
        loopback.Reply(200, "nonsense"),
        lambda _request: None,
    ],
)
def test_any_failure_costs_one_turn_and_is_not_retried(api, reply):
    api.replies += [reply, tool_use("say", details=[], text="Next.")]
    brain = api.brain()
    assert [brain.propose(VIEW), brain.propose(VIEW)] == ["the rule brain's", Say(text="Next.")]


def test_a_model_that_never_answers_misses_the_deadline(api):
    api.replies.append(api.stall)
    assert api.brain(seconds=0.2).propose(VIEW) == "the rule brain's"


def test_a_spanish_call_with_claude_as_the_brain():
    def model(request):
        if request["tools"][0]["name"] == "translate":
            return tool_use("translate", es="la reparación del fregadero", de="die Reparatur")
        turns = json.loads(request["messages"][0]["content"])["transcript"]
        if turns and "piso" in turns[-1]["text"]:
            return tool_use("say", text="Es en {address}.", heard_in_english="Which floor?")
        return error(500, "api_error")

    api = MessagesApi()
    api.otherwise = model
    turns = ["¿En qué piso?", "Son ciento veinte dólares, el martes a las diez."]
    script = scenario(language="es", greeting="Dígame.", turns=turns, read_backs=["Sí."])
    with (
        loopback.serve(api.respond) as url,
        simulation(script, claude=Claude(API_KEY, url)) as house,
    ):
        report = house.run()
        assert house.call.transcript[2].english == "Which floor?"
    assert "¿Podría reservar la reparación del fregadero?" in report.calls[0].heard[0]
    assert (report.calls[0].heard[1], report.total) == ("Es en 12 Elm Street.", "120.00")
    assert [word for word in ("Sam", "Elm", "150", YES) if word in json.dumps(api.requests)] == []
