"""What a transcript changes: who is listening, their consent, what is owed, and the terms."""

from ambient.call import interviewing, noting
from ambient.call.changes import in_the_light_of_the_booking
from ambient.call.events import CUT_MARK
from ambient.call.far_end import TIME_TO_HAND_OVER, WAITS, FarEnd, Party
from ambient.call.floor import Utterance
from ambient.call.noting import Heard
from ambient.call.proposal import Detail
from ambient.call.question import Closure, Matter
from ambient.call.record import Call, Consent
from ambient.call.result import Ending
from ambient.call.wording import answer, fixed
from ambient.speech.findings import Cue
from ambient.speech.overlap import letters
from ambient.speech.phrasebook import phrasebook

# A greeting with nothing but these comes from someone who has not heard the opening.
_FIRST_WORDS = frozenset({Cue.GREETING, Cue.QUESTION, Cue.ASKS_JOB})
# These neither give consent nor get on with the business of the call.
_UNDECIDED = _FIRST_WORDS | WAITS | {Cue.REPEAT, Cue.ASKS_IF_ROBOT, Cue.ASKS_WHO}


def take_meaning(call: Call, far_end: FarEnd, heard: Heard, utterance: Utterance) -> Call:
    is_new = far_end.is_machine or far_end.is_guess or _is_new_listener(call, utterance)
    if far_end.party is not call.far_end.party:
        call = call.counting(openings=0)
    call = call.but(far_end=far_end, disclosed=call.disclosed and not is_new)
    if far_end.party is not Party.MENU and call.question and call.question.matter is Matter.MENU:
        call = call.closing_question(Closure.TERMS_CHANGED)
    # A greeting's figures are opening hours, and a recording's are adverts. Neither are terms.
    if not call.counts.lines or far_end.is_machine or far_end.is_guess:
        return call
    if call.consent is Consent.WANTED and call.disclosed:
        call = _take_consent(call, utterance)
        if call.consent is not Consent.SETTLED:
            return _owe_replies(call, heard, utterance)
    return _take_words(_owe_replies(call, heard, utterance), heard, utterance)


def _take_consent(call: Call, said: Utterance) -> Call:
    """Someone who has been asked, and gets on with the booking, has agreed by that."""
    if Cue.REFUSES in said.cues:
        is_plain = Cue.AGREES not in said.cues and not said.has_figures
        return told_to_stop(call, Ending.OBJECTED) if is_plain else call
    if said.has_figures or said.cues - _UNDECIDED - {Cue.AGREES}:
        return call.but(consent=Consent.SETTLED).owing(answer(call, Detail.JOB))
    return call.but(consent=Consent.JUST_GIVEN) if Cue.AGREES in said.cues else call


def _owe_replies(call: Call, heard: Heard, utterance: Utterance) -> Call:
    if Cue.ASKS_IF_ROBOT in utterance.cues:
        call = _owe_the_truth(call, heard)
    if Cue.SECRET_REQUEST in utterance.cues:
        call = call.owing(answer(call, Detail.SECRET))
    if utterance.text.endswith(CUT_MARK):
        call = call.owing(fixed(call, lambda book: book.too_much))
    return call


def _take_words(call: Call, heard: Heard, utterance: Utterance) -> Call:
    if call.awaits_aside and call.far_end.is_person:
        answered = call.asides[-1].but(reply=call.transcript[-1])
        call = call.but(asides=(*call.asides[:-1], answered))
        if not utterance.has_figures:
            return call  # This "sure" answers the owner's question, and agrees to nothing else.
    if call.far_end.party is Party.HOLD and not utterance.cues & WAITS:
        return call
    if call.brief.goal.is_interview:
        return interviewing.take_answer(call, utterance)
    notes = noting.note(call.notes, in_the_light_of_the_booking(call, heard), call.brief)
    # Words that give a figure and then throw doubt on it have changed nothing.
    notes = notes.but(changed=call.notes.changed or notes.terms != call.notes.terms)
    if call.question and notes.terms != call.question.terms:
        call = call.closing_question(Closure.TERMS_CHANGED)
    return call.but(notes=notes)


def _is_new_listener(call: Call, utterance: Utterance) -> bool:
    cues, line = utterance.cues, call.floor.line
    if cues & {Cue.TRANSFER, Cue.ASKS_WHO}:
        return True
    says_nothing_else = cues <= _FIRST_WORDS and not utterance.has_figures
    if call.far_end.is_guess:
        return False  # They are replying to the opening, which they have just heard.
    if not call.far_end.is_person:
        was_long = utterance.at - (call.far_end.since or utterance.at) >= TIME_TO_HAND_OVER
        is_back = not cues & WAITS and was_long and says_nothing_else
        return Cue.GREETING in cues or is_back
    spoke_over_the_line = line is not None and utterance.at < line.over_at
    return Cue.GREETING in cues and says_nothing_else and not spoke_over_the_line


def _owe_the_truth(call: Call, heard: Heard) -> Call:
    """Says yes first to "Are you a robot?", but not to "Are you a person?"."""
    book, words = phrasebook(call.language), set(letters(heard.text))
    if words & book.robot_words and not words & book.person_words:
        call = call.owing(fixed(call, lambda book: book.yes))
    return call.owing(fixed(call, lambda book: book.not_a_person))


def told_to_stop(call: Call, ending: Ending) -> Call:
    opted_out = call.opted_out or ending is Ending.OPTED_OUT
    call = call.closing_question(Closure.CALL_ENDED)
    return call.but(opted_out=opted_out, must_end=Ending.OPTED_OUT if opted_out else ending)
