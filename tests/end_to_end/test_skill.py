import subprocess
import sys
from unittest.mock import patch

import pytest

from ambient.call.result import Ending
from ambient.handlers.skill import WrongSkillError
from ambient.services.households import household_id
from ambient.services.machine import Machine
from ambient_simulator.alexa.device import EchoDevice
from ambient_simulator.simulation import USER_ID
from tests.support import ASK, next_question, to_the_end, until_asked, usd


def device(house, user=USER_ID, **options):
    return EchoDevice(house.cloud, user, **options)


def test_the_question_card(house):
    said = until_asked(house)
    assert said.startswith("Joe's Plumbing offers: $180, Tuesday the 19th at 10 am. That's over")
    assert house.device.screen.texts["headline"] == "$180 · Tuesday the 19th at 10 am"
    assert [button.label for button in house.device.buttons] == [
        "Book $180",
        "Offer $150",
        "Other amount",
        "Decline",
    ]
    assert house.device.poll() == ""
    assert "shouldEndSession" not in house.device.response


def test_a_second_tap_and_a_stale_tap_change_nothing(house):
    until_asked(house)
    book_180, decline = house.device.find("Book $180"), house.device.find("Decline")
    house.device.tap("Offer $150")
    assert house.device.tap(decline).startswith("That question was already answered")
    house.cloud.pass_seconds(1)
    next_question(house)
    assert house.device.tap(book_180).startswith("That question was already answered")
    assert (house.call.question.terms.total, len(house.call.approved)) == (usd(160), 1)


def test_a_tap_never_approves_another_amount(house):
    until_asked(house)
    button = house.device.find("Book $180")
    button.arguments[-1] = "15000 USD"
    assert house.device.tap(button).startswith("That isn't the amount")
    assert house.device.say("book it for 170").startswith("That isn't the amount")
    assert house.call.question


def test_a_late_tap_changes_nothing(house):
    until_asked(house)
    house.cloud.pass_seconds(101)
    assert house.device.tap("Book $180").startswith("The time to answer has run out")
    assert to_the_end(house).ending is Ending.OWNER_SILENT


def test_an_answer_after_the_call_gets_an_offer_to_ring_back(house):
    until_asked(house)
    to_the_end(house)
    said = house.device.tap("Book $180")
    assert said == "That call has ended. Shall I ring Joe's Plumbing back, with a limit of $180?"
    house.device.tap("Yes")
    assert (to_the_end(house).booking.proof.terms.total, house.call.counts.questions) == (
        usd(180),
        0,
    )


def test_a_whole_call_by_voice_on_a_dot(house):
    dot = device(house, has_screen=False)
    assert "Who should I call" in dot.say("open Ambient")
    assert dot.say("call Joe's Plumbing") == "What do you need from Joe's Plumbing?"
    assert dot.say("fix the sink on Tuesday").startswith("What's the most you'd pay Joe's")
    assert dot.say("one fifty").startswith("Calling Joe's Plumbing to fix the sink, Tuesday, up to")
    assert dot.say("ask Ambient how it's going") == "Calling Joe's Plumbing. Ringing."
    next_question(house)
    assert "offers: $180" in dot.say("ask Ambient how it's going")
    assert dot.say("offer don't pay 180").startswith("I didn't catch one clear amount.")
    assert dot.say("one fifty five") == "I'll offer $155, and go ahead if they take it."
    house.cloud.pass_seconds(1)
    next_question(house)
    assert dot.say("ask Ambient to book it").startswith("First, here's the question. Joe's")
    assert dot.say("yes").startswith("Approved at $160.")
    to_the_end(house)
    said = dot.say("ask Ambient what happened")
    assert said.startswith("Booked with Joe's Plumbing: $160, Tuesday the 19th at 10 am.")


def test_a_yes_is_for_the_question_that_this_device_put(house):
    until_asked(house)
    dot = device(house, has_screen=False)
    dot.say("ask Ambient how it's going")
    house.device.tap("Offer $150")
    house.cloud.pass_seconds(1)
    next_question(house)
    assert dot.say("yes").startswith("That question was already answered")
    assert house.call.question.terms.total == usd(160)


def test_stop_leaves_the_call_and_hang_up_ends_it(house):
    until_asked(house)
    assert "The call goes on" in house.device.say("stop")
    assert house.device.say(ASK).startswith("I'm already on a call with them")
    house.device.say("hang up")
    assert to_the_end(house).ending is Ending.OWNER_HUNG_UP
    assert len(house.cloud.carrier.calls) == 1


def test_a_request_that_alexa_delivers_twice_dials_once(house):
    slots = {"words": {"name": "words", "value": "joe's plumbing to fix it under 150"}}
    intent = {"name": "CallIntent", "slots": slots}
    request = {"type": "IntentRequest", "requestId": "same", "intent": intent}
    assert house.device.send(request) == house.device.send(request)
    house.cloud.pass_seconds(1)
    assert len(house.cloud.carrier.calls) == 1


def test_a_start_that_fails_says_so_and_blocks_nothing(house):
    with patch.object(Machine, "start", side_effect=OSError):
        assert house.device.say(ASK).startswith(
            "I couldn't start the call, and nothing was dialled"
        )
    assert house.device.say(ASK).startswith("Calling")


def test_another_household_can_neither_see_nor_answer_the_call(house):
    until_asked(house)
    house.cloud.households.put(household_id("someone else"), house.scenario.household())
    stranger = device(house, user="someone else")
    assert stranger.tap(house.device.find("Book $180")).startswith("There's no such call")
    stranger.event(house.device.screen.poll[1], {})
    assert "Tuesday" not in str(stranger.response)
    assert stranger.say("ask Ambient how it's going") == "I haven't made a call for you yet."


def test_another_skill_is_refused(house):
    house.device.identity["application"]["applicationId"] = "amzn1.ask.skill.other"
    with pytest.raises(WrongSkillError):
        house.device.say("open Ambient")


def test_unknown_requests_are_logged_and_survived(house, caplog):
    assert house.device.send({"type": "Future.Request"}) == ""
    assert house.device.send({"type": "AlexaSkillEvent.SkillEnabled"}) == ""
    assert len(caplog.records) == 2
    event = {"type": "Alexa.Presentation.APL.UserEvent", "arguments": [{"odd": 1}]}
    assert house.device.send(event).startswith("Sorry, something went wrong")
    assert house.device.say("ask Ambient to sing").startswith("Sorry, I didn't get that.")


def test_the_skill_imports_neither_anthropic_nor_twilio():
    code = "import sys, ambient.handlers.skill; print({'anthropic', 'twilio'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
