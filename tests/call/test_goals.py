"""The kinds of goal other than a new booking."""

from datetime import date, time

import pytest

from ambient.call.effects import DropBooking
from ambient.call.events import Paged
from ambient.call.goal import Book, CallOff, Chase, CheckOn, Inquire, Promise, Rebook
from ambient.call.move import Step
from ambient.call.proposal import Quote, RaiseFlag
from ambient.call.recollection import Recollection
from ambient.call.result import Ending
from ambient.call.terms import Terms
from ambient.owner.results import result
from ambient.services.brains.rules import RuleBrain
from ambient.speech.values import When, Window
from tests.support import NOW, QUOTE, TUESDAY_AT_TEN, YES, Talk, brief, usd

OLD = Terms(total=usd(180), when=TUESDAY_AT_TEN)
THURSDAY = date(2027, 1, 21)
MOVE = brief(goal=Rebook(booking="old", terms=OLD), limit=usd(180), window=Window(days=[THURSDAY]))


def unpriced(goal, **more):
    return brief(goal=goal, price_rule="not_needed", limit=None, **more)


def told(talk):
    return result(talk.call, talk.result, NOW)


@pytest.mark.parametrize(
    "turns",
    [
        ["Thursday at 2 pm works."],
        ["Sure.", "Two in the afternoon."],
        ["I see it, Tuesday at 10 am.", "Thursday the 21st at 2 pm."],
        ["I have you down for the 19th at 10 am. I could do Thursday the 21st at 2 pm."],
    ],
)
def test_a_move_keeps_its_price_and_replaces_the_old_booking(turns):
    talk = Talk(turns, ["Yes, it's moved."], wants=MOVE)
    assert talk.terms == OLD.but(when=When(day=THURSDAY, start=time(14)))
    assert (talk.questions, talk.result.booking.id) == ([], "old")


def test_a_dearer_move_goes_to_the_owner_and_without_a_yes_the_old_booking_stands():
    talk = Talk(["Thursday at 2 pm, but that would be $220."], wants=MOVE, answers=["decline"])
    assert "The booking stays as it was." in talk.heard[-1]
    assert "Your booking for Tuesday the 19th at 10 am stands." in told(talk)
    assert talk.memory.bookings == []


@pytest.mark.parametrize(
    ("turn", "reply", "questions", "is_cancelled"),
    [
        ("No problem.", "Yes, that's cancelled.", 0, True),
        ("Okay, I'll take you off the list.", YES, 0, True),
        ("There's a $40 cancellation fee.", YES, 1, True),
        ("No problem.", "It's not cancelled yet.", 0, False),
        ("No problem.", "Yes, cancelled, but there's a fee.", 1, False),
    ],
)
def test_a_cancellation_needs_its_own_clean_yes(turn, reply, questions, is_cancelled):
    wants = unpriced(CallOff(booking="old", terms=OLD))
    talk = Talk([turn], [reply], wants=wants, answers=["book"] * is_cancelled)
    dropped = DropBooking(household="household", booking="old") in talk.memory.effects
    assert (dropped, len(talk.questions), talk.memory.bookings) == (is_cancelled, questions, [])


def test_cancelled_is_no_yes_to_a_booking():
    assert Talk(read_backs=["Yes, that's cancelled."]).result.booking is None


@pytest.mark.parametrize(("turn", "questions"), [("Yes, it does.", 0), ("It's $200 now.", 1)])
def test_a_kept_quote_is_taken_only_as_it_was_approved(turn, questions):
    talk = Talk([turn], wants=brief(goal=Book(quote=OLD, is_approved=True)))
    assert "calling back about your quote" in talk.heard[0]
    assert (len(talk.questions), talk.terms) == (questions, None if questions else OLD)


ASKS = unpriced(Inquire(questions=["whether they're open on Friday", "how much a key costs"]))


@pytest.mark.parametrize(
    ("turns", "words"),
    [
        (
            ["Yes we are.", "$4."],
            "Friday: yes. They said: Yes we are. How much a key costs. They said: $4.",
        ),
        (
            ["Yeah, we're closed.", "No idea."],
            "Friday. They said: Yeah, we're closed. How much a key costs: they didn't say.",
        ),
        (
            ["What's the name?", "No.", "We don't do keys."],
            "Friday: no. They said: No. How much a key costs",
        ),
        (
            [["Okay.", {"pause": 9}, "No, we're closed."], "$4."],
            "Friday. They said: No, we're closed.",
        ),
        (["Yes we're closed on Friday."], "Friday. They said: Yes we're closed on Friday."),
        ([["We are.", {"hang_up": True}]], "How much a key costs: they didn't say."),
    ],
)
def test_each_answer_comes_with_its_words(turns, words):
    assert words in told(Talk(turns, wants=ASKS))


def test_asking_cannot_book_whatever_the_business_or_the_brain_says():
    class Pushy(RuleBrain):
        def propose(self, view):
            return Quote(total=usd(140), day=TUESDAY_AT_TEN.day, start=TUESDAY_AT_TEN.start)

    talk = Talk([f"{QUOTE} Shall I book you in?"], wants=ASKS, brain=Pushy())
    assert (talk.ending, talk.business.read_backs) == (Ending.ANSWERED, 0)
    assert "Nothing is booked." in talk.heard[-1]


def test_a_ticket_and_its_date_are_read_back_until_they_are_right():
    turns = ["I see you were charged on Monday.", "It's ticket 4471.", "By Friday the 22nd."]
    talk = Talk(turns, ["No, it's 4472.", YES], wants=unpriced(Chase(problem="no refund came")))
    assert talk.call.interview.promise == Promise(ticket="4472", day=date(2027, 1, 22))
    assert (talk.ending, talk.business.read_backs) == (Ending.PROMISED, 2)


@pytest.mark.parametrize(
    ("turn", "reply"), [("I can't say.", YES), ("Ticket 4471, by Friday.", "Maybe.")]
)
def test_a_date_that_was_not_confirmed_is_no_promise(turn, reply):
    assert Talk([turn], [reply], wants=unpriced(Chase(problem="x"))).ending is Ending.NO_PROMISE


CHECK = unpriced(CheckOn(), hold_minutes=2)
WELL = ["No.", "No, not at all.", "No.", "No.", "No, thank you."]


@pytest.mark.parametrize(
    ("turns", "ending"),
    [
        (WELL, Ending.FINE),
        ([*WELL[:4], "I'm out of milk."], Ending.NEEDS_SOMETHING),
        (["No.", "I put the kettle in the fridge.", *WELL], Ending.UNCLEAR),
        (["No.", ["No.", {"hang_up": True}]], Ending.UNCLEAR),
        ([*WELL[:4], ["No.", {"pause": 4}, "Well, I am out of insulin."]], Ending.NEEDS_SOMETHING),
        ([*WELL[:4], ["No.", {"pause": 4}, "Thank you, bye."]], Ending.FINE),
        (["I can't get to the phone, I've fallen and I can't get up."], Ending.RED_FLAG),
        ([], Ending.SILENCE),
        (["No.", "No.", "Yes."], Ending.RED_FLAG),
        (["No, but I fell this morning and I can't get up."], Ending.RED_FLAG),
        ([["I can't breathe.", {"hang_up": True}]], Ending.RED_FLAG),
    ],
)
def test_only_clear_answers_are_fine(turns, ending):
    talk = Talk(turns, greeting="Hello?", wants=CHECK)
    assert talk.ending is ending
    assert (Step.PAGE_OWNER in talk.memory.steps) == (ending is Ending.RED_FLAG)


@pytest.mark.parametrize(
    ("is_delivered", "words"), [(True, "has gone out"), (False, "haven't been able")]
)
def test_the_line_is_held_for_the_page_and_nothing_is_promised(is_delivered, words):
    class Worried(RuleBrain):
        def propose(self, view):
            return RaiseFlag()

    talk = Talk(
        ["Mustn't grumble."],
        wants=CHECK,
        brain=Worried(),
        page=Paged(id="p", at=NOW, is_delivered=is_delivered),
    )
    warning, goodbye = talk.call.transcript[-2:]
    assert "ring nine one one" in warning.text
    assert words in goodbye.text
    assert ((goodbye.at - warning.at).seconds >= 19) == (not is_delivered)


@pytest.mark.parametrize(
    ("after", "phone", "is_booked"),
    [
        (["Text me, please.", "It's 415 555 0188."], "4155550188", True),
        (["415 555 0199"], None, True),
        (["Text me, and it's plus parts."], None, False),
    ],
)
def test_asking_for_a_text_takes_nothing_back(after, phone, is_booked):
    talk = Talk([QUOTE, "I can't say."], after_booking=after)
    assert bool(talk.result.booking) == is_booked
    assert (talk.call.receipt and talk.call.receipt.phone) == phone


def test_a_recollection_finds_the_way_and_approves_nothing():
    known = Recollection(
        business="Joe's", at=NOW, job="x", outcome="booked", quote=OLD, ways={"book": ["Berkeley"]}
    )
    menu = ["For Oakland, press 1. For Berkeley, press 2.", {"key": "2"}, "Joe speaking."]
    talk = Talk(["It's $180, Tuesday at 10 am."], greeting=menu, recollection=known)
    assert (talk.business.keys, [each.matter for each in talk.questions]) == ("2", ["terms"])


def test_a_greeting_that_says_more_than_hello_reaches_the_owner():
    talk = Talk(WELL, greeting="Hello? Is that you Harold? Where's mother?", wants=CHECK)
    assert (talk.ending, "Where's mother?" in told(talk)) == (Ending.NEEDS_SOMETHING, True)


def test_a_fee_for_moving_goes_to_the_owner_and_no_new_day_moves_nothing():
    talk = Talk(["Thursday at 2 pm, there's a $25 rescheduling fee."], wants=MOVE, answers=["book"])
    assert (talk.questions[0].concerns, talk.terms.total) == (("fee",), usd(180))
    talk = Talk(["We can't do Thursday, so you'll keep Tuesday at 10."], wants=MOVE)
    assert (talk.ending, talk.questions) == (Ending.CANNOT_HELP, [])
