from datetime import time

import pytest

from ambient.call.brief import PriceRule
from ambient.owner.amounts import read_amount
from ambient.owner.request import Gap, JobFault, Request
from ambient.services.household import Contact, Household
from ambient.speech.values import Hours, Window
from ambient.speech.written import write_window
from tests.support import NOW, usd

NAMES = (
    "Joe's Plumbing",
    "Joe's Pizza",
    "Back to Basics",
    "A&B Heating",
    "Dr. Müller",
    "Five Guys",
)
HOUSEHOLD = Household(
    name="Sam",
    zone="America/Los_Angeles",
    contacts=[
        Contact(name=name, phone="+14155550134", aliases=["the plumber"] * (name == NAMES[0]))
        for name in NAMES
    ],
)


def heard(*sentences):
    request = Request()
    for sentence in sentences:
        request = request.hearing(sentence, HOUSEHOLD, NOW)
    return request


@pytest.mark.parametrize(
    ("said", "name"),
    [
        ("joes plumbing", "Joe's Plumbing"),
        ("joe's plumbin", "Joe's Plumbing"),
        ("my plumber", "Joe's Plumbing"),
        ("back to basics", "Back to Basics"),
        ("a and b heating", "A&B Heating"),
        ("doctor muller", "Dr. Müller"),
        ("5 guys", "Five Guys"),
    ],
)
def test_the_business(said, name):
    request = heard(f"{said} to fix the sink under 150")
    assert (request.contact.name, request.job, request.limit) == (name, "fix the sink", usd(150))


def test_a_name_that_fits_two_or_none_is_asked_about_and_the_rest_is_kept():
    assert heard("joe's to fix the sink").candidates == ("Joe's Plumbing", "Joe's Pizza")
    assert heard("moe's heating to fix the sink").unknown_name == "moe's heating"
    request = heard("joe's to fix the sink under 150", "joe's plumbing")
    assert (request.gap, request.job) == (None, "fix the sink")


@pytest.mark.parametrize(
    ("words", "dollars"),
    [
        (", under 150", 150),
        (" and keep it under two hundred dollars", 200),
        (" for no more than $149.99", 149.99),
        (" under one fifty", 150),
        (" under 1:50", 150),
        (" up to a hundred and twenty bucks", 120),
        (" with a budget of $1,200", 1200),
        (" 80 dollars max", 80),
        (" under 150 10 am tomorrow", 150),
        (" i don't want to pay more than 150", 150),
        (" but don't pay more than two grand", 2000),
    ],
)
def test_the_limit(words, dollars):
    request = heard(f"joe's plumbing to fix the leak under the sink{words}")
    assert (request.job, request.limit) == ("fix the leak under the sink", usd(dollars))


@pytest.mark.parametrize(
    ("words", "rule"),
    [("no limit", PriceRule.NO_LIMIT), ("no price needed", PriceRule.NOT_NEEDED)],
)
def test_no_limit_and_no_price(words, rule):
    assert heard(f"joe's pizza to book a table for up to six people {words}").price_rule is rule
    assert heard("joe's pizza to book a table", words).price_rule is rule


@pytest.mark.parametrize(
    ("words", "written"),
    [
        ("on thursday or friday morning", "Friday or Thursday the 21st morning"),
        ("on friday no saturday", "Saturday"),
        ("tomorrow afternoon", "Friday afternoon"),
        ("monday after 3", "Monday after 3 pm"),
        ("tuesday between 8 and 12", "Tuesday between 8 am and 12 pm"),
        ("any day but monday", "any day but Monday"),
        ("this weekend", "a weekend"),
        ("by monday", "Thursday to Monday"),
        ("monday to wednesday", "Monday to Wednesday"),
        ("next week", "Monday the 18th to Sunday the 24th"),
        ("on january twentieth", "Wednesday"),
        ("monday morning or tuesday evening", "Monday morning"),
    ],
)
def test_the_preferred_times(words, written):
    request = heard(f"joe's plumbing to fix the sink {words} under 150")
    assert (request.job, request.limit) == ("fix the sink", usd(150))
    assert write_window(request.window, NOW.date()).replace(" the 15th", "") == written


def test_a_party_is_not_a_time_and_dinner_is_in_the_evening():
    request = heard("joe's pizza to book a table for four on friday at seven no price needed")
    assert request.job == "book a table for four"
    assert request.window.hours == (Hours(start=time(19), end=time(19)),)


def test_an_age_is_not_a_limit_but_a_price_after_the_children_is():
    assert heard("joe's pizza to feed two kids under 60").limit == usd(60)


def test_gaps_are_filled_one_at_a_time():
    assert heard("joe's plumbing under 150").gap is Gap.JOB
    assert heard("joe's plumbing", "to fix the sink").gap is Gap.LIMIT
    assert heard("joe's plumbing", "fix the sink", "the blue one").gap is Gap.LIMIT
    assert heard("joe's plumbing", "fix the sink", "one twenty").limit == usd(120)
    unclear = "joe's plumbing to fix the sink on monday the 20th under 150"
    assert heard(unclear).gap is Gap.TIME
    assert (heard(unclear, "any time").gap, heard(unclear, "monday").job) == (None, "fix the sink")


def test_the_households_usual_hours_apply_unless_the_request_gives_its_own():
    usual = Window(weekdays=(0, 1), hours=(Hours(start=time(9), end=time(17)),))
    household = HOUSEHOLD.but(usual_times=usual)
    assert heard("five guys to cater under 90").brief(household).window == usual
    window = heard("five guys to cater on saturday under 90").brief(household).window
    assert (window.weekdays, window.hours) == ((), usual.hours)


@pytest.mark.parametrize(
    "words",
    [
        "don't pay 180",
        "zero",
        "150 or 160",
        "90 an hour",
        "80 euros",
        "180 is too much",
        "150 for friday instead",
    ],
)
def test_these_are_not_an_amount(words):
    assert read_amount(words, "USD", NOW) is None


@pytest.mark.parametrize(
    ("words", "fault"),
    [
        ("fix the sink the gate code is 4471 under 150", JobFault.SECRET),
        ("fix the sink under 150 but 200 if they hurry", JobFault.MONEY),
        ("fix the sink under 100 an hour", JobFault.MONEY),
        ("move my tuesday appointment to friday", JobFault.NOT_A_BOOKING),
    ],
)
def test_words_that_must_not_reach_the_business_are_not_taken_as_the_job(words, fault):
    request = heard(f"joe's plumbing to {words}")
    assert (request.gap, request.job, request.job_fault) == (Gap.JOB, "", fault)


def test_a_day_in_the_past_is_part_of_the_job():
    request = heard("joe's plumbing because the toilet broke on monday my budget is around 150")
    assert (request.window, request.limit) == (Window(), usd(150))
    assert request.job == "because the toilet broke on monday"


@pytest.mark.parametrize(
    "words", ["within 3 days", "in under two weeks", "for a child under twelve", "not at any price"]
)
def test_these_set_no_limit(words):
    assert heard(f"joe's plumbing to come {words}").price_rule is None
