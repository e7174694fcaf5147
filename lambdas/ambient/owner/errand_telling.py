"""What the owner is told of an errand, and of any plan as it starts."""

from collections import Counter
from datetime import datetime

from ambient.call.brief import PriceRule
from ambient.call.goal import CallOff, Chase, CheckOn, Inquire, Rebook
from ambient.call.record import Call
from ambient.call.result import Ending, Outcome
from ambient.errand.following_up import follow_up_at
from ambient.errand.record import Close, Doubt, Errand, Kind, Leg, Plan, Question
from ambient.owner import results, telling
from ambient.owner.home import Home, Item
from ambient.owner.phrases import listed, moment, stake
from ambient.owner.reasons import ENDINGS
from ambient.speech.values import Window
from ambient.speech.written import write_when, write_window

_CLOSES = {
    Close.CANCELLED: "That errand is cancelled.",
    Close.UNANSWERED: "I didn't get your answer in time, so I've stopped.",
    Close.KEPT: "The promise was kept, so I've closed the case.",
    Close.GAVE_UP: "They have now missed three dates, so I've stopped calling.",
    Close.NOBODY_FOUND: "I couldn't find any. You can save some as contacts.",
    Close.CRASHED: "Something went wrong on my side, so I've ended the errand and its calls.",
}
_OUTCOME_OF = {
    Close.CANCELLED: Outcome.CANCELLED,
    Close.DECLINED: Outcome.DECLINED,
    Close.UNANSWERED: Outcome.UNAPPROVED,
    Close.NOBODY_FOUND: Outcome.REFUSED,
    Close.CRASHED: Outcome.FAILED,
}
_WORST_FIRST = (Outcome.RED_FLAG, Outcome.UNCLEAR, None, Outcome.NEEDS_SOMETHING)
# Alexa would take minutes over a whole group.
_MOST_NAMED = 6


def starting(plan: Plan, wished: Window, now: datetime) -> str:
    brief, goal, today = plan.brief, plan.brief.goal, plan.brief.local(now).date()
    times = write_window(wished, today)
    match goal:
        case CheckOn():
            what = "to check on them"
        case Inquire():
            what = f"to ask {listed(list(goal.questions))}"
        case Chase():
            what = f"about {brief.job}"
        case CallOff():
            what = f"to cancel {write_when(goal.terms.when, today)}"
        case Rebook():
            what = f"to move {write_when(goal.terms.when, today)}{f' to {times}' if times else ''}"
        case _:
            what = _job_and_terms(plan, times)
    again = " I'll try up to three times." if plan.tries > 1 and plan.kind is Kind.CALL else ""
    if plan.start_at:
        return f"I'll call {plan.title} on {moment(plan.start_at, brief, now)}, {what}.{again}"
    is_known = bool(plan.businesses and plan.businesses[0].phone)
    return f"{'Calling' if is_known else 'Looking up'} {plan.title} {what}.{again}"


def status(item: Item, home: Home) -> str:
    """Of a call or an errand."""
    if isinstance(item, Call):
        return telling.status(item, home.now)
    if item.question:
        return question(item, item.question, home.now)
    parts = [_CLOSES.get(item.closing, "") if item.closing else "", *account(item, home)]
    return " ".join(filter(None, parts))


def question(errand: Errand, asked: Question, now: datetime) -> str:
    leg = errand.legs[asked.leg]
    if asked.doubt is Doubt.BOOK_ANOTHER:
        return (
            f"The call with {leg.business.name} ended after I read the terms back, so they may"
            " think that it's booked. Shall I book the next best?"
        )
    made = results.promise(leg.glance.promise, errand.plan.brief.local(now).date())
    return f"{leg.business.name}, about {errand.plan.brief.job}. {made} Has it been?"


def account(errand: Errand, home: Home) -> list[str]:
    """How it stands, the most important first."""
    if errand.plan.kind is Kind.CALL_AROUND:
        return _quotes(errand, home)
    if errand.plan.kind is Kind.CHECK_ON:
        return _check_ins(errand, home)
    leg, brief, is_open = errand.legs[0], errand.plan.brief, errand.closing is None
    call = home.calls.get(leg.call_id or "")
    parts = [telling.status(call, home.now)] if call and errand.closing is not Close.KEPT else []
    if leg.due and is_open:
        parts.append(f"I'll call {errand.title} on {moment(leg.due, brief, home.now)}.")
    elif is_open and (due := follow_up_at(errand)):
        parts.append(f"On {moment(due, brief, home.now)} I'll ask you whether it was.")
    return parts


def outcome(errand: Errand) -> Outcome:
    if errand.booked:
        return Outcome.BOOKED
    is_around, outcomes = errand.plan.kind is Kind.CALL_AROUND, {leg.outcome for leg in errand.legs}
    if errand.closing in _OUTCOME_OF and (is_around or errand.closing is not Close.UNANSWERED):
        return _OUTCOME_OF[errand.closing]
    if is_around and len(outcomes) > 1:
        return Outcome.UNCONFIRMED
    return by_urgency(errand)[0].outcome or Outcome.FAILED


def by_urgency(errand: Errand) -> list[Leg]:
    """Someone who could not be reached counts with the unclear, and never with the fine."""

    def rank(leg: Leg) -> int:
        if leg.outcome is Outcome.FINE:
            return len(_WORST_FIRST)
        return _WORST_FIRST.index(leg.outcome if leg.outcome in _WORST_FIRST else Outcome.UNCLEAR)

    return sorted(errand.legs, key=rank)


def _job_and_terms(plan: Plan, times: str) -> str:
    brief = plan.brief
    price = {
        PriceRule.LIMIT: f"up to {brief.limit}",
        PriceRule.NO_LIMIT: "with no limit",
        PriceRule.NOT_NEEDED: "with no price needed",
    }
    link = "" if brief.job.lower().startswith(("about ", "for ", "because ")) else "to "
    link = "for " if brief.job.lower().startswith(("a ", "an ", "the ", "my ", "our ")) else link
    return link + ", ".join(part for part in (brief.job, times, price[brief.price_rule]) if part)


def _quotes(errand: Errand, home: Home) -> list[str]:
    today, parts = errand.plan.brief.local(home.now).date(), []
    if (won := errand.booked) and won.glance.booked:
        parts.append(f"Booked with {won.business.name}: {stake(won.glance.booked, today)}.")
    elif errand.closing:
        parts.append("Nothing is booked.")
    for leg in (each for each in errand.legs if each is not won):
        name, bid, ending = leg.business.name, leg.glance.bid or leg.kept, leg.glance.ending
        parts += [f"{name} quoted {stake(bid.terms, today)}."] if bid else []
        if ending not in (None, Ending.QUOTED, Ending.NOT_CHOSEN):
            parts.append(ENDINGS[ending].format(business=name) if ending in ENDINGS else "")
        elif not bid:
            parts.append(f"{name} {'gave no quote' if errand.closing else 'has yet to quote'}.")
        if leg.glance.is_in_doubt:
            parts.append(f"{name} may think that it's booked with them, so please let them know.")
    return parts or [f"Looking up {errand.title}."]


def _check_ins(errand: Errand, home: Home) -> list[str]:
    def line(leg: Leg) -> str:
        name, ending = leg.business.name, leg.glance.ending
        if ending is None:
            return f"I {'have yet to' if errand.closing is None else 'did not'} check on {name}."
        again = (
            f" I'll try again on {moment(leg.due, errand.plan.brief, home.now)}." if leg.due else ""
        )
        return results.check_in(name, ending, leg.glance.words) + again

    legs = by_urgency(errand)
    if len(legs) == 1:
        return [line(legs[0])]
    counts = Counter(leg.outcome for leg in legs)
    done = [
        leg for leg in legs if leg.outcome is not Outcome.FINE and (leg.outcome or errand.closing)
    ]
    rest = [leg.business.name for leg in done[_MOST_NAMED:]]
    waiting = f" {counts[None]} still to call." if counts[None] and not errand.closing else ""
    return [
        *(line(leg) for leg in done[:_MOST_NAMED]),
        *([f"Also not known to be fine: {listed(rest)}."] if rest else []),
        f"{counts[Outcome.FINE]} of {len(legs)} answered as fine.{waiting}",
    ]
