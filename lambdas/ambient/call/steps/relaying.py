"""Passes the owner's own words on to the business."""

from ambient.call.guard import fault_in_owners_words
from ambient.call.interview_wording import addressed, owners_question
from ambient.call.move import Given, Move, Step
from ambient.call.playback import Purpose
from ambient.call.record import Aside, Call, Sentence
from ambient.call.speaking import say
from ambient.call.wording import fixed, sentence

_ASIDES_KEPT = 4


def pass_on(call: Call, given: Given) -> Move:
    instruction, *later = call.instructions
    call = call.but(instructions=tuple(later), read_back=None)
    if fault_in_owners_words(instruction.words):
        return Move(call.but(resumes=True), Step.HEAR)
    if not instruction.is_question:
        return Move(call.owing(owners_words(call, instruction.words)), Step.CHECK_LIMIT)
    asides = (*(a for a in call.asides if a.reply), Aside(question=instruction.words))
    call = call.but(asides=asides[-_ASIDES_KEPT:], notes=call.notes.but(expecting=None))
    return say(call.owing(owners_question(call, instruction.words)), given.now, Purpose.ASIDE)


def owners_words(call: Call, words: str) -> Sentence:
    if fault_in_owners_words(words):
        return fixed(call, lambda book: book.withheld)
    return sentence(call, lambda w: w.fill(w.book.owner_says, words=addressed(words)))
