"""A red flag on a check-in. Ambient pages the owner, and never rings for help or promises any."""

from datetime import datetime, timedelta

from ambient.call.interview import Alarm
from ambient.call.move import Given, Move, Step, end, wait
from ambient.call.playback import Purpose
from ambient.call.record import Call, Sentence
from ambient.call.result import Ending
from ambient.call.speaking import say
from ambient.call.wording import fixed, sentence
from ambient.speech.spoken import say_digits

_LONGEST_PAGE = timedelta(seconds=20)
_EMERGENCY = {"US": "911", "CA": "911", "MX": "911", "GB": "999"}
_IN_EUROPE = "112"


def flag_is_up(call: Call, _now: datetime) -> Move | None:
    """The first rule of `Hear`, so that the owner is paged even if the line has dropped."""
    alarm = call.interview.alarm
    return Move(call, Step.RAISE_ALARM) if alarm and not alarm.raised_at else None


def raise_alarm(call: Call, given: Given) -> Move:
    alarm = call.interview.alarm
    if alarm is None:
        raise ValueError("RaiseAlarm was given no flag")
    # An ending that was on its way would say nothing of this.
    call = _with(call, alarm.but(raised_at=given.now)).but(ending=None)
    return Move(call, Step.PAGE_OWNER)


def owner_is_being_paged(call: Call, now: datetime) -> Move | None:
    alarm = call.interview.alarm
    if alarm is None or alarm.raised_at is None or call.ending:
        return None
    if not alarm.has_warned:
        who = [] if call.disclosed else [sentence(call, lambda wording: wording.disclosure)]
        words = [*who, fixed(call, lambda book: book.worried), _emergency(call)]
        return say(_with(call, alarm.but(has_warned=True)), now, Purpose.HOLDING, firm=words)
    until = alarm.raised_at + _LONGEST_PAGE
    if not alarm.is_delivered and now < until:
        return wait(call, until)
    news = fixed(call, lambda book: book.paged if alarm.is_delivered else book.not_paged)
    return end(call.but(disclosed=True).owing(news, _emergency(call)), Ending.RED_FLAG)


def _emergency(call: Call) -> Sentence:
    number = _EMERGENCY.get(call.brief.country, _IN_EUROPE)
    return sentence(call, lambda w: w.book.emergency.format(number=say_digits(number, w.language)))


def _with(call: Call, alarm: Alarm) -> Call:
    return call.but(interview=call.interview.but(alarm=alarm))
