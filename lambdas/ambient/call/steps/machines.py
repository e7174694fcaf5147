"""When a recording has the line: a mailbox, a screener or a menu."""

from dataclasses import replace
from datetime import datetime, timedelta

from ambient.call.effects import SendTones
from ambient.call.far_end import FarEnd, Party, Turning
from ambient.call.log import Pressed
from ambient.call.move import Given, Move, Step, end, wait
from ambient.call.playback import Purpose
from ambient.call.proposal import Detail, Press, Speaker, Turn
from ambient.call.question import Closure, Matter
from ambient.call.record import Call, Sentence
from ambient.call.result import Ending
from ambient.call.speaking import say
from ambient.call.wording import Wording, answer, fixed, sentence
from ambient.speech.choices import Aim, Option, choose, is_barred
from ambient.speech.machines import Sign

# The beep is not transcribed. It comes within this long of a greeting's last word.
_UNTIL_THE_BEEP = timedelta(seconds=3)
_MOST_MESSAGES = 3
_SCREENERS_PAUSE = timedelta(seconds=1)
# Ambient answers a challenge with the truth, and the truth will not pass it.
_MOST_CHALLENGES = 2
# A better option may follow one that fits. With none that fits, it is worth waiting longer.
_AFTER_A_FIT, _AFTER_NO_FIT = timedelta(seconds=3.5), timedelta(seconds=7)
# An announcement that no options follow may have been a person's.
_AFTER_AN_ANNOUNCEMENT = timedelta(seconds=2)
_LONGEST_RINGING = timedelta(minutes=3)
# A tone can be missed once. The same menu a third time is a loop.
_MOST_TRIES_OF_AN_OPTION = 2
_MOST_TURNINGS = 10


def recording_has_the_line(call: Call, now: datetime) -> Move | None:
    """The rule of `Hear`."""
    far_end = call.far_end
    quiet = call.floor.quiet_since(far_end.since or now)
    match far_end.party:
        case Party.VOICEMAIL if has_left_a_message(call):
            return end(call, Ending.VOICEMAIL)
        case Party.VOICEMAIL:
            return _at(call, now, quiet + _UNTIL_THE_BEEP, Step.LEAVE_MESSAGE)
        case Party.SCREENER if far_end.was_screened and far_end.challenges > _MOST_CHALLENGES:
            return end(call, Ending.SCREENED)
        case Party.SCREENER:
            return _at(call, now, quiet + _SCREENERS_PAUSE, Step.DISCLOSE)
        case Party.MENU:
            return _in_a_menu(call, now, quiet)
        case Party.RINGING if now >= quiet + _LONGEST_RINGING:
            return end(call, ending_at(call) or Ending.DEAD_END)
        case Party.RINGING:
            return wait(call.but(unanswered=()), quiet + _LONGEST_RINGING)
    return None


def ending_at(call: Call) -> Ending | None:
    """How the call has ended if the line goes down now, when no person has it."""
    far_end = call.far_end
    if far_end.party is Party.VOICEMAIL:
        return Ending.VOICEMAIL if has_left_a_message(call) else Ending.NO_MESSAGE
    if far_end.party in (Party.SCREENER, Party.RINGING) and far_end.was_screened:
        return Ending.SCREENED
    return Ending.DEAD_END if far_end.is_machine else None


def has_left_a_message(call: Call) -> bool:
    """It counts once the way to reach the owner has played."""
    line = call.floor.line
    return bool(
        line and line.purpose is Purpose.MESSAGE and line.has_said(Wording.of(call).way_to_reach)
    )


def leave_message(call: Call, given: Given) -> Move:
    far_end = call.far_end
    if Sign.NO_MESSAGES in far_end.signs or far_end.messages >= _MOST_MESSAGES:
        return end(call, Ending.NO_MESSAGE)
    words = [
        sentence(call, lambda wording: wording.calling_for),
        answer(call, Detail.JOB),
        *([sentence(call, lambda w: w.nothing_is_done)] if call.is_under_way else []),
        sentence(call, lambda wording: wording.way_to_reach),
        fixed(call, lambda book: book.goodbye),
    ]
    call = call.but(far_end=far_end.but(messages=far_end.messages + 1), owed=())
    # The rest can be cut off, by someone who picks up or by more of the greeting.
    return say(call, given.now, Purpose.MESSAGE, *words, firm=[fixed(call, lambda b: b.i_am_an_ai)])


def navigate(call: Call, given: Given) -> Move:
    """Takes the owner's option, or code's, or the brain's. With none, the owner is asked."""
    far_end, proposal = call.far_end, call.proposal
    if len(far_end.path) >= _MOST_TURNINGS:
        return end(call, Ending.DEAD_END)
    if call.answer and call.asked:
        return _take(call.but(answer=None), call.asked.options[call.answer.option], given.now)
    if option := _fitting(call):
        return _take(call.closing_question(Closure.TERMS_CHANGED), option, given.now)
    untried = _untried(call)
    if not untried:
        return end(call, Ending.DEAD_END)
    if proposal is None:
        return Move(call, Step.THINK)
    if isinstance(proposal, Press) and 0 <= proposal.option < len(far_end.options):
        option = far_end.options[proposal.option]
    if option in untried:
        return _take(call, option, given.now)
    call = call.but(proposal=None, unanswered=())
    call = call.asking(given.now, matter=Matter.MENU, options=untried)
    return replace(wait(call, given.now + call.brief.longest), next=Step.ALERT_OWNER)


def _in_a_menu(call: Call, now: datetime, quiet: datetime) -> Move | None:
    far_end = call.far_end
    if call.answer:
        return Move(call, Step.TAKE_ANSWER)
    if _fitting(call):
        pause = timedelta() if far_end.has_repeated else _AFTER_A_FIT
        return _at(call, now, quiet + pause, Step.NAVIGATE)
    if call.question:
        return wait(call.but(unanswered=()), call.question.deadline)
    if Sign.VOICEMAIL in far_end.signs:
        return wait(
            call.but(far_end=far_end.becoming(Party.VOICEMAIL, quiet)), quiet + _UNTIL_THE_BEEP
        )
    if far_end.options:
        pause = timedelta() if far_end.has_repeated else _AFTER_NO_FIT
        return _at(call, now, quiet + pause, Step.NAVIGATE)
    pause = _AFTER_NO_FIT if Sign.INVALID_CHOICE in far_end.signs else _AFTER_AN_ANNOUNCEMENT
    if now < quiet + pause:
        return wait(call, quiet + pause)
    guessed = far_end.becoming(Party.PERSON, now, is_guess=True)
    return Move(call.but(far_end=guessed, disclosed=False), Step.DISCLOSE)


def _at(call: Call, now: datetime, due: datetime, step: Step) -> Move:
    return wait(call, due) if now < due else Move(call, step)


def _fitting(call: Call) -> Option | None:
    far_end, aim = call.far_end, call.brief.goal.aim
    way = call.recollection.ways.get(aim, ()) if call.recollection else ()
    if known := next((each for each in _untried(call) if each.label in way), None):
        return known
    if Sign.ASKS_REASON in far_end.signs and not far_end.options:
        reason = Wording.of(call).book.menu_reasons[list(Aim).index(aim)].rstrip(".")
        return Option(label=reason, key=None, word=reason)
    return choose(_untried(call), aim=aim, job=call.brief.job, language=call.language)


def _untried(call: Call) -> tuple[Option, ...]:
    far_end = call.far_end
    tries = [turning.option for turning in far_end.path if turning.menu == _name(far_end)]
    return tuple(
        option
        for option in far_end.options
        if tries.count(option) < _MOST_TRIES_OF_AN_OPTION
        and not is_barred(option, language=call.language)
    )


def _name(far_end: FarEnd) -> str:
    return " ".join(sorted(option.key or option.word or "" for option in far_end.options))


def _take(call: Call, option: Option, now: datetime) -> Move:
    far_end = call.far_end
    path = (*far_end.path, Turning(menu=_name(far_end), option=option))
    call = call.but(far_end=far_end.becoming(Party.RINGING, now).but(path=path), owed=())
    if option.key is None:
        # Even to a menu, Ambient's first words are the disclosure.
        first = [] if call.counts.lines else [sentence(call, lambda wording: wording.disclosure)]
        word = Sentence(text=f"{option.word}.", english=f"{option.word}.")
        return say(call, now, Purpose.MENU_WORD, firm=[*first, word])
    pressed = Turn(speaker=Speaker.AMBIENT, text=f"(presses {option.key})", at=now)
    call = call.with_turn(pressed).but(unanswered=(), proposal=None)
    return replace(
        wait(call, now + _LONGEST_RINGING),
        effects=(SendTones(connection=call.phone.connection or "", digits=option.key),),
        entries=(Pressed(digits=option.key, label=option.label),),
    )
