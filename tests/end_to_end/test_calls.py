"""Whole calls, through the skill, the committed state machine, the steps and the line function."""

import json
from contextlib import contextmanager

import pytest

from ambient.call.result import Ending
from ambient.services import aws
from ambient.services.bookings import Bookings
from ambient.services.ledger import Ledger
from ambient.services.settings import Setting
from ambient_simulator.carrier.twilio import failure
from ambient_simulator.simulation import simulation
from tests.support import ASK, QUOTE, YES, scenario, to_the_end, until_asked, usd


@contextmanager
def plumber(**script):
    with simulation(scenario(**{"turns": [QUOTE], "read_backs": [YES]} | script)) as house:
        yield house


def history(house):
    client, machine = aws.step_functions(), house.cloud.environment[Setting.CALL_MACHINE]
    (execution,) = client.list_executions(stateMachineArn=machine)["executions"]
    assert execution["status"] == "SUCCEEDED"
    events = client.get_execution_history(executionArn=execution["executionArn"])["events"]
    return json.dumps(events, default=str)


def test_the_counter_offer_and_the_false_yes():
    with plumber(
        turns=["That's $180, Tuesday at 10 am.", "I could do $160.", "$160 all in."],
        read_backs=["Yes, plus parts.", YES],
        answers=[{"tap": "Offer $150"}, {"tap": "Book $160"}],
    ) as house:
        report = house.run()
        assert (report.total, report.when, report.questions) == ("160.00", "2027-01-19T10:00", 2)
        assert [(call.read_backs, call.told_booked) for call in report.calls] == [(2, True)]
        (booking,) = Bookings(house.cloud.table).of(house.household)
        assert (booking.proof.read_back, booking.proof.reply) == (report.calls[0].heard[-2], YES)
        assert house.device.screen.texts["latest"] == f"Joe's Plumbing: {YES}"
        kept = history(house)
        assert "AwaitOwner" in kept
        assert [word for word in ("Sam", "Joe", "sink", "Tuesday") if word in kept] == []


@pytest.mark.parametrize(
    ("script", "ending", "dials"),
    [
        ({"answer": "busy"}, Ending.BUSY, 1),
        ({"answer": "no_answer"}, Ending.NO_ANSWER, 1),
        ({"phone": "+1 900 555 0134"}, Ending.BARRED_NUMBER, 0),
        ({"phone": "+1 911"}, Ending.BARRED_NUMBER, 0),
    ],
)
def test_a_call_that_is_never_answered(script, ending, dials):
    with plumber(**script) as house:
        assert len(house.run().calls) == dials
        assert house.call.result.ending is ending


def test_an_opt_out_stops_the_next_call():
    with plumber(turns=["Don't call us again."]) as house:
        house.run()
        assert len(house.run().calls) == 1
        assert house.call.result.ending is Ending.OPTED_OUT_BEFORE


def test_a_second_booking_at_the_same_time_goes_to_the_owner():
    with plumber() as house:
        house.run()
        assert "may clash with another booking" in until_asked(house)


def test_a_refused_dial_is_reported():
    with plumber() as house:
        house.cloud.carrier.refusals.append(failure(400, 21215, "Geo permission"))
        assert not house.run().calls
        assert house.call.result.ending is Ending.DIAL_FAILED


def test_a_call_for_which_the_carrier_has_no_room_is_refused_and_counts_for_nothing():
    with plumber() as house:
        house.cloud.carrier.most_at_once = 0
        assert house.run().outcome == "refused"
        assert "no more calls at once" in house.device.say("ask Ambient how it's going")
        now = house.cloud.timeline.now()
        assert not Ledger(house.cloud.table, house.household).use(now.date(), now).claims


def test_a_dial_whose_reply_is_lost_is_not_made_again_and_goes_on():
    with plumber() as house:
        house.cloud.carrier.lost_replies = 1
        report = house.run()
        assert (report.total, len(report.calls)) == ("140.00", 1)


def test_a_crash_ends_in_an_apology_a_hang_up_and_a_true_report():
    def crash(_event, _context):
        raise RuntimeError

    with plumber() as house:
        house.cloud.engine.functions["think"] = crash
        report = house.run()
        assert report.outcome == "failed"
        assert (
            report.calls[0].heard[-1].startswith("I'm sorry, I have a technical fault. Nothing is")
        )
        assert house.cloud.carrier.calls[0].is_over
        assert "Something went wrong on my side" in house.device.say("ask Ambient how it's going")
        assert "Apologise" in history(house)


def test_it_hangs_up_through_the_socket_when_twilios_api_is_down(house):
    until_asked(house)
    house.cloud.carrier.refusals.append(failure(503, 20503, "Service unavailable"))
    house.device.tap("Book $180")
    assert to_the_end(house).booking.proof.terms.total == usd(180)
    assert house.cloud.carrier.calls[0].frames[-1] == {"type": "end"}
    assert house.cloud.carrier.calls[0].is_over


def test_hanging_up_while_it_rings(house):
    house.device.say(ASK)
    house.cloud.pass_seconds(2)
    house.device.tap("Hang up")
    assert to_the_end(house).ending is Ending.OWNER_HUNG_UP
    assert (house.cloud.carrier.calls[0].is_over, house.call.transcript) == (True, ())


def test_awkward_names_stay_text():
    name = "A&B <24h> ${x}"
    with plumber(
        name=name, greeting=f"{name}.", asks=f"call {name} to fix <b>it</b> under 150"
    ) as house:
        said = house.device.say(f"ask Ambient to {house.scenario.owner.asks}")
        assert said == f"Calling {name} to fix <b>it</b>, up to $150."
        house.cloud.pass_seconds(12)
        house.device.poll()
        assert house.device.screen.texts["title"] == name
        assert house.device.screen.texts["earlier"] == f"{name}: {name}."
        assert to_the_end(house).booking.business == name
        call = house.cloud.carrier.calls[0]
        assert "A&" not in call.form["Twiml"][0]
        assert not any("<" in frame.get("token", "") for frame in call.frames)
