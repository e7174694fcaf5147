"""Asks an interview's questions one by one, and closes it when none is left."""

from ambient.call import interview_wording
from ambient.call.goal import Chase, CheckOn
from ambient.call.interview import CONFIRM, NEEDS, SYMPTOMS, Gist
from ambient.call.move import Given, Move, end
from ambient.call.playback import Purpose
from ambient.call.record import Call, Sentence
from ambient.call.result import Ending
from ambient.call.speaking import say
from ambient.call.wording import fixed


def pursue(call: Call, given: Given) -> Move:
    if call.question:
        return say(call, given.now, Purpose.HOLDING, fixed(call, lambda b: b.checking_with_owner))
    call, words = with_next_question(call)
    if not words:
        return end(call, ending_of(call))
    return say(call, given.now, Purpose.QUESTION, *words)


def with_next_question(call: Call) -> tuple[Call, list[Sentence]]:
    interview = call.interview
    topic = interview.next_topic(call.brief.goal)
    if topic is None:
        return call, []
    was_unclear = topic in SYMPTOMS and topic in interview.answers
    nudge = [fixed(call, lambda book: book.need_plain_yes)] if was_unclear else []
    asked = call.but(interview=interview.having_asked(topic))
    return asked, [*nudge, interview_wording.question(call, topic)]


def ending_of(call: Call) -> Ending:
    """Someone is fine only if they said so clearly to every question, the first time."""
    interview = call.interview
    match call.brief.goal:
        case Chase():
            is_promised = interview.promise.day and interview.gist(CONFIRM) is Gist.YES
            return Ending.PROMISED if is_promised else Ending.NO_PROMISE
        case CheckOn():
            is_well = all(interview.gist(each) is Gist.NO for each in SYMPTOMS)
            if not is_well or interview.hesitation or interview.gist(NEEDS) is Gist.UNCLEAR:
                return Ending.UNCLEAR
            is_all = interview.gist(NEEDS) is Gist.NO and not interview.remarks
            return Ending.FINE if is_all else Ending.NEEDS_SOMETHING
    return Ending.ANSWERED
