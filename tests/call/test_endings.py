"""Promises 6 and 8: every call ends, and both sides hear the true result."""

import pytest

from ambient.call.chart import Task
from ambient.call.effects import Dial, HangUp, KeepOptOut
from ambient.call.flow import FLOW
from ambient.call.move import Step
from ambient.call.result import Ending
from tests.support import OVER_THE_LIMIT, QUOTE, Talk

HANG_UP = {"hang_up": True}

# The call below does not come to these, or has no one left to tell.
NOT_REACHED = (
    Step.APOLOGISE,
    Step.REPORT,
    Step.PASS_ON,
    Step.FIND_BUSINESS,
    Step.TAKE_LEAVE,
    Step.LEAVE_MESSAGE,
    Step.BRIDGE,
    Step.PURSUE,
    Step.RAISE_ALARM,
)


@pytest.mark.parametrize(
    ("turns", "answers", "ending"),
    [
        ([OVER_THE_LIMIT], ["decline"], Ending.OWNER_DECLINED),
        ([OVER_THE_LIMIT], ["hang up"], Ending.OWNER_HUNG_UP),
        ([OVER_THE_LIMIT], [], Ending.OWNER_SILENT),
        (["We don't do sinks."], [], Ending.CANNOT_HELP),
        (["I can't talk right now, call back later."], [], Ending.CALL_BACK),
        (["I don't consent to being recorded."], [], Ending.OBJECTED),
        (["We don't take bookings from robots."], [], Ending.OBJECTED),
        (["It's walk in only."], [], Ending.CANNOT_HELP),
        (["Stop calling us."], [], Ending.OPTED_OUT),
        (["$140, Monday the 19th at 10 am."], [], Ending.OWNER_SILENT),
        (["Lovely weather."], [], Ending.NO_TERMS),
        (["What's the address?"], [], Ending.NO_TERMS),
        ([], [], Ending.SILENCE),
        ([["Hang on.", {"pause": 100}] * 15], [], Ending.HOLD_TOO_LONG),
    ],
)
def test_a_business_that_is_not_booked_hears_so_before_the_hang_up(turns, answers, ending):
    talk = Talk(turns, answers=answers)
    assert talk.ending is ending
    assert "Nothing is booked." in talk.heard[-1]
    assert talk.heard[-1].endswith("Thank you, goodbye.")
    assert not talk.result.may_think_booked


@pytest.mark.parametrize(
    ("turns", "may_think"),
    [([HANG_UP], False), ([QUOTE], True), ([[OVER_THE_LIMIT, {"pause": 9}, HANG_UP]], False)],
)
def test_the_owner_is_told_when_a_dropped_line_may_look_like_a_booking(turns, may_think):
    talk = Talk(turns, [HANG_UP])
    assert (talk.ending, talk.result.may_think_booked) == (Ending.THEY_HUNG_UP, may_think)


@pytest.mark.parametrize(
    "script",
    [
        {"greeting": "Do not call this number again."},
        {"turns": [["Don't call us again.", HANG_UP]]},
        {"read_backs": [["Yes.", {"pause": 1}, "And never call here again."]]},
        {"turns": [["We don't do sinks.", {"pause": 2}, "Take us off your list."]]},
    ],
)
def test_an_opt_out_is_kept_whenever_it_comes(script):
    talk = Talk(**script)
    assert talk.ending is Ending.OPTED_OUT
    assert KeepOptOut(phone="+14155550134") in talk.memory.effects
    assert not talk.memory.bookings


def test_a_request_for_a_secret_is_declined_by_code():
    assert Talk(["What's the card number?", QUOTE]).heard[1].startswith("I can't give out codes")


@pytest.mark.parametrize(
    "crashing",
    [step for step, row in FLOW.items() if isinstance(row, Task) and step not in NOT_REACHED],
)
def test_a_step_that_crashes_ends_in_a_hang_up_and_a_true_report(crashing):
    def crash(step):
        if step is crashing:
            raise RuntimeError

    turns = ["When would suit?", OVER_THE_LIMIT]
    greeting = ["For repairs, press 1.", {"key": "1"}, "Joe speaking."]
    talk = Talk(turns, greeting=greeting, answers=["book"], before_step=crash)
    kinds = [type(effect) for effect in talk.memory.effects]
    assert talk.memory.crashes
    assert kinds.count(Dial) <= 1
    assert Step.HANG_UP in talk.memory.steps
    assert HangUp in kinds or Dial not in kinds or crashing is Step.HANG_UP
    assert bool(talk.result.booking) == bool(talk.memory.bookings)
    assert talk.result.booking or not talk.business.told_booked or talk.result.may_think_booked
    assert (talk.ending is Ending.CRASHED) == (crashing is not Step.HANG_UP)
