"""Holds terms against what the owner allows, and asks the owner about the rest."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime

from ambient.call.brief import IfOver
from ambient.call.concerns import concerns, time_concerns
from ambient.call.events import Choice
from ambient.call.far_end import Party
from ambient.call.goal import Rebook
from ambient.call.log import Asked, LimitChecked
from ambient.call.move import Given, Move, Step, end
from ambient.call.notes import Notes
from ambient.call.playback import Purpose
from ambient.call.proposal import Ask, Detail, Speaker
from ambient.call.question import Closure, Matter
from ambient.call.record import Call
from ambient.call.result import Ending
from ambient.call.speaking import say
from ambient.call.steps import bidding, secrets
from ambient.call.steps.relaying import owners_words
from ambient.call.terms import Concern
from ambient.call.wording import answer, fixed, give_fact, sentence
from ambient.speech.findings import Cue, Topic
from ambient.speech.phrasebook import Phrasebook
from ambient.speech.values import Money

# A business that has changed its terms this often is not going to settle.
_MOST_QUESTIONS = 6

_Line = Callable[[Phrasebook], str]
_ASK: dict[Topic, _Line] = {
    Topic.PRICE: lambda book: book.ask_price,
    Topic.DAY: lambda book: book.ask_day,
    Topic.TIME: lambda book: book.ask_time,
}
_ASK_AGAIN: dict[Topic, _Line] = {
    Topic.PRICE: lambda book: book.ask_price_again,
    Topic.DAY: lambda book: book.ask_day_again,
    Topic.TIME: lambda book: book.ask_time_again,
}


def check_limit(call: Call, given: Given) -> Move:
    if call.brief.goal.is_interview:
        return Move(call, Step.PURSUE)
    if call.question and call.notes.terms != call.question.terms:
        call = call.closing_question(Closure.TERMS_CHANGED)
    if call.question:
        return _ask_to_hold(call, given.now)
    if call.notes.offer:
        return _make_offer(call, call.notes.offer, given.now)
    if topic := call.notes.missing(call.brief):
        return _ask_for(call, topic, given.now)

    call = call.but(notes=_with_best_slot(call, given).settled(call.brief))
    terms = call.notes.terms
    found = concerns(terms, call.brief, call.approved, given.busy)
    checked = LimitChecked(terms=terms, concerns=found, busy=given.busy)
    return _decide(call, found, given.now).after(checked)


def _decide(call: Call, found: tuple[Concern, ...], now: datetime) -> Move:
    has_nothing = Concern.NO_DAY in found and call.notes.terms.total is None
    if not has_nothing and bidding.lacks_the_turn(call, found):
        return bidding.make_a_bid(call, found, now)
    if not found:
        return Move(call, Step.READ_BACK)
    if Concern.NO_DAY in found and isinstance(call.brief.goal, Rebook):
        return end(call, Ending.CANNOT_HELP)
    if has_nothing or call.counts.questions - call.counts.queries >= _MOST_QUESTIONS:
        return end(call, Ending.NO_TERMS)
    if Concern.OVER_LIMIT in found and call.brief.if_over is not IfOver.ASK:
        return _as_told_beforehand(call, now)
    return Move(call.but(proposal=None), Step.ASK_OWNER)


def ask_owner(call: Call, given: Given) -> Move:
    notes, asked = call.notes, []
    theirs = [turn for turn in call.transcript if turn.speaker is Speaker.BUSINESS]
    if isinstance(call.proposal, Ask):
        keys = call.proposal.facts
        fact = next((each for each in call.brief.particulars if each.key in keys), None)
        matter = Matter.FACT if fact else Matter.QUERY
        call = call.asking(given.now, matter=matter, query=theirs[-1], fact=fact)
    elif Cue.SECRET_REQUEST in call.cues and not call.counts.secrets and call.brief.may_join:
        call = call.counting(secrets=1).asking(given.now, matter=Matter.SECRET, query=theirs[-1])
    else:
        call = call.asking(
            given.now,
            concerns=concerns(notes.terms, call.brief, call.approved, given.busy),
            refused_offer=notes.last_offer if notes.last_offer != notes.terms.total else None,
        )
        asked = [Asked(question=call.counts.questions, terms=notes.terms)]
    return replace(_ask_to_hold(call, given.now), next=Step.ALERT_OWNER).after(*asked)


def take_answer(call: Call, given: Given) -> Move:
    """An approval covers the terms that the question showed, whatever has been said since."""
    reply, question = call.answer, call.asked
    if reply is None or question is None:
        raise ValueError("TakeAnswer was given no answer")
    if reply.choice is Choice.DECLINE:
        is_menu = question.matter is Matter.MENU
        return end(call, Ending.OWNER_HUNG_UP if is_menu else Ending.OWNER_DECLINED)
    if question.matter is Matter.MENU:
        is_still_there = call.far_end.party is Party.MENU
        return (
            Move(call, Step.NAVIGATE) if is_still_there else Move(call.but(answer=None), Step.HEAR)
        )
    call = call.but(answer=None).owing(fixed(call, lambda book: book.thanks_for_holding))
    if question.matter is Matter.SECRET:
        return secrets.take_answer(call, reply.choice, given.now)
    if question.fact:
        call = call.but(released={**call.released, question.fact.key: reply.choice is Choice.ALLOW})
        return Move(call.owing(give_fact(call, question.fact)), Step.CHECK_LIMIT)
    if question.query:
        words = owners_words(call, reply.words if reply.choice is Choice.TELL else "")
        return Move(call.owing(words), Step.CHECK_LIMIT)
    if reply.choice is Choice.BOOK:
        return Move(call.but(approved=(*call.approved, question.terms)), Step.CHECK_LIMIT)
    if reply.offer is None:
        raise ValueError("an offer needs an amount")
    offered = question.terms.but(total=reply.offer, price_words=None)
    return _make_offer(call.but(approved=(*call.approved, offered)), reply.offer, given.now)


def _as_told_beforehand(call: Call, now: datetime) -> Move:
    brief = call.brief
    if brief.if_over is IfOver.OFFER and brief.limit and call.notes.last_offer is None:
        return _make_offer(call, brief.limit, now)
    return end(call, Ending.OVER_LIMIT)


def _ask_to_hold(call: Call, now: datetime) -> Move:
    call = call.but(notes=call.notes.but(expecting=None))
    return say(call, now, Purpose.HOLDING, fixed(call, lambda book: book.checking_with_owner))


def _make_offer(call: Call, offer: Money, now: datetime) -> Move:
    call = call.but(notes=call.notes.but(offer=offer, last_offer=offer, expecting=Topic.PRICE))
    return say(call, now, Purpose.OFFER, sentence(call, lambda wording: wording.offer(offer)))


def _ask_for(call: Call, topic: Topic, now: datetime) -> Move:
    notes, last = call.notes, call.floor.line
    line = _ASK_AGAIN[topic] if topic in notes.doubts else _ASK[topic]
    if topic is Topic.PRICE and notes.is_loose and topic not in notes.doubts:
        notes, line = notes.but(asked_for_total=True), lambda book: book.ask_total
    # Someone who asks questions of their own is not dodging this one.
    asks = notes.asks.get(topic, 0) + (Cue.QUESTION not in call.cues)
    call = call.but(notes=notes.but(expecting=topic, asks={**notes.asks, topic: asks}))
    if last and last.purpose is Purpose.OPENING and not last.finished_at:
        call = call.owing(answer(call, Detail.JOB))
    return say(call, now, Purpose.TALK, fixed(call, line))


def _with_best_slot(call: Call, given: Given) -> Notes:
    """Of several times on offer, the first that suits."""
    notes = call.notes
    whole = (slot for slot in (notes.terms.when, *notes.slots) if slot.start is not None)
    suiting = (slot for slot in whole if not time_concerns(slot, call.brief, given.busy))
    return notes.with_terms(when=next(suiting, notes.terms.when))
