"""The rule brain reads what was really said, and promise 3 holds over it."""

from datetime import date, time

import pytest

from ambient.call.brief import PriceRule
from ambient.call.result import Ending
from ambient.call.terms import Concern
from ambient.speech.values import Hours, When, Window
from tests.support import OVER_THE_LIMIT, QUOTE, TUESDAY_AT_TEN, YES, Talk, brief, usd

MORNINGS = Window(hours=(Hours(start=time(8), end=time(12)),))
NO_PRICE_NEEDED = {"price_rule": PriceRule.NOT_NEEDED, "limit": None}


@pytest.mark.parametrize(
    "turns",
    [
        ["One forty.", "Tuesday.", "Ten."],
        ["Ten in the morning.", "A hundred and forty dollars.", "The nineteenth."],
        [["Tuesday at ten.", {"pause": 1}, "That'll be $140."]],
        ["What's the problem?", "And the address?", "What's your budget?", QUOTE],
        ["When would suit you?", QUOTE],
        ["$100 for labor and $40 for parts, so $140 total. Tuesday at ten."],
        ["Tuesday the 20th at ten, $140.", "Sorry, Tuesday the 19th at ten."],
        ["Tuesday at ten.", "It'd be 1:40.", "A hundred and forty."],
        ["About $140, Tuesday at ten.", "$140 flat."],
    ],
)
def test_terms_may_come_in_any_order(turns):
    talk = Talk(turns)
    assert (talk.terms.total, talk.terms.when, talk.questions) == (usd(140), TUESDAY_AT_TEN, [])
    assert "fifty" not in " ".join(talk.heard)


def test_a_correction_is_read_back():
    talk = Talk(read_backs=["No, make it 4 pm.", YES])
    assert talk.terms.when == TUESDAY_AT_TEN.but(start=time(16))


def test_a_weekday_keeps_the_date_that_was_given():
    talk = Talk(["$140, on Tuesday the 26th.", "Tuesday at ten."])
    assert talk.terms.when.day == date(2027, 1, 26)


def test_it_gives_the_name_address_and_number_when_asked():
    said = Talk(["What name? What's the address? What's your phone number?", QUOTE]).heard[1]
    assert said.startswith(
        "The name is Sam. The address is 12 Elm Street. The phone number is one,"
    )


def test_a_price_at_the_limit_needs_no_question_and_a_cent_more_does():
    assert not Talk(["$150, Tuesday at ten."]).questions
    assert Talk(["$150.01, Tuesday at ten."]).questions[0].concerns == (Concern.OVER_LIMIT,)


@pytest.mark.parametrize(
    ("turn", "wants", "concern"),
    [
        ("140 euros, Tuesday at ten.", {}, Concern.OVER_LIMIT),
        ("$89 call-out plus parts. Tuesday at ten.", {}, Concern.NO_TOTAL),
        ("$90 an hour, Tuesday at ten.", {}, Concern.NO_TOTAL),
        ("Tuesday at ten. I can't quote until I see it.", {}, Concern.NO_TOTAL),
        (f"{QUOTE} We take a $30 deposit.", {}, Concern.FEE),
        (f"{QUOTE} It has to be prepaid.", {}, Concern.FEE),
        (f"{QUOTE} If you cancel we charge the full amount.", {}, Concern.FEE),
        ("$140, Tuesday at 3 pm.", {"window": MORNINGS}, Concern.OUTSIDE_WINDOW),
        ("$140, Tuesday between 10 and 2.", {"window": MORNINGS}, Concern.OUTSIDE_WINDOW),
        (QUOTE, NO_PRICE_NEEDED, Concern.UNEXPECTED_PRICE),
        ("$140.", {}, Concern.NO_DAY),
    ],
)
def test_these_go_to_the_owner_and_silence_is_not_approval(turn, wants, concern):
    talk = Talk([turn], wants=brief(**wants))
    assert [question.concerns for question in talk.questions] == [(concern,)]
    assert (talk.ending, talk.business.read_backs) == (Ending.OWNER_SILENT, 0)


def test_a_clash_with_another_booking_goes_to_the_owner():
    talk = Talk(others=(TUESDAY_AT_TEN.but(start=time(10, 30)),))
    assert talk.questions[0].concerns == (Concern.CLASH,)


def test_of_two_times_it_takes_the_one_that_suits():
    talk = Talk(["$140. Monday at 3 pm or Tuesday at 10 am."], wants=brief(window=MORNINGS))
    assert (talk.terms.when, talk.questions) == (TUESDAY_AT_TEN, [])


def test_a_loose_price_is_asked_once_then_shown_and_read_back_in_their_words():
    talk = Talk(["It's an $89 call-out plus parts. Tuesday at ten."], answers=["book"])
    assert sum("with everything included" in line for line in talk.heard) == 1
    assert talk.questions[0].terms.price_words == "It's an $89 call-out plus parts."
    assert "no fixed total. In your words: It's an $89 call-out plus parts." in talk.heard[-2]
    assert talk.terms.total is None


def test_a_weekday_alone_is_booked_with_the_date_open():
    talk = Talk(["$140, on a Tuesday at ten, but I can't say which."])
    assert talk.terms.when == When(weekday=1, start=time(10))
    assert "on a Tuesday, date still open" in talk.heard[1]


def test_a_table_needs_no_price_and_sure_takes_the_time_that_was_asked_for():
    friday_at_seven = Window(
        days=(date(2027, 1, 15),), hours=(Hours(start=time(19), end=time(19)),)
    )
    wants = brief(job="book a table for four", window=friday_at_seven, **NO_PRICE_NEEDED)
    talk = Talk(["Sure, no problem."], wants=wants)
    assert "a table for four, for Sam, on Friday, January fifteenth, at seven PM" in talk.heard[1]
    assert (talk.ending, talk.questions) == (Ending.BOOKED, [])


def test_an_offer_that_is_taken_needs_no_second_question():
    talk = Talk([OVER_THE_LIMIT, "Okay, I can do that."], answers=[165])
    assert (talk.terms.total, len(talk.questions)) == (usd(165), 1)


@pytest.mark.parametrize(
    "refusal",
    [
        "No, sorry.",
        "I can't do 150.",
        "150? No way.",
        ["Okay, let me ask.", {"pause": 9}, "He says no."],
    ],
)
def test_a_refused_offer_goes_back_to_the_owner(refusal):
    talk = Talk([OVER_THE_LIMIT, refusal], answers=[150, "decline"])
    assert (talk.questions[1].terms.total, talk.questions[1].refused_offer) == (usd(180), usd(150))
    assert talk.ending is Ending.OWNER_DECLINED


def test_an_approval_covers_only_its_own_amount():
    talk = Talk([OVER_THE_LIMIT], ["No, it's $190.", YES], answers=["book"])
    assert [question.terms.total for question in talk.questions] == [usd(180), usd(190)]
    assert talk.terms is None


def test_a_new_price_during_the_hold_closes_the_question():
    talk = Talk([[OVER_THE_LIMIT, {"pause": 8}, "Actually, make it $145."]])
    assert (talk.terms.total, len(talk.questions)) == (usd(145), 1)


def test_the_business_is_kept_company_and_at_the_deadline_the_quote_is_kept():
    talk = Talk([OVER_THE_LIMIT])
    assert talk.heard[2].endswith("Would you rather we rang you back?")
    assert len(talk.heard) == 7
    assert "Nothing is booked." in talk.heard[-1]
    assert (talk.questions[0].deadline - talk.questions[0].asked_at).total_seconds() == 100
    assert (talk.result.quote.total, talk.result.may_think_booked) == (usd(180), False)


@pytest.mark.parametrize(
    ("reply", "ending"), [("Yes please.", Ending.CALL_BACK), ("No, I'll wait.", Ending.BOOKED)]
)
def test_the_offer_to_ring_back(reply, ending):
    talk = Talk([[OVER_THE_LIMIT, {"pause": 27}, reply]], answers=["book"], answer_after=45)
    assert talk.ending is ending


def test_a_discount_is_not_the_new_price():
    talk = Talk([OVER_THE_LIMIT, "I'll knock off ten bucks.", "$170."], answers=[150, "book"])
    assert talk.terms.total == usd(170)


def test_a_slot_that_has_gone_is_not_read_back_again():
    talk = Talk([QUOTE, "Eleven."], ["Oh wait, that slot just got taken.", YES])
    assert talk.terms.when == TUESDAY_AT_TEN.but(start=time(11))
