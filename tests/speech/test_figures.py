from datetime import date, datetime, time
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ambient.speech import spoken
from ambient.speech.figures import read_figures
from ambient.speech.findings import Topic
from ambient.speech.languages import languages
from ambient.speech.phrasebook import phrasebook
from ambient.speech.values import Hours, Money, When, Window
from tests.support import NOW


def read(text, language="en", now=NOW, **options):
    return read_figures(text, language=language, now=now, currency="USD", **options)


@pytest.mark.parametrize(
    ("language", "text", "amounts"),
    [
        ("en", "one sixty dollars", "$160 total"),
        ("en", "a hundred and a quarter", "$125 total"),
        ("en", "two grand", "$2,000 total"),
        ("en", "149.99", "$149.99 total"),
        ("en", "one forty nine ninety nine", "$149.99 total"),
        ("en", "forty dollars and five cents", "$40.05 total"),
        ("en", "that's one oh five", "$105 total"),
        ("en", "I can't do 150, make it 160", "$160 total"),
        ("en", "normally 180 but I'll do it for 160", "$160 total"),
        ("en", "the total was $160", "$160 total"),
        ("en", "$89 call-out plus parts", "$89 part"),
        ("en", "ninety an hour", "$90 rate"),
        ("en", "between a hundred and two hundred", "$100 range, $200 range"),
        ("en", "150 to 200 dollars", "$150 range, $200 range"),
        ("en", "around one fifty", "$150 estimate"),
        ("en", "I'll knock off ten bucks", "$10 discount"),
        ("en", "we need 50 down", "$50 fee"),
        ("en", "the deposit's $50", "$50 fee"),
        ("en", "labor's $80", "$80 part"),
        ("en", "The part's $40.", "$40 part"),
        ("en", "Saturday's 200.", "$200 total"),
        ("en", "No deposits $160 total", "$160 total"),
        ("en", "Sorry no discounts 160 dollars", "$160 total"),
        ("es", "90 dólares por las dos primeras horas", "$90 rate"),
        ("de", "90 Dollar für die ersten zwei Stunden", "$90 rate"),
        ("en", "with labor and parts $160", "$160 total"),
        ("en", "$99 for the first hour", "$99 rate"),
        ("en", "$140 if it's just a clog", "$140 estimate"),
        ("en", "$140 if that works for you", "$140 total"),
        ("en", "tuesday at ten one sixty", "$160 total"),
        ("es", "la primera hora son 90", "$90 rate"),
        ("de", "die erste Stunde kostet 90 Euro", "€90 rate"),
        ("en", "How about $150?", "$150 total"),
        ("en", "140 with a $50 deposit", "$140 total, $50 fee"),
        ("en", "call 415 555 0134, we're at 40 Oak Street", ""),
        ("en", "another one at 4 pm for 2 people", ""),
        ("es", "ciento sesenta", "$160 total"),
        ("es", "veintidos dolares con cincuenta", "$22.50 total"),
        ("es", "ochenta más las piezas", "$80 part"),
        ("es", "unos doscientos", "$200 estimate"),
        ("de", "hundertsechzig", "$160 total"),
        ("de", "178,50 Euro", "€178.50 total"),
        ("de", "1.250 € plus Anfahrt", "€1,250 part"),
        ("de", "funfzig Euro pro Stunde", "€50 rate"),
    ],
)
def test_amounts(language, text, amounts):
    figures = read(text, language)
    found = ", ".join(f"{a.money} {a.kind}" for a in figures.amounts if not a.withdrawn)
    assert (found, figures.doubts) == (amounts, set())


@pytest.mark.parametrize(
    "text", ["1:30", "It'd be 1:30.", "six $149", "twelve fifty", "it's 18743", "it's 1.13", "2-15"]
)
def test_a_price_with_two_readings_is_asked_again(text):
    assert Topic.PRICE in read(text).doubts


@pytest.mark.parametrize(
    ("language", "text", "slots"),
    [
        ("en", "tomorrow at ten", "15 10:00"),
        ("en", "next Friday", "22"),
        ("en", "Friday", "15"),
        ("en", "Thursday", "21"),
        ("en", "the 20th at half past two", "20 14:30"),
        ("en", "Tuesday between 8 and 12", "19 08:00-12:00"),
        ("en", "from 1 to 4 pm on Friday", "15 13:00-16:00"),
        ("en", "Tuesday at 10, sorry, make it 4 pm", "19 16:00"),
        ("en", "I can't do Tuesday at 10, but Wednesday at 2 works", "20 14:00"),
        ("en", "Tuesday is full, Wednesday at three", "20 15:00"),
        ("en", "Tuesday's full.", ""),
        ("en", "Tuesday's not a problem", "19"),
        ("en", "Tuesday's 10 or 2", "19 10:00, 19 14:00"),
        ("en", "We need one night's deposit", ""),
        ("en", "Tomorrow's full, Wednesday at three", "20 15:00"),
        ("en", "Tuesday's fine, at ten", "19 10:00"),
        ("en", "Ten am's taken, Tuesday at 2 pm", "19 14:00"),
        ("en", "Tuesday at 10 or 2", "19 10:00, 19 14:00"),
        ("en", "Monday or Tuesday at ten thirty", "18 10:30, 19 10:30"),
        ("en", "a table for 2 today at 6 pm", "14 18:00"),
        ("en", "monday no wait tuesday at 3", "19 15:00"),
        ("en", "monday's no good tuesday at 3", "19 15:00"),
        ("en", "a 9:30 or a 2:15 on Monday", "18 09:30, 18 14:15"),
        ("en", "half ten monday", "18 10:30"),
        ("en", "We're booked solid through Friday", ""),
        ("en", "We're open Monday to Friday 8 to 5.", ""),
        ("en", "Good morning, we close at 5", ""),
        ("es", "mañana por la mañana a las nueve y media", "15 09:30"),
        ("es", "de 8 a 12 el martes", "19 08:00-12:00"),
        ("es", "el martes no puedo, el miércoles a las cinco menos cuarto", "20 16:45"),
        ("de", "Dienstag um halb zehn", "19 09:30"),
        ("de", "Guten Morgen, morgen früh um acht", "15 08:00"),
        ("de", "am 20. zwischen acht und zwölf Uhr", "20 08:00-12:00"),
    ],
)
def test_days_and_times(language, text, slots):
    def short(slot):
        hours = "-".join(f"{each:%H:%M}" for each in (slot.start, slot.end) if each)
        return f"{slot.day.day} {hours}".strip()

    figures = read(text, language)
    assert (", ".join(map(short, figures.slots)), figures.doubts) == (slots, set())


@pytest.mark.parametrize(
    "text", ["Tuesday the 20th", "February 30th", "tomorrow, Monday", "a week from Tuesday"]
)
def test_a_day_that_does_not_add_up_is_asked_about(text):
    assert Topic.DAY in read(text).doubts


def test_a_count_of_hours_is_no_time():
    assert not read("Cobro 90 dólares por las dos primeras horas.", "es").slots


def test_what_was_asked_for_settles_a_bare_number():
    assert read("two thirty", expecting=Topic.TIME).slots == (When(start=time(14, 30)),)
    assert read("two thirty", expecting=Topic.PRICE).amounts[0].money.cents == 23000
    assert read("I can do two thirty").doubts == {Topic.PRICE, Topic.TIME}


def test_the_likely_hours_settle_am_or_pm():
    evening = Window(hours=(Hours(start=time(17), end=time(22)),))
    assert read("Friday at seven", likely=evening).slots[0].start == time(19)


def test_the_night_that_the_clocks_go_forward():
    saturday = datetime(2027, 3, 13, 23, 30, tzinfo=ZoneInfo("America/Los_Angeles"))
    sunday = date(2027, 3, 14)
    assert read("tomorrow at ten", now=saturday).slots == (When(day=sunday, start=time(10)),)
    assert read("in 3 hours", now=saturday).slots == (When(day=sunday, start=time(3, 30)),)
    assert read("tomorrow at 2:30 am", now=saturday).doubts == {Topic.TIME}


@given(st.integers(1, 9_999_999), st.sampled_from(["USD", "EUR"]), st.sampled_from(languages()))
def test_ambient_understands_its_own_prices(cents, currency, language):
    money = Money(cents=cents, currency=currency)
    figures = read(spoken.say_money(money, language), language)
    assert [amount.money for amount in figures.amounts] == [money]


@given(
    st.dates(date(2027, 1, 15), date(2027, 12, 31)),
    st.builds(time, st.integers(6, 22), st.sampled_from([0, 15, 20, 30, 45])),
    st.sampled_from(languages()),
)
def test_ambient_understands_its_own_times(day, start, language):
    on_day = phrasebook(language).on_day.format(day=spoken.say_day(day, language))
    text = f"{on_day}, {spoken.say_time(start, None, language)}"
    assert read(text, language).slots == (When(day=day, start=start),)


_PIECES = "$ € 0 1 9 24 31 99 150 1:30 2.5 1,000 th am pm at to - and of may tuesday next in days"
_PIECES += " uhr halb las y media menos el de , . ? / grand half past quarter noon week hours ¤ §"


@given(
    st.text() | st.lists(st.sampled_from(_PIECES.split())).map(" ".join),
    st.sampled_from(languages()),
    st.sampled_from([None, *Topic]),
)
def test_no_text_crashes_it_or_gives_a_past_day(text, language, expecting):
    figures = read(text, language, expecting=expecting)
    assert all(slot.day is None or slot.day >= NOW.date() for slot in figures.slots)


def test_a_number_too_long_to_be_a_price_is_not_one():
    assert not read("$" + "9" * 10_000).amounts
