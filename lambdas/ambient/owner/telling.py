"""What the owner is told, in English. All of it comes from the record, and none from a model."""

from datetime import date, datetime

from ambient.call.brief import Brief, PriceRule
from ambient.call.events import Choice
from ambient.call.proposal import Speaker, Turn
from ambient.call.record import Call, Question
from ambient.call.result import Booking, Ending, Result
from ambient.call.terms import Concern, Terms
from ambient.owner.desk import Refusal
from ambient.speech.values import Money, Window
from ambient.speech.written import write_when, write_window

REFUSALS = {
    Refusal.NO_CALL: "There's no such call, so nothing has changed.",
    Refusal.CALL_IN_PROGRESS: "I'm already on a call with them, so I haven't started another.",
    Refusal.TOO_MANY_CALLS: "I'm already on three calls for you, so I haven't started another.",
    Refusal.OTHER_KIND: "That doesn't answer this question, so nothing has changed.",
    Refusal.UNSPEAKABLE: "I can't pass on amounts, agreements, codes or long numbers that way.",
    Refusal.STILL_SPEAKING: "I still have your last words to pass on. Please try again soon.",
    Refusal.CALLED_OFF: "Okay, I haven't called.",
    Refusal.LOCKED: "That's too many wrong codes. Please try again in a quarter of an hour.",
    Refusal.CALL_ENDED: "That call is already ending or over, so nothing has changed.",
    Refusal.NOT_STARTED: "I couldn't start the call, and nothing was dialled. Please try again.",
    Refusal.ALREADY_ANSWERED: "That question was already answered, so nothing has changed.",
    Refusal.TOO_LATE: "The time to answer has run out, so nothing has changed.",
    Refusal.TERMS_CHANGED: "Their terms have changed since then, so I didn't use that answer.",
    Refusal.OTHER_AMOUNT: "That isn't the amount they're asking, so I haven't approved it.",
}
_ENDINGS = {
    Ending.OWNER_DECLINED: "You declined {business}'s terms.",
    Ending.OVER_LIMIT: "{business} stayed over your limit, so I declined as you asked.",
    Ending.OWNER_SILENT: "I didn't get your answer in time, so I ended the call with {business}.",
    Ending.OWNER_HUNG_UP: "I ended the call with {business}, as you asked.",
    Ending.CALL_BACK: "{business} would like a call back.",
    Ending.CANNOT_HELP: "{business} can't help with this.",
    Ending.OBJECTED: "{business} would rather speak to a person, so I ended the call.",
    Ending.NO_CLEAN_YES: "{business} never gave a clear yes.",
    Ending.NO_TERMS: "I couldn't get clear terms from {business}.",
    Ending.SILENCE: "Nobody at {business} answered me.",
    Ending.TOO_LONG: "The call with {business} ran too long, so I ended it.",
    Ending.THEY_HUNG_UP: "The call with {business} ended before a clear yes.",
    Ending.NOT_PROVEN: "I can't be sure that {business}'s yes stood.",
    Ending.OPTED_OUT: "{business} asked me not to call again, and I won't.",
    Ending.NO_ANSWER: "{business} didn't answer.",
    Ending.BUSY: "{business}'s line was busy.",
    Ending.BARRED_NUMBER: "I didn't dial {business}. I only call ordinary numbers in your country.",
    Ending.OPTED_OUT_BEFORE: "I didn't dial {business}. They have asked me not to call again.",
    Ending.DIAL_FAILED: "The phone company couldn't put the call to {business} through.",
    Ending.LINE_FAILED: "The line to {business} failed.",
    Ending.CRASHED: "Something went wrong on my side during the call to {business}.",
}
_FINAL = (Ending.OPTED_OUT, Ending.OBJECTED)
_CONCERNS = {
    Concern.OVER_LIMIT: "That's over your limit of {limit}.",
    Concern.UNEXPECTED_PRICE: "You didn't expect a price.",
    Concern.NO_TOTAL: "They won't give a fixed total.{price_words}",
    Concern.FEE: "There's a deposit or fee. They said: {fee_words}",
    Concern.OUTSIDE_WINDOW: "That may be outside the times you wanted.",
    Concern.CLASH: "That may clash with another booking.",
    Concern.NO_DAY: "They haven't given a day.",
}


def starting(brief: Brief, wished: Window, now: datetime) -> str:
    price = {
        PriceRule.LIMIT: f"up to {brief.limit}",
        PriceRule.NO_LIMIT: "with no limit",
        PriceRule.NOT_NEEDED: "with no price needed",
    }
    link = "" if brief.job.lower().startswith(("about ", "for ", "because ")) else "to "
    link = "for " if brief.job.lower().startswith(("a ", "an ", "the ", "my ", "our ")) else link
    parts = (brief.job, write_window(wished, brief.local(now).date()), price[brief.price_rule])
    return f"Calling {brief.business.name} {link}{', '.join(part for part in parts if part)}."


def status(call: Call, now: datetime) -> str:
    business = call.brief.business.name
    if call.result:
        return " ".join([result(call, call.result, now), *_asides(call)])
    if call.is_lost(now):
        return (
            f"I lost track of the call to {business}. Please check with them whether it's booked."
        )
    if call.question:
        return question(call, call.question, now)
    return " ".join([f"Calling {business}. {doing(call)}.", *_asides(call)])


def doing(call: Call) -> str:
    if call.ending or call.must_end:
        return "Saying goodbye"
    if call.phone.connection is None:
        return "Ringing"
    if call.read_back:
        return "Reading the terms back"
    return "On hold" if call.holding_since else "Talking"


def quoted(turn: Turn) -> str:
    return f"{turn.text} ({turn.english})" if turn.english else turn.text


def answered(choice: Choice, amount: Money | None) -> str:
    return {
        Choice.BOOK: f"Approved{f' at {amount}' if amount else ''}. It's booked once they confirm.",
        Choice.OFFER: f"I'll offer {amount}, and go ahead if they take it.",
        Choice.DECLINE: "Okay, I'll tell them no.",
        Choice.TELL: "I'll tell them.",
        Choice.WITHHOLD: "Okay, I won't tell them.",
    }[choice]


def booking(made: Booking, today: date) -> str:
    return f"{made.business}, {made.job}: {stake(made.proof.terms, today, ', ')}."


def may_ring_back(call: Call) -> bool:
    """Not after an opt-out, nor while the business may think that it has a booking."""
    ended = call.result
    return bool(ended and ended.quote and not ended.may_think_booked and ended.ending not in _FINAL)


def _asides(call: Call) -> list[str]:
    answers = [
        f"You asked {aside.question.rstrip('?')}. They said: {_closed(quoted(aside.reply))}"
        for aside in call.asides
        if aside.reply
    ]
    unsaid = call.instructions if call.result else ()
    return [*answers, *(f"I didn't get to pass on: {_closed(each.words)}" for each in unsaid)]


def stake(terms: Terms, today: date, separator: str) -> str:
    price = str(terms.total or ("" if terms.price_words is None else "no fixed total"))
    return separator.join(part for part in (price, write_when(terms.when, today)) if part)


def question(call: Call, asked: Question, now: datetime) -> str:
    if asked.query:
        return f"{call.brief.business.name} asks: {_closed(quoted(asked.query))}"
    terms = stake(asked.terms, call.brief.local(now).date(), ", ")
    return f"{call.brief.business.name} offers: {terms}. {reasons(call, asked)}"


def reasons(call: Call, asked: Question) -> str:
    terms = asked.terms
    words = {
        "limit": call.brief.limit,
        "price_words": f" They said: {_closed(terms.price_words)}" if terms.price_words else "",
        "fee_words": _closed(terms.fee_words or ""),
    }
    refused = (
        [f"They didn't take your offer of {asked.refused_offer}."] if asked.refused_offer else []
    )
    return " ".join([*(_CONCERNS[concern].format(**words) for concern in asked.concerns), *refused])


def result(call: Call, ended: Result, now: datetime) -> str:
    business, today = call.brief.business.name, call.brief.local(now).date()
    if ended.booking:
        return f"Booked with {business}: {stake(ended.booking.proof.terms, today, ', ')}."
    parts = [_ENDINGS[ended.ending].format(business=business), "Nothing is booked."]
    theirs = [turn for turn in call.transcript if turn.speaker is Speaker.BUSINESS]
    if theirs and ended.ending in (Ending.CANNOT_HELP, Ending.CALL_BACK, Ending.NO_TERMS):
        parts.append(f"Their last words: {_closed(theirs[-1].english or theirs[-1].text)}")
    if ended.may_think_booked:
        parts.append("They may think that it is, so please let them know.")
    if ended.quote:
        parts.append(f"Their last quote: {stake(ended.quote, today, ', ')}.")
    return " ".join(parts)


def _closed(words: str) -> str:
    return words if words.endswith((".", "!", "?")) else f"{words}."
