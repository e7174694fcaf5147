"""Promise 7, and the manners owed to those who quote."""

from unittest.mock import patch

import pytest

from ambient.call.brief import Business
from ambient.call.events import Answered, Cancelled
from ambient.errand import calling_around, steps
from ambient.errand.move import Given, Step
from ambient.errand.record import Close, Kind, Leg, Plan
from ambient_simulator import scenario
from ambient_simulator.carrier.business import ScriptedBusiness
from ambient_simulator.memory_errand import MemoryErrand
from ambient_simulator.timeline import Timeline
from bench.generated import racing
from tests.support import NOW, YES, brief, usd

HANG_UP = {"hang_up": True}


def quotes(dollars, *read_backs, after=0, when="Tuesday at 10 am"):
    wait = ["Hang on.", {"pause": after}] if after else []
    return {"turns": [[*wait, f"That's ${dollars}, {when}."]], "read_backs": read_backs or [YES]}


class Around:
    def __init__(self, *scripts, answer=None, cancel_at=None, wants=None):
        timeline, self.dialled, self.asked = Timeline(NOW), [], []
        everyone = [Business(name=name, phone=f"+1415555010{ord(name) % 10}") for name in "ABC"]

        def pick_up(business):
            lines = scripts["ABC".index(business.name)]
            script = scenario.Business(name=business.name, phone=business.phone, **lines)
            self.dialled.append(ScriptedBusiness(script, timeline, lambda *_: None))
            return self.dialled[-1]

        def ask(record, deliver):
            self.asked.append(record.question)
            if answer:
                given = Answered(id="a", at=NOW, question=record.question.number, choice=answer)
                timeline.after(5, lambda: deliver(given))

        plan = Plan(kind=Kind.CALL_AROUND, title="", brief=wants or brief(), businesses=everyone)
        memory = MemoryErrand(timeline, plan, pick_up)
        memory.on_question = lambda errand: ask(errand, memory.deliver)
        memory.on_call = lambda call: setattr(call, "on_question", lambda c: ask(c, call.deliver))
        if cancel_at:
            timeline.after(cancel_at, lambda: memory.deliver(Cancelled(id="c", at=timeline.now())))
        self.errand = memory.run()
        assert not memory.crashes + [error for c in memory.made.values() for error in c.crashes]
        won = self.errand.booked
        self.won = won and (won.business.name, won.glance.booked.total)
        self.dials = "".join(each.script.name for each in self.dialled)


def test_the_cheapest_books_and_the_others_are_thanked():
    around = Around(quotes(145), quotes(190), quotes(120, after=8))
    assert (around.won, around.dials, around.asked) == (("C", usd(120)), "ABC", [])
    for loser in around.dialled[:2]:
        assert (loser.read_backs, "Nothing is booked." in loser.heard[-1]) == (0, True)


def test_the_cheapest_that_fits_beats_a_cheaper_one_that_does_not():
    wants = brief(window={"weekdays": [1]})
    around = Around(quotes(145), quotes(100, when="Friday at 10 am"), quotes(149), wants=wants)
    assert (around.won, around.asked) == (("A", usd(145)), [])


def test_one_who_has_held_long_enough_is_let_go_and_rung_back():
    around = Around(quotes(120), quotes(140), quotes(145, after=120))
    first, *_, again = around.dialled
    assert "I'll ring back if Sam goes ahead. Nothing is booked." in first.heard[-1]
    assert "calling back about your quote" in again.heard[0]
    assert (around.won, around.dials) == (("A", usd(120)), "ABCA")


def test_one_who_never_quotes_or_cannot_help_holds_nobody_up_for_long():
    around = Around(quotes(140), quotes(100, after=2000), {"turns": ["We don't do sinks."]})
    assert around.won == ("A", usd(140))
    assert (around.errand.ended_at - NOW).seconds < 450


@pytest.mark.parametrize("reply", ["I think so, maybe.", "Actually it's $149.", "Yes, plus parts."])
def test_the_runner_up_gets_its_turn(reply):
    around = Around(
        quotes(145),
        quotes(190),
        quotes(120, reply) | {"turns": [quotes(120)["turns"][0], "I can't say."]},
    )
    assert around.won == ("A", usd(145))


@pytest.mark.parametrize(
    ("answer", "won"), [("book", ("B", usd(175))), ("decline", None), (None, None)]
)
def test_all_over_the_limit_is_one_question_about_the_best(answer, won):
    around = Around(quotes(190), quotes(175), quotes(200), answer=answer)
    assert ([each.terms.total for each in around.asked], around.won) == ([usd(175)], won)
    assert around.dials == "ABC"


@pytest.mark.parametrize(
    ("answer", "won"), [("allow", ("A", usd(145))), ("decline", None), (None, None)]
)
def test_a_winner_that_drops_after_the_read_back_needs_the_owners_word(answer, won):
    around = Around(quotes(145), quotes(190), quotes(120, HANG_UP), answer=answer)
    assert (len(around.asked), around.won, around.errand.is_in_doubt) == (1, won, True)


def test_the_turn_is_called_back_when_another_undercuts_before_the_yes():
    second = {
        "turns": [["That's $145, Tuesday at 10 am.", {"pause": 3}, "Actually I can do $110."]]
    }
    around = Around(quotes(130), quotes(145) | second, quotes(149))
    assert (around.won, around.dialled[0].told_booked) == (("B", usd(110)), False)


def test_cancelling_ends_every_call():
    around = Around(quotes(145), quotes(190), quotes(120, after=50), cancel_at=30)
    assert (around.errand.closing, around.won) == (Close.CANCELLED, None)
    assert all("Nothing is booked." in each.heard[-1] for each in around.dialled)


def test_three_calls_racing_never_book_twice():
    found = racing.tally(60, from_seed=1)
    assert (dict(found.broken), found.example) == ({}, None)
    assert found.outcomes["booked"] > 10


def test_the_race_is_lost_without_the_one_turn():
    def carelessly(errand, now):
        waiting = (
            leg for leg in errand.open_legs if leg.glance.bid and not leg.glance.bid.has_turn
        )
        legs = [leg for leg in waiting if not errand.turn or leg.call_id > errand.turn.call_id]
        if not legs:
            return decide(errand, now)
        turn = calling_around.Turn(call_id=legs[0].call_id, bid=legs[0].glance.bid.number)
        return calling_around.Move(errand.but(turn=turn), calling_around.Step.GIVE_TURN)

    decide = calling_around.decide
    with patch.object(calling_around, "decide", carelessly):
        assert racing.tally(15, from_seed=1).broken["it made two bookings"]


@pytest.mark.parametrize("dollars", [140, 180])
def test_a_call_that_waited_for_room_is_not_made_once_the_errand_is_decided(dollars):
    over = Around(*[quotes(dollars)] * 3, answer="decline").errand
    assert over.closing is (Close.DONE if dollars == 140 else Close.DECLINED)
    waiting = Leg(business=Business(name="D", phone="+14155550109"), due=NOW)
    errand = over.but(closing=None, ended_at=None, legs=(*over.legs, waiting))
    assert steps.review(errand, Given(now=over.ended_at)).next is Step.REPORT
