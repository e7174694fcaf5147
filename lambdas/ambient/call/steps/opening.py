"""Tells each new person who is calling, and why."""

from datetime import datetime, timedelta

from ambient.call.far_end import Party
from ambient.call.interview_wording import introduction
from ambient.call.move import Given, Move, Step, end, wait
from ambient.call.playback import Purpose
from ambient.call.proposal import Detail
from ambient.call.record import Call, Consent, Sentence
from ambient.call.result import Ending
from ambient.call.speaking import say
from ambient.call.steps.pursuing import with_next_question
from ambient.call.wording import answer, fixed, sentence

# A disclosure that has not played after this many tries never will.
_MOST_OPENINGS = 3
# People answer with their name. Ambient speaks first only if nobody does.
_GREETING = timedelta(seconds=3)
_TIME_TO_CONSENT = timedelta(seconds=8)
_MOST_ASKS_FOR_CONSENT = 3


def disclose(call: Call, given: Given) -> Move:
    tries, far_end = call.counts.openings, call.far_end
    if tries >= _MOST_OPENINGS:
        return end(call, Ending.LINE_FAILED)
    who = [fixed(call, lambda book: book.i_am_an_ai), sentence(call, lambda w: w.calling_for)]
    if far_end.party is Party.SCREENER:
        screened = far_end.becoming(Party.RINGING, given.now).but(was_screened=True)
        why = answer(call, Detail.JOB)
        return say(call.but(far_end=screened), given.now, Purpose.OPENING, firm=[*who, why])
    # A busy person may cut the first try short. The next is spoken through.
    firm = len(who) if tries or call.owed else 1
    if call.brief.asks_consent:
        call, rest = call.but(consent=Consent.WANTED), [fixed(call, lambda b: b.ask_consent)]
    elif call.is_under_way and far_end.is_guess:
        rest = [answer(call, Detail.JOB), fixed(call, lambda book: book.who_is_there)]
    else:
        call, rest = _with_request(call.but(resumes=call.is_under_way))
    call = call.counting(openings=tries + 1, asks_for_consent=1)
    return say(call, given.now, Purpose.OPENING, *who[firm:], *rest, firm=who[:firm])


def opening_line(call: Call) -> str:
    """What `disclose` would say to the first person on a call that has not begun."""
    move = disclose(call.but(phone=call.phone.but(connection="none")), Given(now=call.created_at))
    return move.call.transcript[-1].text


def undisclosed(call: Call, now: datetime) -> Move | None:
    if call.disclosed:
        return None
    greeted_by = (call.phone.connected_at or now) + _GREETING
    if not call.counts.lines and not call.unanswered and now < greeted_by:
        return wait(call, greeted_by)
    return Move(call, Step.DISCLOSE)


def unconsented(call: Call, now: datetime) -> Move | None:
    if call.consent is Consent.SETTLED:
        return None
    if call.consent is Consent.JUST_GIVEN:
        call, words = _with_request(call.but(consent=Consent.SETTLED))
        if call.is_under_way:
            return Move(call.owing(*words), Step.CHECK_LIMIT)
        return say(
            call, now, Purpose.QUESTION if call.brief.goal.is_interview else Purpose.TALK, *words
        )
    until, asks = (
        call.floor.quiet_since(call.created_at) + _TIME_TO_CONSENT,
        call.counts.asks_for_consent,
    )
    if not call.unanswered and now < until:
        return wait(call, until)
    if not call.unanswered and call.far_end.is_guess:
        return None
    if asks >= _MOST_ASKS_FOR_CONSENT:
        return end(call, Ending.OBJECTED if call.unanswered else Ending.SILENCE)
    words = [sentence(call, lambda w: w.disclosure), fixed(call, lambda book: book.ask_consent)]
    return say(call.counting(asks_for_consent=asks + 1), now, Purpose.TALK, *words)


def _with_request(call: Call) -> tuple[Call, list[Sentence]]:
    if call.brief.goal.is_interview:
        asked, question = with_next_question(call)
        return asked, [*introduction(call), *question]
    if call.is_under_way:
        return call, [answer(call, Detail.JOB)]
    return call, [sentence(call, lambda wording: wording.request)]
