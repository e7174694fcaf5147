"""The brain's turn: it proposes, and these steps decide what comes of that."""

from ambient.call.guard import PLACEHOLDER, fault_in
from ambient.call.log import Blocked
from ambient.call.move import Given, Move, Step, end
from ambient.call.notes import Notes
from ambient.call.playback import Purpose
from ambient.call.proposal import Ask, Detail, Finish, Quote, Say, Speaker
from ambient.call.record import Call, Sentence
from ambient.call.result import Ending
from ambient.call.speaking import say
from ambient.call.wording import Wording, answer
from ambient.speech.findings import Topic
from ambient.speech.languages import OWNER_LANGUAGE

_ENDING_OF = {
    "cannot_help": Ending.CANNOT_HELP,
    "call_back": Ending.CALL_BACK,
    "opted_out": Ending.OPTED_OUT,
}
_CAPTION_CHARS = 600
# Each keeps the business waiting, and interrupts the owner.
_MOST_QUERIES = 3


def think(call: Call, given: Given) -> Move:
    proposal = given.proposal
    if proposal is None:
        raise ValueError("Think was given no proposal")
    call = _captioned(call, proposal.heard_in_english)
    if isinstance(proposal, Finish):
        ending = _ENDING_OF[proposal.reason]
        return end(call.but(opted_out=call.opted_out or ending is Ending.OPTED_OUT), ending)
    if isinstance(proposal, Ask):
        if call.question is None and call.counts.queries < _MOST_QUERIES:
            return Move(call.but(proposal=proposal), Step.ASK_OWNER)
        proposal = Quote(details=(Detail.UNKNOWN,))
    if isinstance(proposal, Say):
        return Move(call.but(proposal=proposal), Step.GUARD_SPEECH)
    call = call.owing(*(answer(call, detail) for detail in proposal.details))
    return Move(call.but(notes=_grounded(call, proposal)), Step.CHECK_LIMIT)


def guard_speech(call: Call, given: Given) -> Move:
    proposal = call.proposal
    if not isinstance(proposal, Say):
        raise ValueError("GuardSpeech was given nothing to say")
    answers = [answer(call, detail) for detail in proposal.details]
    text, facts = proposal.text.strip(), Wording.of(call).facts
    fault = fault_in(text, call.language, facts)
    if fault or not (text or answers):
        blocked = [Blocked(text=text[:_CAPTION_CHARS], reason=fault)] if fault else []
        return Move(call.owing(*answers).but(proposal=None), Step.CHECK_LIMIT).after(*blocked)

    if text:
        english = (call.language != OWNER_LANGUAGE and proposal.english) or text
        answers.append(Sentence(text=_filled(text, facts), english=_filled(english, facts)))
    call = call.but(notes=call.notes.but(expecting=None))
    return say(call, given.now, Purpose.FREE_TEXT if text else Purpose.TALK, *answers)


def _filled(text: str, facts: dict[str, str]) -> str:
    return PLACEHOLDER.sub(lambda found: facts.get(found[1], ""), text[:_CAPTION_CHARS])


def _captioned(call: Call, english: str | None) -> Call:
    last = call.transcript[-1] if call.transcript else None
    if not english or not last or last.speaker is Speaker.AMBIENT or last.english is None:
        return call
    english = _filled(english, Wording.of(call, OWNER_LANGUAGE).facts)
    return call.but(transcript=(*call.transcript[:-1], last.but(english=english)))


def _grounded(call: Call, quote: Quote) -> Notes:
    """A brain may choose among what code heard, and may add caution. The rest is asked again."""
    notes = call.notes
    if quote.no_fixed_total and notes.terms.total:
        notes = notes.with_loose_price(notes.price_said)
    elif quote.total and quote.total != notes.terms.total:
        is_heard = quote.total in notes.totals
        notes = notes.with_total(quote.total) if is_heard else notes.doubting(Topic.PRICE)
    if quote.has_fee and not notes.terms.fee_words and call.unanswered:
        notes = notes.with_terms(fee_words=call.unanswered[-1].text[:_CAPTION_CHARS])
    return _grounded_time(notes, quote)


def _grounded_time(notes: Notes, quote: Quote) -> Notes:
    slots = (notes.terms.when, *notes.slots)
    on_the_day = [slot for slot in slots if quote.day in (None, slot.day)]
    if not on_the_day:
        return notes.doubting(Topic.DAY)
    chosen = next((slot for slot in on_the_day if quote.start in (None, slot.start)), None)
    return notes.doubting(Topic.TIME) if chosen is None else notes.with_terms(when=chosen)
