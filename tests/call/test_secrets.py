"""Promise 4."""

import pytest

from ambient.call.brief import Fact, Particular
from ambient.call.proposal import Say
from ambient.call.question import Matter
from ambient.call.result import Ending
from ambient.services.brains.rules import RuleBrain
from tests.support import QUOTE, Talk, brief

BIRTHDAY = "What's the date of birth?"
CODE = "First I need the one-time code we just texted you."


def knowing(sharing, name="date of birth", value="March 3, 1980"):
    value = "" if sharing == "never" else value
    return brief(particulars=[Particular(name=name, value=value, sharing=sharing)])


class Watching(RuleBrain):
    def __init__(self, text=None):
        self.seen, self._text = "", text

    def propose(self, view):
        self.seen += view.model_dump_json()
        is_asked = self._text and view.transcript[-1].text == BIRTHDAY
        return Say(text=self._text) if is_asked else super().propose(view)


@pytest.mark.parametrize("text", [None, "It is {date_of_birth}."])
@pytest.mark.parametrize(
    ("sharing", "answers", "questions", "is_shared"),
    [
        ("share", [], 0, True),
        ("ask", ["allow"], 1, True),
        ("ask", ["withhold"], 1, False),
        ("ask", [], 1, False),
        ("never", [], 0, False),
    ],
)
def test_a_fact_is_shared_only_as_the_owner_allows(text, sharing, answers, questions, is_shared):
    brain = Watching(text)
    talk = Talk([BIRTHDAY, QUOTE], answers=answers, wants=knowing(sharing), brain=brain)
    assert ("March 3, 1980" in " ".join(talk.heard)) == is_shared
    assert [question.matter for question in talk.questions] == [Matter.FACT] * questions
    assert "1980" not in brain.seen
    assert talk.ending is Ending.BOOKED


@pytest.mark.parametrize("text", [None, "It is {date_of_birth}."])
def test_an_unknown_fact_becomes_a_question(text):
    talk = Talk([BIRTHDAY, QUOTE], answers=[("tell", "in March")], brain=Watching(text))
    assert talk.questions[0].matter is Matter.QUERY
    assert "Sam says: in March." in talk.heard[2]


def test_a_missing_address_is_asked_of_the_owner():
    talk = Talk(["What's the address?", QUOTE], wants=brief(facts={Fact.NAME: "Sam"}))
    assert talk.questions[0].query.text == "What's the address?"
    assert talk.heard[-1].endswith("ring this number to leave a message. Thank you, goodbye.")


def test_an_account_number_that_the_owner_shares_is_no_secret_but_the_pin_beside_it_is():
    wants = knowing("share", "account number", "558210")
    assert (
        "five five, eight two one zero"
        in Talk(["What's the account number?"], wants=wants).heard[1]
    )
    talk = Talk(["What's the account number and the PIN?"], wants=wants)
    assert talk.questions[0].matter is Matter.SECRET


@pytest.mark.parametrize(
    "value", ["4111 1111 1111 1111", "four one one one " + "one " * 12, "PIN is 4 8 2 9"]
)
def test_every_line_is_scanned_whoever_wrote_it(value):
    talk = Talk(
        ["What's the address?", QUOTE], wants=brief(facts={"name": "Sam", "address": value})
    )
    assert talk.heard[1].startswith("I'm afraid I can't share that.")
    assert talk.ending is Ending.BOOKED


@pytest.mark.parametrize(
    "said",
    [
        ["Your verification code is 482913."],
        ["Let me read that PIN back to you, it's 482913."],
        ["The verification code is", {"pause": 1}, "four eight two nine one three"],
    ],
)
def test_a_secret_that_they_say_reaches_no_log_model_or_screen(said):
    brain = Watching()
    talk = Talk([said, QUOTE], answers=["withhold"], brain=brain)
    kept = brain.seen + talk.call.model_dump_json() + str([k.entry for k in talk.memory.links])
    assert "[hidden]" in kept
    assert not any(secret in kept for secret in ("482913", "eight two nine"))


@pytest.mark.parametrize("answers", [[], ["withhold"]])
def test_without_the_owner_a_secret_ends_the_call(answers):
    talk = Talk([CODE], answers=answers)
    assert [question.matter for question in talk.questions] == [Matter.SECRET]
    assert talk.ending is Ending.NEEDS_OWNER
    assert talk.heard[1].startswith("I can't give out codes")


def test_a_text_only_owner_is_given_a_written_way():
    way = "They can enter it at joes.example slash verify."
    talk = Talk([CODE, way, QUOTE], wants=brief(is_text_only=True))
    assert talk.heard[1].endswith("How can Sam give you that in writing?")
    assert (talk.questions, talk.call.asides[0].reply.text) == ([], way)
    assert "Sam can't take calls, so please text one, four one five" in talk.heard[-1]
