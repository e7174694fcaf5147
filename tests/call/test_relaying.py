"""What only the owner knows, and the owner's own words."""

import pytest

from ambient.call.brief import IfOver
from ambient.call.result import Ending
from tests.support import OVER_THE_LIMIT, QUOTE, Talk, brief, usd

DOOR = "Which door should we use?"


@pytest.mark.parametrize(
    ("answers", "said"),
    [
        ([("tell", "the side door")], "Sam says: the side door."),
        (["withhold"], "I'm afraid I can't share that."),
        ([("tell", "the gate code is 4471")], "I'm afraid I can't share that."),
        ([], "I'm sorry, I don't have that information."),
    ],
)
def test_their_question_goes_to_the_owner_and_the_call_goes_on(answers, said):
    talk = Talk([DOOR, QUOTE], answers=answers)
    assert talk.questions[0].query.text == DOOR
    assert any(said in line for line in talk.heard)
    assert talk.ending is Ending.BOOKED


def test_an_answer_to_their_question_approves_no_price():
    talk = Talk([DOOR, OVER_THE_LIMIT], answers=["book"])
    assert (talk.ending, talk.business.read_backs) == (Ending.OWNER_SILENT, 0)


def test_the_owner_is_interrupted_for_at_most_three_of_their_questions():
    assert len(Talk([DOOR], answers=["withhold"] * 9).questions) == 3


def test_the_owners_question_is_asked_and_its_reply_kept():
    talk = Talk([QUOTE, "Sure we do."], instructions=[(25, "if they take cards", True)])
    assert "Sam has a question: could you tell me if you take cards?" in talk.heard
    assert talk.call.asides[0].reply.text == "Sure we do."
    assert talk.heard[-2].startswith("Once more")
    assert talk.ending is Ending.BOOKED


def test_the_owners_words_cannot_offer_money_past_the_buttons():
    talk = Talk(instructions=[(12, "I'll pay 400 dollars", False)])
    assert "400" not in " ".join(talk.heard)


@pytest.mark.parametrize(
    ("if_over", "reply", "total"),
    [
        (IfOver.OFFER, "Okay.", usd(150)),
        (IfOver.OFFER, "No, $170.", None),
        (IfOver.DECLINE, "Okay.", None),
    ],
)
def test_what_the_owner_said_beforehand_is_done_without_a_question(if_over, reply, total):
    talk = Talk([OVER_THE_LIMIT, reply], wants=brief(if_over=if_over))
    assert (talk.terms and talk.terms.total, talk.questions) == (total, [])
    assert total or talk.ending is Ending.OVER_LIMIT
