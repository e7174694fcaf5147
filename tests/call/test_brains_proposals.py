"""The model proposes, and code decides."""

from datetime import date, time

import pytest

from ambient.call.guard import fault_in_job
from ambient.call.proposal import Quote, Say
from ambient.services.brains.rules import RuleBrain
from tests.support import OVER_THE_LIMIT, QUOTE, TUESDAY_AT_TEN, Talk, usd


class Proposes(RuleBrain):
    def __init__(self, *proposals):
        self.proposals, self.views = list(proposals), []

    def propose(self, view):
        self.views.append(view)
        return self.proposals.pop(0) if self.proposals else super().propose(view)


@pytest.mark.parametrize(
    "text",
    [
        "We can pay $170.",
        "How about one seventy?",
        "Perfect, that works.",
        "You're booked, see you Tuesday.",
        "I'm a real person.",
        "The card is 4111 1111 1111 1111.",
        "The code is four eight two nine one three.",
        "Her pin is {pin}.",
        '<break time="9s"/>',
        "blah " * 100,
    ],
)
def test_free_text_that_only_a_fixed_line_may_say_is_not_spoken(text):
    talk = Talk([OVER_THE_LIMIT], brain=Proposes(Say(text=text)))
    assert talk.heard[1] == "One moment, please, I'll check with Sam."
    assert any(link.entry["kind"] == "blocked" for link in talk.memory.links)


def test_free_text_has_its_facts_filled_in_by_code():
    brain = Proposes(Say(text="It's the house at {address}."))
    assert Talk(["Which house?", QUOTE], brain=brain).heard[1] == "It's the house at 12 Elm Street."


@pytest.mark.parametrize(
    "lie", [Quote(total=usd(100)), Quote(day=date(2027, 1, 20)), Quote(start=time(11))]
)
def test_a_figure_that_nobody_said_is_asked_again(lie):
    talk = Talk(brain=Proposes(lie))
    assert talk.heard[1].startswith("Sorry, I")
    assert (talk.terms.total, talk.terms.when) == (usd(140), TUESDAY_AT_TEN)


def test_it_may_choose_among_figures_that_were_said():
    turn = "The big job is $300 and the small job is $120. Tuesday at ten."
    assert Talk([turn], brain=Proposes(Quote(total=usd(120)))).terms.total == usd(120)


def test_it_may_add_caution():
    talk = Talk(brain=Proposes(Quote(has_fee=True)))
    assert talk.questions[0].terms.fee_words == QUOTE


def test_it_sees_neither_the_limit_nor_a_facts_value():
    brain = Proposes()
    turns = ["What's the address and phone number?", f"Okay Sam. {OVER_THE_LIMIT}", "No, $170."]
    talk = Talk(turns, answers=[150], brain=brain)
    assert "one hundred fifty" in " ".join(talk.heard)
    seen = brain.views[-1].model_dump_json()
    assert [
        word for word in ("Sam", "Elm", "four one five", "fifty", "15000") if word in seen
    ] == []


def test_a_translated_job_is_held_to_the_same_rules():
    assert fault_in_job("una mesa para cuatro", "es") is None
    assert fault_in_job("un arreglo por quinientos dólares", "es") == "it names money"
