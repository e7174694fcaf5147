"""The line outlives its socket and its execution: reconnects, the owner's bridge, and rescue."""

import pytest

from ambient.call.result import Ending
from ambient.services import aws
from ambient.services.settings import Setting
from ambient_simulator.simulation import simulation
from tests.support import ASK, DISCLOSURE, QUOTE, YES, scenario, to_the_end, until_asked

CODE = "First I need the one-time code we just texted you."


def test_a_hold_survives_idle_sockets_beyond_the_carriers_five_reconnects():
    greeting = ["Your call is important to us.", {"pause": 75 * 60}, "Dispatch, how can I help?"]
    script = scenario(greeting=greeting, turns=[QUOTE], read_backs=[YES])
    with simulation(script.but(settings={"limits": {"hold_minutes": 90}})) as house:
        assert house.run().total == "140.00"
        assert house.call.phone.closed


def test_a_socket_that_drops_during_the_read_back_costs_another():
    with simulation(scenario(turns=[QUOTE], read_backs=[YES])) as house:
        house.device.say(ASK)
        while not house.call.read_back:
            house.cloud.tick()
        (call,) = house.cloud.carrier.calls
        house.cloud.pass_seconds(2)
        house.cloud.carrier.gateway.drop(call.connection)
        assert to_the_end(house).booking.proof.read_back.startswith("Sorry, the line dropped.")


@pytest.mark.parametrize("answer", ["join the call", "yes"])
def test_the_owner_joins_unheard_and_ambient_resumes(answer):
    turns = [[CODE, {"pause": 22}, "Thanks Sam, that's 7 7 1 2 9 3, all verified."], QUOTE]
    with simulation(scenario(turns=turns, read_backs=[YES])) as house:
        assert "you can join the call" in until_asked(house)
        house.device.say(answer)
        assert to_the_end(house).booking
        assert house.cloud.carrier.owners_phone.rung == ["+14155550199"]
        assert "verified" not in str(house.cloud.calls.read_log(house.call.id))
        heard = house.cloud.carrier.calls[0].business.heard
        assert "Nothing is transcribed or recorded" in heard[2]
        assert heard[3].startswith(DISCLOSURE)


@pytest.mark.parametrize("absence", ["picks_up", "presses_a_key"])
def test_an_owner_who_does_not_come_on_ends_the_call_politely(absence):
    with simulation(scenario(turns=[CODE])) as house:
        setattr(house.cloud.carrier.owners_phone, absence, False)
        until_asked(house)
        house.device.tap("Join the call")
        assert to_the_end(house).ending is Ending.NEEDS_OWNER
        assert "Nothing is booked" in house.cloud.carrier.calls[0].business.heard[-1]


def test_a_call_that_ends_with_the_owner_on_it():
    with simulation(scenario(turns=[[CODE, {"pause": 25}, {"hang_up": True}]])) as house:
        until_asked(house)
        house.device.tap("Join the call")
        assert to_the_end(house).ending is Ending.OWNER_JOINED


def test_an_aborted_execution_still_gets_its_call_hung_up_and_reported(house):
    until_asked(house)
    machine = house.cloud.environment[Setting.CALL_MACHINE].replace(":stateMachine:", ":execution:")
    aws.step_functions().stop_execution(executionArn=f"{machine}:{house.call.id}")
    assert to_the_end(house).ending is Ending.CRASHED
    (call,) = house.cloud.carrier.calls
    assert call.is_over
    assert "Nothing is booked" in call.business.heard[-1]


def test_a_lost_dial_that_is_cancelled_is_hung_up_when_the_carrier_first_reports_it(house):
    house.cloud.carrier.lost_replies = 1
    house.device.say(ASK)
    house.cloud.engine.settle()
    house.device.tap("Hang up")
    house.cloud.pass_seconds(3)
    (call,) = house.cloud.carrier.calls
    assert (call.is_over, call.connection) == (True, None)
