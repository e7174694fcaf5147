from datetime import date, time

import pytest

from ambient.owner.new_time import read_new_time
from ambient.owner.wish import Wish, WishError
from ambient.speech.values import Hours, When, Window
from ambient_simulator.scenario import Booked
from tests.support import NOW, PLUMBER, TUESDAY_AT_TEN, scenario


def window(day, start=None, end=None):
    hours = [Hours(start=time(start), end=time(end or start))] if start else []
    return Window(days=[date(2027, 1, day)] if day else [], hours=hours)


def moved(words, old=TUESDAY_AT_TEN):
    return read_new_time(words, old, NOW, Window())


@pytest.mark.parametrize(
    ("words", "wished"),
    [
        ("same time Thursday", window(21, 10)),
        ("Friday at the same time, please", window(15, 10)),
        ("the same time but on the 27th", window(27, 10)),
        ("tomorrow, same time as before", window(15, 10)),
        ("same time next week", window(26, 10)),
        ("same day and time next week", window(26, 10)),
        ("same time the day after", window(20, 10)),
        ("same time another day", window(None, 10)),
        ("same day at 3", window(19, 15)),
        ("3 on the same day", window(19, 15)),
        ("same day but between 1 and 4", window(19, 13, 16)),
        ("any time the same day", window(19)),
        ("same day next week", window(26)),
        ("Friday at 3", window(15, 15)),
        ("any time", Window()),
    ],
)
def test_what_stays_the_same_comes_from_the_old_booking(words, wished):
    assert moved(words) == wished


def test_next_week_is_counted_from_today_for_a_booking_in_this_one():
    assert moved("same time next week", When(day=date(2027, 1, 15), start=time(9))) == window(22, 9)


def test_an_arrival_window_is_kept_whole():
    assert moved("same time Friday", TUESDAY_AT_TEN.but(end=time(12))) == window(15, 10, 12)


@pytest.mark.parametrize(
    ("words", "old"),
    [
        ("same day same time", TUESDAY_AT_TEN),
        ("same time Tuesday", TUESDAY_AT_TEN),
        ("same time Friday at 3", TUESDAY_AT_TEN),
        ("same day on Friday", TUESDAY_AT_TEN),
        ("same time as the dentist", TUESDAY_AT_TEN),
        ("same time the week before", TUESDAY_AT_TEN),
        ("same time Friday", When(day=date(2027, 1, 19))),
        ("same day at 3", When(start=time(10))),
    ],
)
def test_what_moves_nothing_or_cannot_be_known_is_not_guessed(words, old):
    assert moved(words, old) is None


def test_a_program_may_say_it_too():
    booked = Booked(business=PLUMBER["name"], job="fix the sink", when="2027-01-19T10:00")
    script = scenario().but(booking=(booked,))
    (booking,) = script.bookings()

    def wished(times):
        wish = Wish(kind="move", booking=booking.id, times=times)
        return wish.plan(script.household(), [booking], NOW).brief.window

    assert (wished("same time Thursday"), wished("")) == (window(21, 10), Window())
    with pytest.raises(WishError, match="couldn't work out"):
        wished("same time as the dentist")
