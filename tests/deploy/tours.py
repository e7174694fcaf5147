"""Between them, these make every kind of request that any function makes."""

from base64 import b64encode
from contextlib import contextmanager
from dataclasses import replace
from datetime import timedelta
from unittest.mock import patch
from urllib.parse import urlencode, urlsplit

from ambient.call.result import Ending
from ambient.handlers import skill
from ambient.services import aws
from ambient.services.household import Alerts, VoiceMonkey
from ambient.services.machine import Machine
from ambient.services.settings import Setting
from ambient.services.tokens import Right, Tokens
from ambient_cli.remote.server import Server
from ambient_simulator import loopback
from ambient_simulator.alexa.device import EchoDevice
from ambient_simulator.amazon_apis import MONKEY_TOKEN
from ambient_simulator.cloud.local import Claude
from ambient_simulator.mcp_gateway import serve_mcp
from ambient_simulator.messages_api import API_KEY, MessagesApi, tool_use
from ambient_simulator.scenario import ready_scenarios
from ambient_simulator.simulation import simulation
from tests.support import (
    ASK,
    NOW,
    OVER_THE_LIMIT,
    PLUMBER,
    QUOTE,
    YES,
    next_question,
    scenario,
    to_the_end,
    until_asked,
)


@contextmanager
def _asked():
    with simulation(scenario(turns=[OVER_THE_LIMIT], read_backs=[YES])) as house:
        until_asked(house)
        yield house


def _visit(house, query="", **form):
    link = house.cloud.carrier.texts[0][1].split()[-1]
    request = {"http": {"method": "POST" if form else "GET"}}
    event = {"rawPath": urlsplit(link).path, "rawQueryString": query, "requestContext": request}
    return house.cloud.page(event | {"body": urlencode(form)}, None)


def _stop(house, machine):
    executions = house.cloud.environment[machine].replace(":stateMachine:", ":execution:")
    aws.step_functions().stop_execution(executionArn=f"{executions}:{house.item.id}")


def every_ready_scenario():
    for script in ready_scenarios().values():
        with simulation(script) as house:
            assert not list(house.run().against(script.expect))


def the_page_answers_and_plays_the_yes():
    script = scenario(
        turns=[OVER_THE_LIMIT], read_backs=[YES], after_booking=["Text me.", "415 555 0134"]
    )
    with simulation(script.but(settings={"record_calls": True})) as house:
        until_asked(house)
        _visit(house, press="book:1:18000 USD")
        assert to_the_end(house).booking
        house.cloud.pass_seconds(3)
        assert _visit(house, "clip")["statusCode"] == 200
        house.device.poll()
        house.device.tap("Hear them say yes")


def a_start_fails_and_the_page_rings_back():
    with _asked() as house:
        to_the_end(house)
        with patch.object(Machine, "start", side_effect=OSError):
            _visit(house, press="ring back")
            house.device.say(ASK)
        assert _visit(house, press="ring back")["statusCode"] == 303
        assert to_the_end(house).booking


def every_channel_is_tested():
    monkey = VoiceMonkey(token=MONKEY_TOKEN, device="kitchen")
    alerts = Alerts(text="+14155550199", email="sam@example.com", voice_monkey=monkey)
    with simulation(scenario()) as house:
        house.cloud.households.put(house.household, house.scenario.household().but(alerts=alerts))
        body = {"subscriptions": [{"eventName": "AMAZON.MessageAlert.Activated"}]}
        house.device.send({"type": "AlexaSkillEvent.ProactiveSubscriptionChanged", "body": body})
        assert house.cloud.amazon.announcements


def the_line_drops_the_execution_is_stopped_and_they_ring_back():
    with _asked() as house:
        carrier = house.cloud.carrier
        for odd in ('{"type": "error", "description": "64107: the kitchen sink"}', "kitchen sink"):
            carrier.gateway.send(carrier.calls[0].connection, odd)
        carrier.gateway.drop(carrier.calls[0].connection)
        house.cloud.pass_seconds(5)
        _stop(house, Setting.CALL_MACHINE)
        assert to_the_end(house)
        carrier.ring_in(PLUMBER["phone"], says="It's about the kitchen sink.")
        carrier.text_in(PLUMBER["phone"], "STOP")


def an_errand_is_stopped():
    script = ready_scenarios()["Errand: three quotes"]
    with simulation(script) as house:
        house.device.say(f"ask Ambient to {script.owner.asks}")
        house.cloud.pass_seconds(2)
        _stop(house, Setting.ERRAND_MACHINE)
        to_the_end(house)
        assert house.item.closing


def a_red_flag_pages_the_owner():
    script = next(each for each in ready_scenarios().values() if "check on" in each.owner.asks)
    fallen = script.business[0].but(turns=(("I've fallen and I can't get up.",),))
    with simulation(script.but(business=[fallen])) as house:
        assert house.run().outcome == "red_flag"


def claude_speaks():
    def model(request):
        if request["tools"][0]["name"].startswith("translat"):
            return tool_use(request["tools"][0]["name"], es="arreglar el fregadero")
        return tool_use("finish", reason="the kitchen sink")  # It is no reason, and is quoted.

    api = MessagesApi()
    api.otherwise = model
    script = scenario(turns=[QUOTE], read_backs=[YES])
    with (
        loopback.serve(api.respond) as url,
        simulation(script, claude=Claude(API_KEY, url)) as house,
    ):
        assert house.run().outcome == "booked"
        house.cloud.households.put(house.household, script.household().but(town="Oakland"))
        house.device.say("ask Ambient to call Acme Roofing to fix the roof, under 150")
        assert house.device.say("look them up").startswith("Looking up")
        assert to_the_end(house).ending is Ending.NOT_FOUND


def an_assistant_uses_every_tool():
    with (
        simulation(scenario(turns=[OVER_THE_LIMIT], read_backs=[YES])) as house,
        serve_mcp(house.cloud, house.cloud.pass_seconds) as url,
    ):
        tokens, sink = Tokens(house.cloud.table), {"job": "fix the kitchen sink", "limit": 150}
        server = Server(url, tokens.make(house.household, "tour", frozenset(Right), NOW))
        server.call("update_household", settings={"outside_agents": True})
        server.call("import_contacts", file_base64=b64encode(b"Name,Phone\nAl,4155550111").decode())
        for later in ({"call_at": (NOW + timedelta(days=1)).isoformat()}, {}):
            draft = server.call("draft_call", request=sink | later | {"who": [PLUMBER["name"]]})
            server.call("rehearse_call", draft_id=draft["draft_id"])
            call_id = server.call("confirm_call", draft_id=draft["draft_id"])["id"]
            if later:
                server.call("end_call", call_id=call_id)
        next_question(house)
        server.call("answer", call_id=call_id, question=1, choice="book", amount=180)
        assert to_the_end(house).booking
        server.call("wait_for_event", call_id=call_id)
        server.read(f"ambient://calls/{call_id}/log")
        server.call("list_calls"), server.call("get_household")
        server.call("delete_call", call_id=call_id)


def a_household_is_erased_in_mid_call_and_another_asks_to_set_up():
    with _asked() as house:
        house.device.send({"type": "AlexaSkillEvent.SkillDisabled"})
        house.cloud.pass_seconds(60)
        assert house.home.settings is None
        closed = {**house.cloud.environment, Setting.ALLOWED_ACCOUNTS.value: ""}
        cloud = replace(house.cloud, skill=skill.build(closed, house.cloud.timeline.now))
        assert "set you up" in EchoDevice(cloud, "amzn1.ask.account.new").say("open Ambient")


TOURS = (
    every_ready_scenario,
    the_page_answers_and_plays_the_yes,
    a_start_fails_and_the_page_rings_back,
    every_channel_is_tested,
    the_line_drops_the_execution_is_stopped_and_they_ring_back,
    an_errand_is_stopped,
    a_red_flag_pages_the_owner,
    claude_speaks,
    an_assistant_uses_every_tool,
    a_household_is_erased_in_mid_call_and_another_asks_to_set_up,
)
