"""The rules of `Hear` for when one side waits for the other."""

from datetime import datetime, timedelta

from ambient.call.move import Move, end, wait
from ambient.call.playback import Purpose
from ambient.call.record import Call
from ambient.call.result import Ending
from ambient.call.speaking import say
from ambient.call.wording import fixed
from ambient.speech import replies
from ambient.speech.findings import Cue
from ambient.speech.values import When

# Long enough to fetch a diary or a colleague.
_LONGEST_HOLD = timedelta(minutes=2)
# A line that is silent for longer than this seems dead.
_BETWEEN_HOLDING_LINES = timedelta(seconds=20)
# A holding line is not begun if it would run into the owner's deadline.
_HOLDING_LINE = timedelta(seconds=6)
_NEEDS_A_REPLY = frozenset({Cue.QUESTION, Cue.CANNOT_HELP, Cue.SECRET_REQUEST})


def ambient_is_on_hold(call: Call, now: datetime) -> Move | None:
    if call.holding_since is None or now >= call.holding_since + _LONGEST_HOLD:
        return None
    # Ambient's first words are the disclosure, so it waits for a first listener in silence.
    if call.unanswered and call.counts.lines and not call.counts.openings:
        return say(call, now, Purpose.HOLDING, fixed(call, lambda book: book.will_wait))
    return wait(call.but(unanswered=()), call.holding_since + _LONGEST_HOLD)


def business_is_on_hold(call: Call, now: datetime) -> Move | None:
    question, line = call.question, call.floor.line
    if question is None or line is None:
        return None
    if Cue.CALL_BACK in call.cues or (line.purpose is Purpose.RING_BACK and _said_yes(call, now)):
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


def _said_yes(call: Call, now: datetime) -> bool:
    text = " ".join(utterance.text for utterance in call.unanswered)
    return replies.judge(text, language=call.language, total=None, when=When(), now=now).books
