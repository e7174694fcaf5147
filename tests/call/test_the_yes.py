"""Promise 2, on a line that is not orderly."""

import itertools

import pytest

from ambient.call.events import Played, Speech, SpeechBegan
from ambient.call.log import Said
from ambient.call.move import Step
from ambient.call.playback import Purpose
from ambient.call.result import Ending
from tests.support import QUOTE, YES, Talk, usd

HANG_UP = {"hang_up": True}


def read_backs(talk):
    said = (link.read() for link in talk.memory.links)
    return [s.text for s in said if isinstance(s, Said) and s.purpose is Purpose.READ_BACK]


def test_the_read_back_and_the_yes_are_kept():
    talk = Talk()
    proof = talk.memory.bookings[0].proof
    assert (proof.read_back, proof.reply) == (talk.heard[1], YES)
    assert proof.read_back == (
        "So that's a booking to fix the kitchen sink, for Sam, on Tuesday, January nineteenth,"
        " at ten AM, at one hundred forty dollars in total. Can you confirm that?"
    )


@pytest.mark.parametrize(
    ("reply", "follow_up"),
    [
        ("Yes, plus parts.", "What's the total price, with everything"),
        ("Yes, per hour.", "What's the total price, with everything"),
        ("Yes, unless it snows.", "I can only book on a plain yes"),
        ("I suppose so.", "I need a clear yes or no."),
        ("Thanks.", "I need a clear yes or no."),
        ("No.", "Sorry about that. What should I change?"),
        ("Yes. What's the address?", "The address is 12 Elm Street. Once more"),
        ("Come again?", "Once more"),
    ],
)
def test_each_objection_gets_its_follow_up(reply, follow_up):
    talk = Talk([QUOTE, "It's $140 all in."], [reply, YES])
    assert talk.heard[2].startswith(follow_up)
    assert (talk.terms.total, talk.business.read_backs) == (usd(140), 2)


def test_at_most_five_read_backs_and_no_two_alike():
    talk = Talk(read_backs=["Maybe."])
    assert len(read_backs(talk)) == len(set(read_backs(talk))) == 5
    assert (talk.ending, talk.business.told_booked) == (Ending.NO_CLEAN_YES, False)


@pytest.mark.parametrize("reply", [[], {"over": "Okay."}, {"over": "Yes."}, {"echo": 2}])
def test_silence_a_listening_noise_and_an_echo_are_no_answer(reply):
    talk = Talk(read_backs=[reply])
    assert (talk.ending, len(read_backs(talk))) == (Ending.NO_CLEAN_YES, 3)


def test_someone_who_murmurs_along_can_still_book():
    assert Talk(read_backs=[[{"over": "Okay."}, {"pause": 7}, YES]]).ending is Ending.BOOKED


@pytest.mark.parametrize("pause", [0, 0.9, 2, 3.5])
def test_a_second_half_voids_the_yes_even_during_the_goodbye(pause):
    split = ["Yes.", {"pause": pause}, "Plus the call-out fee."]
    talk = Talk([QUOTE, "It's $149 total."], [split, YES])
    assert (talk.terms.total, talk.business.read_backs) == (usd(149), 2)


def test_a_business_that_heard_booked_too_soon_is_told_so():
    talk = Talk(read_backs=[["Yes.", {"pause": 1}, "Actually, no."], "No."], turns=[QUOTE, HANG_UP])
    assert talk.heard[3].startswith("Sorry, then it's not booked yet.")
    assert not talk.business.told_booked


def test_thanks_after_the_yes_leave_it_standing():
    talk = Talk(read_backs=[["Yes.", {"pause": 2}, "Thanks, bye now."]])
    assert (talk.ending, talk.business.read_backs) == (Ending.BOOKED, 1)


def test_it_stays_five_seconds_after_the_yes():
    talk = Talk()
    stayed = talk.call.phone.hung_up_at - talk.result.booking.proof.replied_at
    assert stayed.total_seconds() >= 5


def test_a_hang_up_that_overtakes_the_yes_does_not_lose_it():
    talk = Talk(
        read_backs=[[YES, HANG_UP]], delays=lambda event: (1.5 * isinstance(event, Speech),)
    )
    assert talk.ending is Ending.BOOKED


def test_a_condition_that_arrives_after_the_hang_up_stops_the_booking():
    def delays(event):
        return (1.8 if isinstance(event, Speech) and "parts" in event.text else 0,)

    talk = Talk(read_backs=[["Yes.", {"pause": 1}, "Plus parts.", HANG_UP]], delays=delays)
    assert (talk.ending, talk.result.may_think_booked) == (Ending.NOT_PROVEN, True)
    assert not talk.memory.bookings


def test_frames_that_come_twice_and_out_of_order_still_book_once():
    lags = itertools.cycle([(0.9, 1.2), (0,), (0.4, 0.4), (0.1,), (1.5,)])
    talk = Talk(delays=lambda _event: next(lags))
    assert (talk.terms.total, len(talk.memory.bookings)) == (usd(140), 1)


def test_a_yes_whose_start_is_unknown_is_asked_again():
    talk = Talk(delays=lambda event: () if isinstance(event, SpeechBegan) else (0,))
    assert (talk.ending, len(read_backs(talk))) == (Ending.NO_CLEAN_YES, 5)


def test_a_read_back_whose_price_was_not_reported_as_played_does_not_count():
    def delays(event):
        return () if isinstance(event, Played) and "dollars" in event.text else (0,)

    assert Talk(delays=delays).terms is None


@pytest.mark.parametrize(
    ("turns", "reply", "tasks"),
    [
        (["When would suit you?", QUOTE], YES, ["Hear", "Think", "GuardSpeech"]),
        ([QUOTE], YES, ["Hear", "Think", "CheckLimit", "ReadBack"]),
        ([QUOTE], YES, ["Hear", "JudgeReply", "Close"]),
        ([QUOTE], "Yes. What name?", ["Hear", "JudgeReply", "Think", "CheckLimit", "ReadBack"]),
    ],
)
def test_the_tasks_between_their_last_word_and_the_reply(turns, reply, tasks):
    steps = Talk(turns, [reply, YES]).memory.steps
    runs = [list(run) for waits, run in itertools.groupby(steps, Step.LISTEN.__eq__) if not waits]
    assert tasks in runs
    assert max(len(run) for run in runs[1:] if Step.HANG_UP not in run) <= 5
