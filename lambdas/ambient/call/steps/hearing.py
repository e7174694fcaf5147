"""`Hear`: chooses what to do next. The first rule in `_RULES` that fits decides."""

from datetime import datetime, timedelta

from ambient.call.events import Cause, Disconnected, Status
from ambient.call.far_end import Party
from ambient.call.move import Given, Move, Step, end, wait
from ambient.call.playback import STRAGGLER_GRACE, Purpose
from ambient.call.proposal import Detail
from ambient.call.question import Closure, Matter, Question
from ambient.call.record import Call, Sentence
from ambient.call.result import Ending
from ambient.call.speaking import say
from ambient.call.steps import (
    alarming,
    bidding,
    holding,
    limits,
    machines,
    opening,
    receipts,
    secrets,
)
from ambient.call.steps.dialling import CONNECTING
from ambient.call.wording import answer, fixed
from ambient.speech.findings import Cue

_TIME_TO_ANSWER = timedelta(seconds=3)
_SILENCE = timedelta(seconds=8)
_MOST_NUDGES = 2
# The carrier tries three times to reconnect, 3 s apart, and then asks for a new relay.
_RECONNECTING = timedelta(seconds=15)
# A second thought comes within moments of a yes, or of hearing "that's booked".
_AFTER_YES = timedelta(seconds=5)
_AFTER_GOODBYE = timedelta(seconds=2)
_LONGEST_PARTING = timedelta(seconds=45)

_ENDING_OF = {
    Cause.HUNG_UP: Ending.THEY_HUNG_UP,
    Cause.BUSY: Ending.BUSY,
    Cause.NO_ANSWER: Ending.NO_ANSWER,
    Cause.DIAL_FAILED: Ending.DIAL_FAILED,
    Cause.NO_ROOM: Ending.NO_ROOM,
    Cause.LINE_FAILED: Ending.LINE_FAILED,
}
_ENDING_IF_SILENT = {
    Matter.TERMS: Ending.OWNER_SILENT,
    Matter.SECRET: Ending.NEEDS_OWNER,
    Matter.MENU: Ending.DEAD_END,
}


def hear(call: Call, given: Given) -> Move:
    now = given.now
    if call.question and now >= call.question.deadline:
        call = _past_the_deadline(call, call.question)
    call = _without_a_socket(call, now)
    moves = (rule(call, now) for rule in _RULES)
    return next((move for move in moves if move), None) or _silence(call, now)


def _past_the_deadline(call: Call, question: Question) -> Call:
    call = call.closing_question(Closure.EXPIRED)
    if question.matter in _ENDING_IF_SILENT:
        return call.but(must_end=_ENDING_IF_SILENT[question.matter])
    if question.fact:
        call = call.but(released={**call.released, question.fact.key: False})
    return call.owing(answer(call, Detail.UNKNOWN)).but(resumes=True)


def _without_a_socket(call: Call, now: datetime) -> Call:
    phone = call.phone
    if phone.down or phone.bridged_at or not phone.lost_at or now < phone.lost_at + _RECONNECTING:
        return call
    down = Disconnected(id="lost", at=phone.lost_at, cause=Cause.LINE_FAILED)
    return call.but(phone=phone.but(down=down))


def _line_is_down(call: Call, now: datetime) -> Move | None:
    down = call.phone.down
    if down is None:
        return None
    if call.ending:
        return Move(call, Step.HANG_UP)
    if call.read_back and not call.must_end:
        # People hang up on their yes, and the hang-up can overtake its transcript.
        settled = down.at + STRAGGLER_GRACE
        return wait(call, settled) if now < settled else Move(call, Step.JUDGE_REPLY)
    if call.phone.bridged_at:
        return end(call, Ending.OWNER_JOINED)
    at_a_recording = machines.ending_at(call) if down.cause is Cause.HUNG_UP else None
    return end(call, call.must_end or at_a_recording or _ENDING_OF[down.cause])


def _line_is_away(call: Call, now: datetime) -> Move | None:
    """The owner has the line, or the carrier is opening a new socket."""
    phone = call.phone
    if phone.bridged_at:
        is_over = call.must_end or limits.is_out_of_time(call, now)
        return end(call, Ending.OWNER_JOINED) if is_over else wait(call, limits.last_minute(call))
    return wait(call, phone.lost_at + _RECONNECTING) if phone.lost_at else None


def _ringing(call: Call, now: datetime) -> Move | None:
    phone = call.phone
    if phone.connection:
        return None
    if call.must_end:
        return end(call, call.must_end)
    deadline = (phone.dialled_at or now) + CONNECTING
    if now < deadline:
        return wait(call, deadline)
    if phone.sid is None:
        return end(call, Ending.DIAL_FAILED)
    return end(call, Ending.LINE_FAILED if phone.status is Status.ANSWERED else Ending.NO_ANSWER)


def _ambient_is_speaking(call: Call, now: datetime) -> Move | None:
    until = call.floor.speaking_until
    return wait(call, until) if until and now < until else None


def _parting(call: Call, now: datetime) -> Move | None:
    """The goodbye has played."""
    line = call.floor.line
    if call.ending is None or line is None:
        return None
    until = line.over_at + _AFTER_GOODBYE
    if call.proof:
        if call.unanswered:
            return Move(call, Step.JUDGE_REPLY)
        if asked_for := receipts.reply(call, now):
            return asked_for
        if call.receipt and call.receipt.phone is None:
            until = line.over_at + _SILENCE
        until = max(until, call.proof.replied_at + _AFTER_YES, call.floor.talking_until or until)
    until = min(until, line.over_at + _LONGEST_PARTING)
    return wait(call, until) if now < until else Move(call, Step.HANG_UP)


def _must_end(call: Call, now: datetime) -> Move | None:
    ending = call.must_end or limits.reached(call, now)
    return end(call, ending) if ending else None


def _owner_joins(call: Call, _now: datetime) -> Move | None:
    return Move(call, Step.BRIDGE) if call.owner_joins else None


def _they_are_speaking(call: Call, now: datetime) -> Move | None:
    until = call.floor.talking_until
    return wait(call, until) if until and now < until else None


def _read_back_is_open(call: Call, _now: datetime) -> Move | None:
    """The owner's words come before a booking. The terms are read back again after them."""
    gives_way = call.instructions and call.unanswered
    return Move(call, Step.JUDGE_REPLY) if call.read_back and not gives_way else None


def _owner_has_spoken(call: Call, now: datetime) -> Move | None:
    if call.answer:
        return Move(call, Step.TAKE_ANSWER)
    if not call.instructions:
        return None
    # They may be about to answer the last line, and would talk over this one.
    line = call.floor.line
    until = line.over_at + _TIME_TO_ANSWER if line and not call.unanswered else now
    return wait(call, until) if now < until else Move(call, Step.PASS_ON)


def _asked_to_repeat(call: Call, now: datetime) -> Move | None:
    line = call.floor.line
    if Cue.REPEAT not in call.cues or line is None or call.notes.changed:
        return None
    if line.purpose is Purpose.OPENING:
        return Move(call, Step.DISCLOSE)
    if line.purpose in (Purpose.READ_BACK, Purpose.BOOKED, Purpose.RECEIPT):
        return Move(call, Step.CHECK_LIMIT)
    return say(call, now, line.purpose, Sentence(text=line.text, english=line.english))


def _they_have_spoken(call: Call, _now: datetime) -> Move | None:
    if call.unanswered:
        return Move(call, Step.THINK)
    return Move(call.but(resumes=False), Step.CHECK_LIMIT) if call.resumes else None


def _silence(call: Call, now: datetime) -> Move:
    until = call.floor.quiet_since(call.phone.connected_at or now) + _SILENCE
    if now < until:
        return wait(call, until)
    nudges, notes = call.counts.nudges, call.notes
    if call.far_end.is_guess:
        far_end = call.far_end.becoming(Party.QUEUE, call.far_end.since or now)
        return wait(call.but(far_end=far_end, disclosed=False), now + holding.patience(call, now))
    if nudges >= _MOST_NUDGES:
        return end(call, Ending.SILENCE)
    call = call.counting(nudges=nudges + 1)
    is_ready = call.is_under_way and not notes.offer and notes.missing(call.brief) is None
    is_ready = is_ready and notes.expecting is None and not call.counts.read_backs
    # In an interview, a "yes" to "Are you still there?" would pass for an answer.
    if call.awaits_aside or is_ready or call.brief.goal.is_interview:
        call = call.but(asides=tuple(aside for aside in call.asides if aside.reply))
        return Move(call, Step.CHECK_LIMIT)
    if call.floor.has_lost_words:
        return say(call, now, Purpose.TALK, fixed(call, lambda book: book.say_again))
    return say(call, now, Purpose.TALK, fixed(call, lambda book: book.still_there[nudges]))


_RULES = (
    alarming.flag_is_up,
    limits.flooded,
    _line_is_down,
    _ringing,
    _line_is_away,
    _ambient_is_speaking,
    _parting,
    alarming.owner_is_being_paged,
    _must_end,
    _owner_joins,
    _they_are_speaking,
    _read_back_is_open,
    machines.recording_has_the_line,
    holding.ambient_is_on_hold,
    opening.undisclosed,
    opening.unconsented,
    _owner_has_spoken,
    _asked_to_repeat,
    secrets.secret_is_wanted,
    holding.business_is_on_hold,
    bidding.awaits_the_turn,
    _they_have_spoken,
)
