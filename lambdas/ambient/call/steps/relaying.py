"""Passes the owner's own words on to the business."""

import re

from ambient.call.guard import fault_in_owners_words
from ambient.call.move import Given, Move, Step
from ambient.call.playback import Purpose
from ambient.call.record import Aside, Call, Sentence
from ambient.call.speaking import say
from ambient.call.wording import fixed, sentence

_ASIDES_KEPT = 4
# The owner speaks of the business, and Ambient speaks to it.
_TO_THEM = {"they": "you", "them": "you", "their": "your", "theirs": "yours"}


def pass_on(call: Call, given: Given) -> Move:
    instruction, *later = call.instructions
    call = call.but(instructions=tuple(later), read_back=None)
    if fault_in_owners_words(instruction.words):
        return Move(call.but(resumes=True), Step.HEAR)
    if not instruction.is_question:
        return Move(call.owing(owners_words(call, instruction.words)), Step.CHECK_LIMIT)
    words = _addressed(instruction.words)
    words = re.sub(r"^(?:if|whether) ", "could you tell me if ", words, flags=re.IGNORECASE)
    asides = (*(a for a in call.asides if a.reply), Aside(question=instruction.words))
    call = call.but(asides=asides[-_ASIDES_KEPT:], notes=call.notes.but(expecting=None))
    question = sentence(call, lambda wording: wording.fill(wording.book.owner_asks, words=words))
    return say(call.owing(question), given.now, Purpose.ASIDE)


def owners_words(call: Call, words: str) -> Sentence:
    if fault_in_owners_words(words):
        return fixed(call, lambda book: book.withheld)
    return sentence(call, lambda w: w.fill(w.book.owner_says, words=_addressed(words)))


def _addressed(words: str) -> str:
    pronouns = rf"\b(?:{'|'.join(_TO_THEM)})\b"
    words = re.sub(pronouns, lambda found: _TO_THEM[found[0].lower()], words, flags=re.IGNORECASE)
    return words.strip().rstrip(".!?")
