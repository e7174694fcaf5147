"""Errands, from one sentence to Alexa, on both real machines."""

import io
import wave
from base64 import b64decode
from datetime import UTC, datetime
from unittest.mock import patch
from urllib.parse import urlsplit

import pytest
from icalendar import Calendar

from ambient.errand.record import Close
from ambient.services import aws
from ambient.services.bookings import Bookings
from ambient.services.phone.aftermath import Aftermath
from ambient.services.settings import Setting
from ambient_simulator.scenario import Scenario, ready_scenarios
from ambient_simulator.simulation import simulation
from tests.support import ASK, OVER_THE_LIMIT, PLUMBER, QUOTE, YES, scenario, to_the_end

READY = {title: each for title, each in ready_scenarios().items() if each.expect.model_fields_set}
AROUND, MOVE = READY["Errand: three quotes"], READY["Errand: move a booking"]


def tell(house, words):
    return house.device.say(f"ask Ambient to {words}")


def fetch(house, address):
    parts = urlsplit(address)
    event = {"rawPath": parts.path, "rawQueryString": parts.query}
    return house.cloud.page(event | {"requestContext": {"http": {"method": "GET"}}}, None)


@pytest.mark.parametrize("title", READY)
def test_each_ready_scenario_meets_its_expectations(title):
    with simulation(READY[title]) as house:
        report = house.run()
        assert list(report.against(READY[title].expect)) == []
        assert [each.business for each in report.calls] == [call.title for call in house.calls]
        kept = [
            each.proof.terms.when.day.day
            for each in Bookings(house.cloud.table).of(house.household)
        ]
        if READY[title].booking:
            assert kept == ([21] if READY[title] is MOVE else [])


@pytest.mark.parametrize("most", [1, 2])
def test_calling_around_waits_for_room_on_an_account_that_allows_few_calls_at_once(most):
    with simulation(AROUND) as house:
        house.cloud.carrier.most_at_once = most
        report = house.run()
        rung = {call.business.script.name for call in house.cloud.carrier.calls}
        assert rung == {each.name for each in AROUND.business}
        assert (report.outcome, report.business) == ("booked", "Fontanería Sol")


def test_no_business_is_lost_when_there_is_no_room_at_first():
    with simulation(AROUND) as house:
        carrier = house.cloud.carrier
        carrier.most_at_once = 0
        house.cloud.timeline.after(30, lambda: setattr(carrier, "most_at_once", 2))
        assert house.run().business == "Fontanería Sol"


def test_an_errand_that_never_finds_room_ends_and_says_so():
    with simulation(AROUND) as house:
        house.cloud.carrier.most_at_once = 0
        assert (house.run().outcome, house.cloud.carrier.calls) == ("refused", [])
        assert tell(house, "how it's going").count("no more calls at once") == 3


def test_a_bad_request_gets_a_clear_sentence_and_dials_nothing():
    script = AROUND.but(business=[*AROUND.business, *MOVE.business])
    everyone = ", ".join(each.name for each in script.business)
    with simulation(script) as house:
        for words, reply in {
            f"compare {everyone} to fix it": "three businesses at most",
            "get five plumbers to fix it": "three businesses at most",
            "call Drain Masters and Drain Masters to fix it": "You named Drain Masters twice",
            "get quotes from Drain Masters and Bob to fix it": "no contact named bob",
            "move the dentist to Friday": "no booking coming up",
            "check on Grandpa": "no contact or group named grandpa",
            "call them again": "haven't made a call",
            "call Drain Masters on March 30th to fix it, under 100": "within thirty days",
        }.items():
            assert reply in tell(house, words), words
        assert house.item is None
        later = "compare Drain Masters and Eastside Pipes tomorrow at nine to fix it, under 150"
        assert "on Friday the 15th at 9 am, to fix it" in tell(house, later)


def test_a_move_never_takes_the_wrong_booking():
    plumber = {
        "business": PLUMBER["name"],
        "job": "fix the sink",
        "when": datetime(2027, 1, 19, 10),
    }
    script = Scenario(owner=MOVE.owner, business=[PLUMBER, *MOVE.business], booking=[plumber])
    with simulation(script) as house:
        assert "no booking that fits my dentist" in tell(
            house, "move my dentist appointment to Friday"
        )
        assert "no booking that fits my haircut" in tell(house, "cancel my haircut")
        assert tell(house, "cancel the call to Joe's Plumbing") == "You have no errand open."
        assert tell(house, "cancel Joe's birthday dinner").endswith("Shall I cancel that one?")
        assert tell(house, "move it to Friday").endswith("Shall I move that one?")
        Bookings(house.cloud.table).keep(house.household, MOVE.bookings()[0].but(call_id="other"))
        assert tell(house, "move my appointment to Friday").startswith("Which one: Joe's Plumbing")
        assert "couldn't work that time out" in tell(house, "move the plumber same time Tuesday")
        assert house.item is None
        said = tell(house, "move the plumber to Friday")
        assert said == "Calling Joe's Plumbing to move Tuesday the 19th at 10 am to Friday."
        said = tell(house, "move the dentist to the same time Friday")
        assert said.endswith("move Tuesday the 26th at 3 pm to Friday at 3 pm.")


def test_the_show_follows_the_calls_side_by_side_and_hanging_up_ends_them_all():
    slow = AROUND.business[2].but(turns=())
    with simulation(AROUND.but(business=[*AROUND.business[:2], slow])) as house:
        tell(house, AROUND.owner.asks)
        house.cloud.pass_seconds(27)
        house.device.poll()
        shown = " | ".join(house.device.screen.texts.values())
        assert (
            "Drain Masters | $135 | Holding. Monday the 18th at 9 am | Eastside Pipes | $175"
            in shown
        )
        assert "cancelled that errand" in house.device.say("hang up")
        to_the_end(house)
        assert [call.is_over for call in house.cloud.carrier.calls] == [True] * 3
        assert house.device.poll().startswith("That errand is cancelled. Nothing is booked.")
        assert len(house.cloud.carrier.texts) == 1


def test_a_stopped_errand_still_ends_its_calls():
    with simulation(AROUND) as house:
        tell(house, AROUND.owner.asks)
        house.cloud.pass_seconds(2)
        machine = house.cloud.environment[Setting.ERRAND_MACHINE].replace(
            ":stateMachine:", ":execution:"
        )
        aws.step_functions().stop_execution(executionArn=f"{machine}:{house.item.id}")
        to_the_end(house)
        assert house.item.closing is Close.CRASHED
        assert [call.is_over for call in house.cloud.carrier.calls] == [True] * 3


def test_a_night_call_waits_for_the_morning_can_be_listed_and_cancelled():
    with simulation(scenario().but(now=datetime(2027, 1, 14, 23))) as house:
        assert "Shall I call in the morning, or is it urgent?" in house.device.say(ASK)
        assert "on Friday the 15th at 9 am" in house.device.say("in the morning")
        assert "I'll call Joe's Plumbing on Friday" in tell(house, "list my errands")
        assert "still under way" in tell(house, "call them again")
        tell(house, "cancel the errand")
        to_the_end(house)
        assert (house.item.closing, house.cloud.carrier.calls) == (Close.CANCELLED, [])


def test_retries_are_bounded_and_pass_the_policy_when_they_fire():
    with simulation(scenario(answer="busy")) as house:
        house.run()
        assert "up to three times" in house.device.tap("Keep trying")
        assert to_the_end(house).ending == "number_cap"
        assert len(house.cloud.carrier.calls) == 3


def test_a_kept_quote_is_taken_once():
    with simulation(scenario(turns=[OVER_THE_LIMIT], read_backs=[YES])) as house:
        house.run()
        assert "They quoted $180" in tell(house, "what you remember about Joe's Plumbing")
        assert "quoted $180, Tuesday the 19th at 10 am" in tell(house, "call them back and take it")
        house.device.say("yes")
        assert (to_the_end(house).outcome, house.call.counts.questions) == ("booked", 0)
        assert "already done" in tell(house, "call them again")
        assert "Ring back" not in fetch(house, house.cloud.carrier.texts[0][1].split()[-1])["body"]
        tell(house, "erase what you remember about Joe's Plumbing")
        assert "nothing" in tell(house, "what you remember about Joe's Plumbing")


def test_a_group_is_called_six_at_a_time_under_its_own_cap_and_nobody_unreached_is_fine():
    people = [
        {"name": f"Number {chr(65 + n)}", "phone": f"+141555501{n:02}", "answer": "busy"}
        | {"groups": ["the street"], "agreed_to_check_ins": n > 0}
        for n in range(1 + 8)
    ]
    owner = {"name": "Sam", "asks": "check on the street"}
    limits = {"calls_a_day": 0, "check_ins_a_day": 10}
    with simulation(Scenario(owner=owner, business=people, settings={"limits": limits})) as house:
        assert "leaving out Number A" in tell(house, owner["asks"])
        house.cloud.engine.settle()
        assert len(house.cloud.carrier.calls) == 6
        to_the_end(house)
        assert len(house.cloud.carrier.calls) == 10
        assert "0 of 8 answered as fine." in house.cloud.carrier.texts[-1][1]


def test_someone_is_checked_on_only_once_they_have_agreed():
    script = READY["Errand: check on someone"]
    with simulation(
        script.but(business=[script.business[0].but(agreed_to_check_ins=False)])
    ) as house:
        assert tell(house, "check on Mom") == "Has Mom agreed to check-in calls from an AI?"
        assert "Please ask Mom first" in house.device.say("no")
        tell(house, "check on Mom")
        assert house.device.say("yes").startswith("Calling Mom")
        while not house.cloud.carrier.texts:
            house.cloud.tick()
        assert "Mom may be unwell" in house.cloud.carrier.texts[0][1]
        assert not house.cloud.carrier.calls[0].is_over


@pytest.mark.parametrize(("number", "arrives"), [("415 555 0188", True), ("415 555 0134", False)])
def test_receipts_for_both_sides_and_the_sound_of_the_yes(number, arrives):
    script = scenario(turns=[QUOTE], read_backs=[YES], after_booking=["Text me.", number])
    with simulation(script.but(settings={"record_calls": True})) as house:
        heard = house.run().calls[0].heard
        house.cloud.pass_seconds(3)
        assert "This call is recorded and transcribed." in heard[0]
        result, second = (body for _, body in house.cloud.carrier.texts)
        assert ("You confirmed: a booking to fix" if arrives else "didn't reach them") in second

        (address,) = [word for word in result.split() if word.endswith("?ics")]
        (event,) = Calendar.from_ical(fetch(house, address)["body"]).walk("VEVENT")
        assert event["dtstart"].dt == datetime(2027, 1, 19, 18, tzinfo=UTC)
        assert YES in event["description"]

        house.device.tap("Hear them say yes")
        with wave.open(io.BytesIO(b64decode(fetch(house, house.device.played[0])["body"]))) as clip:
            seconds = memoryview(clip.readframes(clip.getnframes())).cast("h")
        recording, proof = house.cloud.carrier.calls[0].recording, house.call.booking.proof
        began, ended = ((at - recording.began).seconds for at in (proof.read_at, proof.replied_at))
        assert began - 2 <= seconds[0] <= began < ended <= seconds[-1] <= ended + 2
        assert recording.is_deleted


def test_the_owner_is_told_of_a_receipt_that_a_crash_may_have_lost():
    script = scenario(turns=[QUOTE], read_backs=[YES], after_booking=["Text me.", "415 555 0177"])
    with (
        simulation(script) as house,
        patch.object(Aftermath, "text_receipt", side_effect=MemoryError) as sending,
    ):
        house.run()
        house.cloud.pass_seconds(200)
        assert "it may not have reached them" in house.cloud.carrier.texts[-1][1]
        assert sending.call_count == 1


def test_a_receipt_is_not_sent_again_when_the_alerts_function_is_retried():
    script = scenario(turns=[QUOTE], read_backs=[YES], after_booking=["Text me.", "415 555 0177"])
    with simulation(script) as house:
        house.run()
        again = {"step": "SendResult", "state": {"call_id": house.call.id}}
        house.cloud.engine.launch("alerts", again)
        numbers = [number for number, _ in house.cloud.carrier.texts]
        assert (len(numbers), numbers.count("+14155550177")) == (3, 1)


def test_a_recording_is_paused_while_the_owner_is_on():
    script = scenario(
        turns=["What's the card number?", "We don't do sinks."], answers=[{"say": "join"}]
    )
    with simulation(script.but(settings={"record_calls": True})) as house:
        house.run()
        ((paused, resumed),) = house.cloud.carrier.calls[0].recording.pauses
        assert (resumed - paused).seconds >= house.cloud.carrier.owners_phone.stays_seconds
