"""What the owner is told, in English. All of it comes from the record, and none from a model."""

from datetime import date, datetime

from ambient.call.events import Choice
from ambient.call.far_end import Party
from ambient.call.question import Matter, Question
from ambient.call.record import Call
from ambient.call.result import Booking
from ambient.call.terms import Concern
from ambient.owner.home import Item
from ambient.owner.phrases import closed, quoted, stake
from ambient.owner.reasons import ENDINGS
from ambient.owner.results import asides, result
from ambient.services.numbers import national
from ambient.speech.values import Money

_DOING = {
    Party.PERSON: "Talking",
    Party.VOICEMAIL: "Leaving a voicemail",
    Party.SCREENER: "Being screened",
    Party.MENU: "In their phone menu",
    Party.RINGING: "Being put through",
    Party.HOLD: "On hold",
    Party.QUEUE: "On hold",
}
HINTS = {
    Matter.TERMS: "Say book it, offer an amount, or decline.",
    Matter.QUERY: "Say tell them, and your answer. Or say don't tell them.",
    Matter.FACT: "Say yes or no.",
    Matter.SECRET: "Say join the call, and I'll ring your phone. Or say no.",
    Matter.MENU: "Say choose, and the option. Or say hang up.",
    Matter.LISTING: "Say yes or no.",
    Matter.MOBILE: "Say yes or no.",
}
NO_CALL_YET = "I haven't made a call for you yet."
NO_ERRAND = "You have no errand open."
_CONCERNS = {
    Concern.OVER_LIMIT: "That's over your limit of {limit}.",
    Concern.UNEXPECTED_PRICE: "You didn't expect a price.",
    Concern.NO_TOTAL: "They won't give a fixed total.{price_words}",
    Concern.FEE: "There's a deposit or fee. They said: {fee_words}",
    Concern.OUTSIDE_WINDOW: "That may be outside the times you wanted.",
    Concern.CLASH: "That may clash with another booking.",
    Concern.NO_DAY: "They haven't given a day.",
}


def status(call: Call, now: datetime) -> str:
    business = call.brief.business.name
    if call.result:
        return " ".join([result(call, call.result, now), *asides(call)])
    if call.is_lost(now):
        return (
            f"I lost track of the call to {business}. Please check with them whether it's booked."
        )
    if call.question:
        return question(call, call.question, now)
    agent = (
        ["An outside agent is speaking for you."] if call.agent and call.agent.is_watching else []
    )
    return " ".join([f"Calling {business}. {doing(call)}.", *agent, *asides(call)])


def doing(call: Call) -> str:
    if not call.brief.business.phone:
        return "Looking them up"
    if call.ending or call.must_end:
        return "Saying goodbye"
    if call.phone.connection is None:
        return "Ringing"
    if call.phone.bridged_at or call.owner_joins:
        return "Ringing your phone, and not listening"
    return "Reading the terms back" if call.read_back else _DOING[call.far_end.party]


def refused(call: Call) -> str | None:
    """Why a call that has only just been asked for will not be dialled."""
    if call.must_end is None or call.phone.dialled_at:
        return None
    return ENDINGS[call.must_end].format(business=call.brief.business.name)


def ending(item: Item) -> str:
    if isinstance(item, Call):
        return "Okay, I'll say goodbye and hang up."
    return "Okay, I've cancelled that errand, and I'll end any of its calls."


def passing_on(*, is_question: bool) -> str:
    return "I'll ask them." if is_question else "I'll tell them."


def answered(choice: Choice, amount: Money | None) -> str:
    return {
        Choice.BOOK: f"Approved{f' at {amount}' if amount else ''}. It's booked once they confirm.",
        Choice.OFFER: f"I'll offer {amount}, and go ahead if they take it.",
        Choice.DECLINE: "Okay, I won't go ahead.",
        Choice.ALLOW: "Okay, I'll go ahead.",
        Choice.JOIN: "I'm ringing your phone. Hang up when you're done, and I'll carry on.",
        Choice.PRESS: "Okay, I'll choose that.",
        Choice.TELL: "I'll tell them.",
        Choice.WITHHOLD: "Okay, I won't tell them.",
    }[choice]


def booking(made: Booking, today: date) -> str:
    return f"{made.business}, {made.job}: {stake(made.proof.terms, today)}."


def question(call: Call, asked: Question, now: datetime) -> str:
    business = call.brief.business.name
    if asked.matter is Matter.TERMS:
        terms = stake(asked.terms, call.brief.local(now).date())
        return f"{business} offers: {terms}. {reasons(call, asked)}"
    if asked.matter is Matter.MENU:
        labels = "; ".join(option.label for option in asked.options)
        return f"No option in {business}'s menu clearly fits. They are: {labels}."
    words, why = closed(put(call, asked)), reasons(call, asked)
    if asked.matter is Matter.QUERY:
        return f"{business} asks: {words}"
    return f"{business} asks: {words} {why}" if asked.query else f"{words} {why}"


def put(call: Call, asked: Question) -> str:
    """The heart of a question that is not about terms."""
    business = call.brief.business
    if asked.query:
        return quoted(asked.query)
    if asked.matter is Matter.MENU:
        return "Which option should I choose?"
    where = f" in {business.town}" if business.town and business.source else ""
    return f"{business.name}{where}: {national(business.phone)}"


def reasons(call: Call, asked: Question) -> str:
    return {
        Matter.TERMS: _concerns(call, asked),
        Matter.QUERY: "They're holding for your answer.",
        Matter.FACT: f"May I give them your {asked.fact and asked.fact.name}?",
        Matter.SECRET: "I never say a code or a card number, but you can join the call.",
        Matter.MENU: "",
        Matter.LISTING: f"I found that on {call.brief.business.source}. Shall I call it?",
        Matter.MOBILE: "That may be a mobile. Have they agreed to calls from an AI on it?",
    }[asked.matter]


def _concerns(call: Call, asked: Question) -> str:
    terms = asked.terms
    words = {
        "limit": call.brief.limit,
        "price_words": f" They said: {closed(terms.price_words)}" if terms.price_words else "",
        "fee_words": closed(terms.fee_words or ""),
    }
    refused = (
        [f"They didn't take your offer of {asked.refused_offer}."] if asked.refused_offer else []
    )
    return " ".join([*(_CONCERNS[concern].format(**words) for concern in asked.concerns), *refused])
