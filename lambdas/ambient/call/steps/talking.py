"""The brain's turn: it proposes, and these steps decide what comes of that."""

from ambient.call.brief import Fact, Particular, Sharing
from ambient.call.far_end import Party
from ambient.call.goal import CheckOn, Inquire
from ambient.call.guard import PLACEHOLDER, fault_in
from ambient.call.interviewing import with_alarm
from ambient.call.log import Blocked
from ambient.call.move import Given, Move, Step, end, wait
from ambient.call.notes import Notes
from ambient.call.playback import Purpose
from ambient.call.proposal import (
    CAPTION_CHARS,
    Ask,
    Detail,
    Finish,
    Press,
    Proposal,
    Quote,
    RaiseFlag,
    Say,
    Speaker,
)
from ambient.call.record import Call, Sentence
from ambient.call.result import Ending
from ambient.call.speaking import say
from ambient.call.wording import answer, give_fact, placeholders
from ambient.speech.findings import Cue, Topic
from ambient.speech.languages import OWNER_LANGUAGE
from ambient.speech.secrets import mask

_ENDING_OF = {
    "cannot_help": Ending.CANNOT_HELP,
    "call_back": Ending.CALL_BACK,
    "opted_out": Ending.OPTED_OUT,
}
# Each keeps the business waiting, and interrupts the owner.
_MOST_QUERIES = 3


def think(call: Call, given: Given) -> Move:
    proposal = given.proposal
    if proposal is None:
        raise ValueError("Think was given no proposal")
    if call.agent and call.agent.is_watching and call.unanswered and call.far_end.is_person:
        agent = call.agent.given_the_floor(call.unanswered[-1].at, given.now)
        if agent.proposal is None and agent.due and given.now < agent.due:
            return wait(call.but(agent=agent), agent.due)
        call, proposal = call.but(agent=agent.done()), agent.proposal or proposal
    return _weigh(call, proposal)


def _weigh(call: Call, proposal: Proposal) -> Move:
    call = _captioned(call, proposal.heard_in_english)
    if call.far_end.party is Party.MENU:
        return Move(call.but(proposal=proposal), Step.NAVIGATE)
    if isinstance(proposal, RaiseFlag) and isinstance(call.brief.goal, CheckOn):
        return Move(with_alarm(call, call.unanswered_text[:CAPTION_CHARS]), Step.HEAR)
    proposal = _for_the_goal(call, proposal)
    if isinstance(proposal, Finish):
        ending = _ENDING_OF[proposal.reason]
        return end(call.but(opted_out=call.opted_out or ending is Ending.OPTED_OUT), ending)
    call, proposal = _with_facts(call, proposal)
    if isinstance(proposal, Ask):
        if call.question is None and call.counts.queries < _MOST_QUERIES:
            return Move(call.but(proposal=proposal), Step.ASK_OWNER)
        proposal = Quote(details=(Detail.UNKNOWN,))
    if isinstance(proposal, Say):
        return Move(call.but(proposal=proposal), Step.GUARD_SPEECH)
    call = call.owing(*(answer(call, detail) for detail in proposal.details))
    return Move(call.but(notes=_grounded(call, proposal)), Step.CHECK_LIMIT)


def _for_the_goal(call: Call, proposal: Proposal) -> Say | Quote | Ask | Finish:
    """A proposal that makes no sense here hands over to code."""
    goal = call.brief.goal
    if isinstance(proposal, Press | RaiseFlag):
        return Quote()
    # "We don't do flu shots" is an answer, and a check-in is not put on hold for small talk.
    cannot_help = isinstance(proposal, Finish) and proposal.reason == "cannot_help"
    is_answer = cannot_help and isinstance(goal, Inquire | CheckOn)
    if is_answer or (isinstance(proposal, Ask) and isinstance(goal, CheckOn)):
        return Quote()
    if isinstance(proposal, Quote) and goal.is_interview:
        return Quote(details=proposal.details, facts=proposal.facts)
    return proposal


def _with_facts(call: Call, proposal: Say | Quote | Ask) -> tuple[Call, Say | Quote | Ask]:
    """Owes the facts that they asked for. A guarded or unknown one turns into a question."""
    if isinstance(proposal, Ask):
        return call, proposal.but(facts=())
    own: dict[str, Particular] = {fact.key: fact for fact in call.brief.particulars}
    in_text = PLACEHOLDER.findall(proposal.text) if isinstance(proposal, Say) else []
    if Cue.QUESTION not in call.cues:
        in_text = [key for key in in_text if key in own]  # The guard stops any other.
    absent = Detail.ADDRESS in proposal.details and Fact.ADDRESS not in call.brief.facts
    asked = [*proposal.facts, *([Fact.ADDRESS.value] if absent else [])]
    details = tuple(each for each in proposal.details if not (absent and each is Detail.ADDRESS))
    details += tuple(Detail(key) for key in proposal.facts if key in call.brief.facts)
    wanted = [key for key in (*asked, *in_text) if key not in call.brief.facts]
    open_ = [key for key in wanted if key not in own or call.sharing(own[key]) is Sharing.ASK]
    refused = [key for key in in_text if key in own and key not in placeholders(call)]
    decided = [key for key in (*asked, *refused) if key in own and key not in open_]
    call = call.owing(*(give_fact(call, own[key]) for key in decided))
    if not open_:
        return call, proposal.but(details=details)
    return call.owing(*(answer(call, each) for each in details)), Ask(facts=tuple(open_))


def guard_speech(call: Call, given: Given) -> Move:
    proposal = call.proposal
    if not isinstance(proposal, Say):
        raise ValueError("GuardSpeech was given nothing to say")
    answers = [answer(call, detail) for detail in proposal.details]
    text, facts = proposal.text.strip(), placeholders(call)
    fault = fault_in(text, call.language, facts)
    if fault or not (text or answers):
        blocked = [Blocked(text=mask(text)[:CAPTION_CHARS], reason=fault)] if fault else []
        return Move(call.owing(*answers).but(proposal=None), Step.CHECK_LIMIT).after(*blocked)

    if text:
        english = (call.language != OWNER_LANGUAGE and proposal.english) or text
        answers.append(Sentence(text=_filled(text, facts), english=_filled(english, facts)))
    call = call.but(notes=call.notes.but(expecting=None))
    return say(call, given.now, Purpose.FREE_TEXT if text else Purpose.TALK, *answers)


def _filled(text: str, facts: dict[str, str]) -> str:
    return PLACEHOLDER.sub(lambda found: facts.get(found[1], ""), text[:CAPTION_CHARS])


def _captioned(call: Call, english: str | None) -> Call:
    last = call.transcript[-1] if call.transcript else None
    if not english or not last or last.speaker is Speaker.AMBIENT or last.english is None:
        return call
    english = _filled(english, placeholders(call, OWNER_LANGUAGE))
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
        notes = notes.with_terms(fee_words=call.unanswered[-1].text[:CAPTION_CHARS])
    return _grounded_time(notes, quote)


def _grounded_time(notes: Notes, quote: Quote) -> Notes:
    slots = (notes.terms.when, *notes.slots)
    on_the_day = [slot for slot in slots if quote.day in (None, slot.day)]
    if not on_the_day:
        return notes.doubting(Topic.DAY)
    chosen = next((slot for slot in on_the_day if quote.start in (None, slot.start)), None)
    return notes.doubting(Topic.TIME) if chosen is None else notes.with_terms(when=chosen)
