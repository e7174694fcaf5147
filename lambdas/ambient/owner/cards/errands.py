"""The card of an errand: its calls side by side, or what it is waiting for."""

from dataclasses import replace

from ambient.call.events import Choice
from ambient.call.result import Ending, Outcome
from ambient.errand.record import MOST_QUOTES, Close, Doubt, Errand, Kind, Leg, Question
from ambient.owner import errand_telling, telling
from ambient.owner.cards.calls import VERDICTS, call_card
from ambient.owner.cards.card import Button, Card, Column, Tone, digest
from ambient.owner.home import Home
from ambient.owner.phrases import capital, stake
from ambient.speech.written import write_when

_ANSWERS = {
    Doubt.BOOK_ANOTHER: ("Book another?", "Book the next", "Stop here"),
    Doubt.WAS_IT_KEPT: ("Was the promise kept?", "It was kept", "Call them again"),
}
_CLOSED = {Close.CANCELLED: "Cancelled", Close.KEPT: "Resolved", Close.GAVE_UP: "Not resolved"}
_ENDED = {
    Ending.BOOKED: "Booked",
    Ending.QUOTED: "Will be rung back if chosen",
    Ending.NOT_CHOSEN: "Not chosen",
    Ending.NO_CLEAN_YES: "No clear yes",
}


def errand_card(errand: Errand, home: Home) -> Card:
    card = Card("", errand.title, "Under way", "", call_id=errand.id)
    if errand.question:
        return _question(card, errand, errand.question, home)
    if errand.plan.kind is Kind.CALL_AROUND:
        card = _quotes(card, errand, home)
    elif errand.plan.kind is Kind.CHECK_ON:
        card = _check_ins(card, errand, home)
    else:
        card = _one_call(card, errand, home)
    leave = Button("Home", "home", errand.id)
    if errand.ended_at:
        note = card.note if errand.booked else "Done"
        return replace(card, phase="over", note=note, buttons=(*card.buttons, leave))
    card = replace(card, buttons=(Button("Cancel errand", "hang up", errand.id), leave))
    return replace(card, phase=f"errand {digest(card)}")


def _question(card: Card, errand: Errand, asked: Question, home: Home) -> Card:
    headline, yes, no = _ANSWERS[asked.doubt]
    return replace(
        card,
        phase=f"question {asked.number}",
        note="Needs your answer",
        headline=headline,
        tone="asking",
        lines=(errand_telling.question(errand, asked, home.now),),
        buttons=(
            Button(yes, Choice.ALLOW.value, errand.id, asked.number, is_main=True),
            Button(no, Choice.DECLINE.value, errand.id, asked.number),
            Button("Cancel errand", "hang up", errand.id),
        ),
    )


def _one_call(card: Card, errand: Errand, home: Home) -> Card:
    words = (errand_telling.status(errand, home),)
    if errand.closing in _CLOSED and not errand.booked:
        return replace(card, headline=_CLOSED[errand.closing], lines=words)
    if errand.ended_at and (calls := home.calls_of(errand)):
        last = call_card(calls[0], home)
        return replace(last, call_id=errand.id, buttons=last.buttons[:-1])
    headline = (
        "Not done" if errand.ended_at else "To call" if errand.legs[0].due else "Following up"
    )
    return replace(card, note="Waiting", headline=headline, lines=words)


def _quotes(card: Card, errand: Errand, home: Home) -> Card:
    brief, won = errand.plan.brief, errand.booked
    columns = tuple(_quote(errand, leg, home) for leg in errand.legs)
    doubted = [leg.business.name for leg in errand.legs if leg.glance.is_in_doubt]
    lines = (f"{' and '.join(doubted)} may think that it's booked with them.",) if doubted else ()
    card = replace(
        card, title=capital(brief.job), headline="Getting quotes", columns=columns, lines=lines
    )
    if won and won.glance.booked and (call := home.calls.get(won.call_id or "")):
        headline = stake(won.glance.booked, brief.local(home.now).date(), " · ")
        buttons = call_card(call, home).buttons[:-1]
        return replace(card, note="Booked", headline=headline, tone="good", buttons=buttons)
    if errand.ended_at is None:
        return card
    kept = home.kept_quote(errand)
    buttons = (Button("Ring back", "ring back", kept.id),) if kept else ()
    lines = lines if columns else (errand_telling.status(errand, home),)
    return replace(card, headline="Not booked", tone="bad", buttons=buttons, lines=lines)


def _quote(errand: Errand, leg: Leg, home: Home) -> Column:
    call, ending = home.calls.get(leg.call_id or ""), leg.glance.ending
    bid = (call and call.bid) or leg.kept
    terms = leg.glance.booked or (bid.terms if bid else None)
    if ending is Ending.QUOTED and errand.closing:
        ending = Ending.NOT_CHOSEN
    if ending and leg.outcome:
        state = _ENDED.get(ending, capital(leg.outcome.replace("_", " ")))
    elif call and call.bid and not call.bid.has_turn and not call.ending:
        state = "Holding"
    else:
        state = telling.doing(call) if call else "To call"
    if terms is None:
        return Column(leg.business.name, "No quote" if ending else "…", state)
    when = capital(write_when(terms.when, errand.plan.brief.local(home.now).date()))
    tone: Tone = "good" if leg.glance.booked else "asking" if bid and bid.concerns else "calm"
    return Column(leg.business.name, str(terms.total or "No total"), f"{state}. {when}", tone)


def _check_ins(card: Card, errand: Errand, home: Home) -> Card:
    def column(leg: Leg) -> Column:
        if leg.outcome is None:
            return Column(
                leg.business.name, "…", "On the call" if leg.is_open else "Not called yet"
            )
        verdict, tone = VERDICTS.get(leg.outcome, ("Not reached", "bad"))
        return Column(
            leg.business.name,
            verdict,
            leg.glance.words or ("Will try again" if leg.due else ""),
            tone,
        )

    legs = errand_telling.by_urgency(errand)
    columns = tuple(map(column, legs[:MOST_QUOTES]))
    card = replace(card, tone=columns[0].tone, lines=(errand_telling.status(errand, home),))
    if len(legs) == 1:
        return replace(card, headline=columns[0].headline if legs[0].outcome else "To call")
    fine = sum(leg.outcome is Outcome.FINE for leg in legs)
    lines = card.lines if len(legs) > len(columns) else ()
    return replace(card, headline=f"{fine} of {len(legs)} fine", columns=columns, lines=lines)
