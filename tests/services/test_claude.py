import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import anthropic
import pytest

from ambient.call.proposal import Ask, Detail, Finish, Press, Quote, Say
from ambient.call.record import Call
from ambient.call.result import Ending
from ambient.call.view import view_of
from ambient.services.brains.claude import ClaudeBrain
from ambient.services.brains.model import DEFAULT_MODEL, Model
from ambient.services.brains.purse import Purse
from ambient.services.brains.rules import RuleBrain
from ambient_simulator import loopback
from ambient_simulator.cloud.isolation import isolated_aws
from ambient_simulator.cloud.local import Claude
from ambient_simulator.messages_api import (
    API_KEY,
    MessagesApi,
    error,
    message,
    search_results,
    tool_use,
)
from ambient_simulator.simulation import simulation
from tests.support import ASK, NOW, QUOTE, YES, brief, next_question, scenario, to_the_end, usd

VIEW = view_of(Call.new("call", "household", brief(), NOW), NOW)


class Fallback(RuleBrain):
    def propose(self, _view):
        return "the rule brain's"


class Boundless:
    def reserve(self, _amount):
        return True

    def refund(self, _amount):
        pass


@pytest.fixture
def api():
    api = MessagesApi()
    with isolated_aws(), loopback.serve(api.respond) as url:
        client = anthropic.Anthropic(api_key=API_KEY, base_url=url, max_retries=0)
        api.brain = lambda model=DEFAULT_MODEL, seconds=30: ClaudeBrain(
            Model(client, model, Boundless()), Fallback(), seconds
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
        (tool_use("press", option=1), Press(option=1)),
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


@contextmanager
def with_claude(script, model):
    api = MessagesApi()
    api.otherwise = model
    with (
        loopback.serve(api.respond) as url,
        simulation(script, claude=Claude(API_KEY, url)) as house,
    ):
        yield house, api


def test_past_the_days_budget_the_rule_brain_speaks():
    script = scenario(turns=[QUOTE], read_backs=[YES])
    script = script.but(settings={"limits": {"model_cents_a_day": 0}})
    with with_claude(script, tool_use("finish", reason="cannot_help")) as (house, api):
        assert (house.run().total, api.requests) == ("140.00", [])


def test_the_budget_is_exact_under_a_race_and_gets_back_what_was_not_spent(house):
    purse = Purse(house.cloud.table, "racing", 1000, NOW)
    with ThreadPoolExecutor(10) as pool:
        assert sum(pool.map(purse.reserve, [300] * 10)) == 3
    purse.refund(200)
    assert [purse.reserve(301), purse.reserve(300)] == [False, True]


@pytest.mark.parametrize(
    ("listing", "tap", "ending"),
    [
        ({}, "Call them", Ending.BOOKED),
        ({}, "Don't call", Ending.NO_LEAVE),
        ({"url": "https://made-up.example"}, None, Ending.NOT_FOUND),
        ({"phone": "1-900-555-0134"}, None, Ending.NOT_FOUND),
    ],
)
def test_a_business_that_is_found_is_dialled_only_on_the_owners_word(listing, tap, ending):
    def model(request):
        if request["tools"][0]["name"] != "web_search":
            return error(500, "api_error")
        joe = {"name": "Joe's Plumbing Co", "town": "Oakland", "phone": "(415) 555-0134"}
        found = joe | {"url": "https://joes.example/contact"} | listing
        report = {"type": "tool_use", "id": "t", "name": "report", "input": {"businesses": [found]}}
        return message("tool_use", *search_results("https://joes.example/"), report)

    script = scenario(turns=[QUOTE], read_backs=[YES], is_contact=False)
    with with_claude(script.but(settings={"town": "Oakland"}), model) as (house, api):
        house.device.say(ASK)
        assert house.device.say("look them up").startswith("Looking up joe's plumbing")
        if tap:
            next_question(house)
            texts = house.device.screen.texts
            assert texts["headline"] == "Joe's Plumbing Co in Oakland: (415) 555-0134"
            assert not house.cloud.carrier.calls
            house.device.tap(tap)
        assert to_the_end(house).ending is ending
        assert len(house.cloud.carrier.calls) == (ending is Ending.BOOKED)
        assert api.requests[0]["tools"][0]["user_location"]["city"] == "Oakland"


def test_three_plumbers_are_searched_for_and_dialled_only_on_the_owners_word():
    phones = {"Ace": "+14155550161", "Best": "+14155550162", "City": "+14155550163"}

    def model(request):
        if request["tools"][0]["name"] != "web_search":
            return error(500, "api_error")
        found = [
            {"name": name, "town": "Oakland", "phone": phone, "url": "https://list.example/"}
            for name, phone in phones.items()
        ]
        report = {"type": "tool_use", "id": "t", "name": "report", "input": {"businesses": found}}
        return message("tool_use", *search_results("https://list.example/"), report)

    script = scenario(is_contact=False)
    three = [script.business[0].but(name=name, phone=phone) for name, phone in phones.items()]
    with with_claude(script.but(business=three, settings={"town": "Oakland"}), model) as (house, _):
        house.device.say("ask Ambient to get three plumbers to fix the sink, under 150")
        house.run_until_needed()
        asked, dialled = house.device.poll(), house.cloud.carrier.calls
        assert not dialled
        for name, word in zip(phones, ("yes", "no", "yes"), strict=True):
            assert f"{name} in Oakland: " in asked
            asked = house.device.say(word)
            house.cloud.pass_seconds(1)
        assert {call.form["To"][0] for call in dialled} == {phones["Ace"], phones["City"]}
