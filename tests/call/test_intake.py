"""Which frames are worth a link in the log."""

from datetime import timedelta

import pytest

from ambient.call.events import PartialSpeech, Speech
from ambient.call.intake import take_in
from tests.support import OVER_THE_LIMIT, Talk


@pytest.fixture(scope="module")
def call():
    return Talk([OVER_THE_LIMIT], answers=["book"]).call


def frames(call, *texts):
    """A text that ends in a full stop is a final transcript."""
    return [
        (Speech if text.endswith(".") else PartialSpeech)(
            id=f"new-{at}", at=call.created_at + timedelta(hours=1, seconds=at), text=text
        )
        for at, text in enumerate(texts)
    ]


@pytest.mark.parametrize(
    ("heard", "kept"),
    [
        (["yes", "yes but", "yes but wait"], ["yes but wait"]),
        (["yes", "yes but", "Yes, but wait."], ["yes but", "Yes, but wait."]),
        (["no", "no wait", "oh wait", "oh wait yes"], ["no wait", "oh wait yes"]),
        (["no", "nothing else"], ["no", "nothing else"]),
        (["yes", "Yes.", "yes but"], ["yes", "Yes.", "yes but"]),
    ],
)
def test_a_partial_transcript_is_left_out_only_when_the_next_holds_all_its_words(call, heard, kept):
    _, taken = take_in(call, frames(call, *heard))
    assert [event.text for event in taken] == kept


def test_a_frame_that_was_left_out_is_no_news_when_it_comes_again(call):
    first, second = frames(call, "yes", "yes but")
    call, _ = take_in(call, [second, first])
    assert call.floor.partial_at == second.at
    assert take_in(call, [first])[1] == ()
