"""The rules of `Hear` for when one side waits for the other."""

from datetime import datetime, timedelta

from ambient.call.far_end import WAITS, Party
from ambient.call.listening import says_only_yes
from ambient.call.move import Move, Step, end, wait
from ambient.call.playback import Purpose
from ambient.call.record import Call
from ambient.call.result import Ending
from ambient.call.speaking import say
from ambient.call.wording import fixed
from ambient.speech.findings import Cue

# A line that is silent for longer than this seems dead.
_BETWEEN_HOLDING_LINES = timedelta(seconds=20)
# A holding line is not begun if it would run into the owner's deadline.
_HOLDING_LINE = timedelta(seconds=6)
# Someone who said something that a queue also says is still waiting after this long.
_TIME_TO_DOUBT = timedelta(seconds=4)
_NEEDS_A_REPLY = frozenset({Cue.QUESTION, Cue.CANNOT_HELP, Cue.SECRET_REQUEST})


def ambient_is_on_hold(call: Call, now: datetime) -> Move | None:
    """A person who asks is told that Ambient will wait. After that it says nothing."""
    far_end = call.far_end
    if far_end.party not in (Party.HOLD, Party.QUEUE):
        return None
    is_asked = far_end.party is Party.HOLD and call.cues & WAITS and not call.counts.openings
    has_replied = call.floor.line is None or call.floor.line.sent_at >= (far_end.since or now)
    if is_asked and not has_replied:
        return say(call, now, Purpose.HOLDING, fixed(call, lambda book: book.will_wait))
    if far_end.is_doubtful:
        due = call.floor.quiet_since(now - _TIME_TO_DOUBT) + _TIME_TO_DOUBT
        guessed = call.but(far_end=far_end.becoming(Party.PERSON, now, is_guess=True))
        return wait(call, due) if now < due else Move(guessed, Step.DISCLOSE)
    if far_end.party is Party.HOLD and call.instructions:
        # Whoever asked Ambient to wait may well be within earshot.
        person = far_end.becoming(Party.PERSON, now, is_guess=True)
        return Move(call.but(far_end=person), Step.PASS_ON)
    return wait(call.but(unanswered=()), now + patience(call, now))


def patience(call: Call, now: datetime) -> timedelta:
    """What is left of the time that this call may spend on hold, in menus included."""
    return timedelta(minutes=call.brief.hold_minutes) - call.far_end.waited_by(now)


def business_is_on_hold(call: Call, now: datetime) -> Move | None:
    question, line = call.question, call.floor.line
    if question is None or line is None:
        return None
    was_offered = line.purpose is Purpose.RING_BACK
    if Cue.CALL_BACK in call.cues or (was_offered and says_only_yes(call, call.unanswered_text)):
        return end(call, Ending.CALL_BACK)
    if call.cues & _NEEDS_A_REPLY:
        return None

    call = call.but(unanswered=(), resumes=False)
    turn = (now - question.asked_at) // _BETWEEN_HOLDING_LINES
    due = question.asked_at + turn * _BETWEEN_HOLDING_LINES
    if line.sent_at >= due or now + _HOLDING_LINE > question.deadline:
        return wait(call, due + _BETWEEN_HOLDING_LINES)
    if turn == 1:
        return say(call, now, Purpose.RING_BACK, fixed(call, lambda book: book.offer_ring_back))
    words = fixed(call, lambda book: book.holding[turn % len(book.holding)])
    return say(call, now, Purpose.HOLDING, words)
