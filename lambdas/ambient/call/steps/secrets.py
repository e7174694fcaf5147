"""When the business needs a secret. Ambient holds none, so only the owner can give it."""

from dataclasses import replace
from datetime import datetime

from ambient.call.effects import HandOver
from ambient.call.events import Choice
from ambient.call.move import Given, Move, Step, end, wait
from ambient.call.playback import Purpose
from ambient.call.record import WRITTEN_WAY, Aside, Call
from ambient.call.result import Ending
from ambient.call.speaking import say
from ambient.call.wording import fixed
from ambient.speech.findings import Cue


def secret_is_wanted(call: Call, now: datetime) -> Move | None:
    """The rule of `Hear`. A second request means that the call cannot go on without it."""
    if Cue.SECRET_REQUEST not in call.cues or call.question:
        return None
    has_answered = call.asides and call.asides[-1].reply == call.transcript[-1]
    if call.counts.secrets or has_answered:
        return end(call, Ending.NEEDS_OWNER)
    if call.brief.may_join:
        return Move(call, Step.ASK_OWNER)
    call = call.counting(secrets=1).but(asides=(*call.asides, Aside(question=WRITTEN_WAY)))
    return say(call, now, Purpose.ASIDE, fixed(call, lambda book: book.ask_written_way))


def take_answer(call: Call, choice: Choice, now: datetime) -> Move:
    if choice is not Choice.JOIN:
        return Move(call.owing(fixed(call, lambda book: book.withheld)), Step.CHECK_LIMIT)
    words = [fixed(call, lambda book: book.bringing_owner)]
    return say(call.but(owner_joins=True), now, Purpose.HOLDING, firm=words)


def bridge(call: Call, given: Given) -> Move:
    """Whoever is there when the relay returns hears the disclosure again."""
    call = call.counting(secrets=0).but(
        phone=call.phone.but(bridged_at=given.now),
        owner_joins=False,
        disclosed=False,
        unanswered=(),
        owed=(),
    )
    hand_over = HandOver(
        connection=call.phone.connection or "",
        recorded_call=call.phone.sid if call.brief.records else None,
    )
    return replace(wait(call, given.now + call.brief.longest), effects=(hand_over,))
