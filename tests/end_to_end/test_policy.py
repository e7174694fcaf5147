"""Promises 5 and 6: who may be dialled, and the business that rings back."""

from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta

import pytest

from ambient.call.result import Ending
from ambient.services import numbers
from ambient.services.household import Limits
from ambient.services.ledger import Claim, Ledger
from ambient.services.register import Register
from ambient_simulator.simulation import simulation
from tests.support import ASK, NOW, PLUMBER, QUOTE, YES, brief, next_question, scenario, to_the_end

JOE = PLUMBER["phone"]


def household(settings=None, now=None, **business):
    script = scenario(**{"turns": [QUOTE], "read_backs": [YES]} | business)
    return simulation(script.but(settings=settings or {}, now=now or script.now))


@pytest.mark.parametrize(
    ("settings", "business", "asks", "words"),
    [
        ({}, {"phone": "+49 30 23125010"}, ASK, "Their country isn't one"),
        ({}, {"phone": "+1 876 927 1234"}, ASK, "Their country isn't one"),
        ({"countries": ["DE"]}, {"phone": "+49 180 1234567"}, ASK, "no ordinary phone number"),
        ({"calls_a_day": 0}, {}, ASK, "as many calls as I may today"),
        ({"minutes_a_month": 64}, {}, ASK, "This month's minutes"),
    ],
)
def test_a_refusal_is_said_at_once_and_logged(settings, business, asks, words):
    with household({"limits": settings}, **business) as house:
        assert words in house.device.say(asks)
        ending = to_the_end(house).ending
        logged = [link.entry for link in house.cloud.calls.read_log(house.call.id)]
        assert {"kind": "not_dialled", "reason": ending} in logged
        assert not house.cloud.carrier.calls


def test_by_a_setting_only_contacts_are_dialled():
    with household({"limits": {"contacts_only": True}}) as house:
        house.device.say("ask Ambient to call 415 555 0177 to fix the sink, under 150")
        assert "only saved contacts" in house.device.say("yes")


def test_three_calls_a_day_to_one_number_and_the_rest_of_the_minutes_come_back():
    with household(answer="busy") as house:
        for _ in range(4):
            house.run()
        assert (len(house.cloud.carrier.calls), house.call.result.ending) == (3, Ending.NUMBER_CAP)
        use = Ledger(house.cloud.table, house.household).use(NOW.date(), NOW)
        assert [claim.minutes for claim in use.claims] == [0, 0, 0]
        house.cloud.pass_seconds(24 * 3600)
        assert len(house.run().calls) == 4


@pytest.mark.parametrize(
    ("limits", "allowed"), [(Limits(calls_a_day=5), 5), (Limits(minutes_a_month=200), 3)]
)
def test_the_caps_are_exact_under_a_race_and_count_calls_in_progress(house, limits, allowed):
    ledger = Ledger(house.cloud.table, "racing")

    def claim(number):
        claimed = Claim.of(str(number), brief(), NOW).but(phone=f"+1415555{number:04}")
        return ledger.claim(claimed, limits, NOW)

    with ThreadPoolExecutor(12) as pool:
        assert list(pool.map(claim, range(12))).count(None) == allowed


def test_minutes_add_up_over_a_month_and_start_again_in_the_next(house):
    ledger, limits = Ledger(house.cloud.table, "thrifty"), Limits(minutes_a_month=100)

    def claim(days):
        now = NOW + timedelta(days=days)
        refusal = ledger.claim(Claim.of(str(days), brief(), now), limits, now)
        ledger.settle(str(days), None if refusal else 20)
        return refusal

    assert [claim(days) for days in (0, 1, 2, 18)] == [None, None, Ending.OUT_OF_MINUTES, None]


@pytest.mark.parametrize(
    ("phone", "hour", "is_allowed"),
    [
        (JOE, 7, False),
        (JOE, 8, True),
        (JOE, 20, True),
        (JOE, 21, False),
        ("+12125550134", 6, True),
        ("+12125550134", 18, False),
        ("+18005550134", 20, True),
        ("+18005550134", 6, False),
    ],
)
def test_hours_are_the_businesss_own(phone, hour, is_allowed):
    moment = NOW.replace(hour=hour)
    assert numbers.is_calling_time(phone, "America/Los_Angeles", moment) == is_allowed
    morning = numbers.next_morning(phone, "America/Los_Angeles", moment)
    assert moment < morning <= moment + timedelta(days=1)


def test_an_urgent_call_is_made_at_night():
    with household(now=datetime(2027, 1, 14, 23)) as house:
        assert house.device.say(f"{ASK}, it's urgent").startswith(
            "Calling Joe's Plumbing to fix the kitchen sink, up"
        )
        assert to_the_end(house).booking


@pytest.mark.parametrize("line_type", ["mobile", "unknown"])
def test_a_mobile_needs_the_owners_word_once(line_type):
    with household(line_type=line_type, answer="busy") as house:
        house.device.say(ASK)
        assert "That may be a mobile" in (
            next_question(house) or house.device.screen.texts["latest"]
        )
        house.device.tap("Don't call")
        assert (to_the_end(house).ending, house.cloud.carrier.calls) == (Ending.NO_LEAVE, [])
        house.device.say(ASK)
        next_question(house)
        house.device.say("yes")
        assert to_the_end(house).ending is Ending.BUSY
        assert house.run().questions == 0


def test_silence_is_no_leave_to_call_a_mobile():
    with household(line_type="mobile") as house:
        assert (house.run().outcome, house.cloud.carrier.calls) == ("refused", [])


def test_an_opt_out_while_the_owner_is_asked_is_kept_before_the_goodbye_ends():
    with household(
        turns=[["That's $180, Tuesday at 10 am.", {"pause": 9}, "Don't call us again."]]
    ) as house:
        house.device.say(ASK)
        while not Register(house.cloud.table).has_opted_out(JOE):
            assert house.cloud.tick()
        assert not house.cloud.carrier.calls[0].is_over
        assert to_the_end(house).ending is Ending.OPTED_OUT
        assert house.cloud.carrier.calls[0].business.heard[-1].count("sorry") == 1
        assert "expires" not in house.cloud.table.get_item(f"NUMBER#{JOE}", "OPT_OUT")


def test_a_business_that_rings_back_hears_who_called_and_its_message_reaches_the_owner():
    with household(answer="no_answer") as house:
        carrier = house.cloud.carrier
        house.run()
        heard = carrier.ring_in(JOE, says="Friday? The gate code is 4417.")
        assert heard[0] == "Hi, I'm an AI assistant, and I last called you for Sam."
        assert heard[-1] == "I'll pass that on. Thank you, goodbye."
        carrier.text_in(JOE, "Or <b>Monday</b>")
        assert [body for _, body in carrier.texts[-2:]] == [
            'Ambient: Joe\'s Plumbing rang back and said: "Friday? The gate code is [hidden]."',
            'Ambient: Joe\'s Plumbing texted: "Or <b>Monday</b>"',
        ]
        said = house.device.say("ask Ambient for my messages")
        assert said.index("Friday") < said.index("<b>Monday")
        assert "Sam" not in " ".join(carrier.ring_in("+14155550111", says="Who is this?"))


@pytest.mark.parametrize(
    "ask",
    [
        lambda carrier: carrier.ring_in(JOE, presses="9"),
        lambda carrier: carrier.ring_in(JOE, says="Stop calling us."),
        lambda carrier: carrier.text_in(JOE, "STOP"),
    ],
)
def test_it_can_opt_out_by_ringing_or_texting(ask):
    with household({"callback": JOE}) as house:
        ask(house.cloud.carrier)
        assert "They have asked me not to call again" in house.device.say(ASK)
        to_the_end(house)
        assert (house.cloud.carrier.calls, house.cloud.carrier.texts) == ([], [])
