"""A few faults of each kind. `python -m bench.faults` tries them all, on the whole main call."""

from unittest.mock import patch

import pytest

from ambient.services.bookings import Bookings
from ambient.services.phone.line import PhoneLine
from bench.faults.play import main_call, play
from bench.faults.points import Fault, Kind, Point
from tests.support import scenario

# The main call's last terms and its yes, with none of the haggling.
SHORT = scenario(
    greeting="Hello.",
    repeats=True,
    turns=["$160, Tuesday at 10 am."],
    read_backs=main_call().business[0].read_backs[-1:],
)


def fault(kind, where, nth=1, **how):
    return Fault(Kind(kind), Point(*where.split("/"), nth), **how)


@pytest.mark.parametrize(
    ("injected", "outcome"),
    [
        (fault("crash-after", "steps/Dial/twilio.Dial"), "failed"),
        (fault("retry-before", "steps/Dial/twilio.Dial"), "failed"),
        (fault("throttle", "steps/Dial/twilio.Dial"), "failed"),
        (fault("cancel", "steps/Dial/twilio.Dial"), "cancelled"),
        (fault("abort", "machine/Listen/parked"), "failed"),
        (fault("time-out", "machine/Listen/parked", 4), "failed"),
        (fault("retry-after", "steps/Book/dynamodb.PutItem", 2), "booked"),
        (fault("cancel", "steps/Book/dynamodb.UpdateItem"), "booked"),
        (fault("socket", "machine/AwaitOwner/parked", seconds=1), "booked"),
        (fault("dropped", "carrier/action-completed/webhook"), "booked"),
        (fault("doubled", "line/speech/lambda.Invoke", 2, seconds=6), "booked"),
        (fault("delayed", "carrier/status-ringing/webhook", seconds=5), "booked"),
    ],
    ids=str,
)
def test_a_fault_breaks_no_rule(injected, outcome):
    run = play(injected, SHORT)
    assert (run.outcome, run.broken) == (outcome, ())


@pytest.mark.parametrize(
    "injected",
    [
        fault("crash-before", "steps/HangUp/dynamodb.UpdateItem"),
        fault("throttle", "steps/HangUp/lambda.Invoke", burst=7),
    ],
    ids=str,
)
def test_the_line_is_hung_up_when_the_step_that_hangs_up_fails(injected):
    assert play(injected, SHORT).broken == ()


def test_words_whose_transcript_is_lost_are_asked_for_again():
    run = play(fault("crash-before", "line/speech/dynamodb.UpdateItem", 2), SHORT)
    assert (run.outcome, run.broken) == ("booked", ())
    assert "10 am.\nAmbient: Sorry, I missed that. Could you say it again?" in run.story


def test_the_result_reaches_the_owner_though_the_alerts_function_crashes():
    run = play(fault("crash-before", "alerts/SendResult/twilio.Text"), SHORT)
    assert run.broken == ()
    assert sum("Booked with Joe's Plumbing" in text for text in run.texts) == 1


def test_the_result_is_reported_though_lambda_is_throttled_for_long():
    run = play(fault("throttle", "steps/Report/lambda.Invoke", burst=7), SHORT)
    assert (run.outcome, run.broken) == ("booked", ())


def test_a_booking_is_stored_when_its_partition_outlasts_the_step_that_books():
    run = play(fault("hot-key", "steps/Book/dynamodb.PutItem", 2, burst=12), SHORT)
    assert (run.outcome, run.broken) == ("booked", ())


def test_a_call_whose_record_is_written_twice_is_still_the_households():
    run = play(fault("lost-reply", "skill/CallIntent/dynamodb.PutItem"), SHORT)
    assert (run.outcome, run.broken) == ("booked", ())


def test_a_call_whose_execution_never_started_does_not_ring_on():
    run = play(fault("crash-before", "skill/CallIntent/stepfunctions.StartExecution"), SHORT)
    assert run.broken == ()
    assert "I lost track of the call" in run.story


def test_the_oracle_catches_an_open_line_and_a_booking_that_is_not_stored():
    with patch.object(PhoneLine, "hang_up"), patch.object(Bookings, "keep"):
        assert set(play(None, SHORT).broken) == {
            "the line was left open",
            "the result and the stored bookings differ",
            "what the owner was told and the stored bookings differ",
            "the business thinks it is booked, and the owner is not warned",
        }


def test_the_oracle_catches_a_second_dial():
    dial = PhoneLine.dial

    def twice(*arguments):
        dial(*arguments)
        return dial(*arguments)

    with patch.object(PhoneLine, "dial", twice):
        assert "more than one dial" in play(fault("abort", "machine/Listen/parked"), SHORT).broken
