import pytest

from ambient.call.result import Ending
from ambient.call.steps import limits
from tests.support import QUOTE, Talk


def test_a_speech_that_is_too_long_is_cut_and_they_are_told():
    talk = Talk(["and then we went on " * 110, QUOTE])
    assert talk.heard[1].startswith("Sorry, that was more than I can take in at once.")
    assert talk.ending is Ending.BOOKED


def test_talk_that_never_ends_is_closed_politely():
    days = ["Monday at ten. When suits you?", "Tuesday at ten. When suits you?"]
    talk = Talk(days * limits.MOST_LINES)
    assert talk.ending is Ending.TOO_LONG
    assert talk.heard[-1].startswith("I've been on this call as long as I may")


@pytest.mark.parametrize("first", ["Your call is important to us.", "Hold on a moment."])
def test_a_line_that_floods_the_machine_ends_inside_its_history(first):
    talk = Talk([[first, {"pause": 15}, *["la la la", {"pause": 0.2}] * 1700]])
    assert talk.call.counts.steps <= limits.MOST_STEPS + limits.STEPS_TO_PART + 5
    assert talk.call.phone.hung_up_at
