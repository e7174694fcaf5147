"""The card of one call."""

from dataclasses import replace
from datetime import datetime

from ambient.call.events import Choice
from ambient.call.goal import Book
from ambient.call.proposal import Speaker, Turn
from ambient.call.question import CHOICES, Matter, Question
from ambient.call.record import Call
from ambient.call.result import Outcome, Result
from ambient.owner import results, telling
from ambient.owner.cards.card import Button, Card, Tone
from ambient.owner.home import Home
from ambient.owner.phrases import capital, quoted, stake
from ambient.speech.values import Money

# For each of a matter's choices. A menu's options are tiles.
_LABELS = {
    Matter.QUERY: ("Type an answer", "Don't tell them"),
    Matter.FACT: ("Share it", "Don't tell them"),
    Matter.SECRET: ("Join the call", "Don't join"),
    Matter.MENU: ("", "Hang up"),
    Matter.LISTING: ("Call them", "Don't call"),
    Matter.MOBILE: ("They've agreed", "Don't call"),
}
VERDICTS: dict[Outcome, tuple[str, Tone]] = {
    Outcome.ANSWERED: ("Their answer", "good"),
    Outcome.PROMISED: ("Promised", "good"),
    Outcome.FINE: ("Fine", "good"),
    Outcome.NEEDS_SOMETHING: ("Needs something", "asking"),
    Outcome.UNCLEAR: ("Unclear", "bad"),
    Outcome.RED_FLAG: ("May be unwell", "bad"),
}
_AGAIN = (Outcome.BUSY, Outcome.NO_ANSWER)


def call_card(call: Call, home: Home) -> Card:
    note = (
        "An outside agent is speaking" if call.agent and call.agent.is_watching else "On the call"
    )
    card = Card("live", call.title, note, telling.doing(call), call_id=call.id)
    if call.question and call.is_open(home.now):
        return _question(card, call, call.question, home.now)
    if call.is_open(home.now):
        buttons = (Button("Say something", "tell", call.id), Button("Hang up", "hang up", call.id))
        captions = tuple(caption(call, turn) for turn in call.transcript)
        return replace(card, lines=captions, buttons=(*buttons, Button("Home", "home", call.id)))
    card = replace(card, phase="over", note="Call ended", headline="Result unknown", tone="bad")
    card = replace(card, lines=(telling.status(call, home.now),))
    card = _result(card, call, call.result, home) if call.result else card
    return replace(card, buttons=(*card.buttons, Button("Home", "home", call.id)))


def _question(card: Card, call: Call, asked: Question, now: datetime) -> Card:
    is_terms, today = asked.matter is Matter.TERMS, call.brief.local(now).date()
    return replace(
        card,
        phase=f"question {asked.number}",
        note=f"{max(0, int((asked.deadline - now).total_seconds()))} s to answer",
        headline=capital(
            stake(asked.terms, today, " · ") if is_terms else telling.put(call, asked)
        ),
        tone="asking",
        lines=tuple(filter(None, [telling.reasons(call, asked)])),
        tiles=_options(call, asked),
        buttons=tuple(_choices(call, asked)),
    )


def _result(card: Card, call: Call, ended: Result, home: Home) -> Card:
    goal, today = call.brief.goal, call.brief.local(home.now).date()
    if proof := ended.proof:
        remind = [Button("Remind me", "remind", call.id)] if ended.booking else []
        return replace(
            card,
            note=results.what_was_done(call, ended),
            headline=capital(stake(proof.terms, today, " · ")),
            tone="good",
            lines=(f"Ambient: {proof.read_back}", f"{call.title}: {proof.reply}"),
            buttons=(Button("Hear them say yes", "hear the yes", call.id, is_main=True), *remind),
        )
    failure = "Not booked" if isinstance(goal, Book) else "Not changed"
    failure = "No result" if goal.is_interview else failure
    headline, tone = VERDICTS.get(ended.outcome, (failure, "bad"))
    buttons = [Button("Ring back", "ring back", call.id)] if home.may_ring_back(call) else []
    buttons += [Button("Keep trying", "keep trying", call.id)] if ended.outcome in _AGAIN else []
    return replace(card, headline=headline, tone=tone, buttons=tuple(buttons))


def caption(call: Call, turn: Turn) -> str:
    if turn.speaker is Speaker.AMBIENT:
        return f"Ambient: {turn.english or turn.text}"
    return f"{call.brief.business.name}: {quoted(turn)}"


def _options(call: Call, asked: Question) -> tuple[Button, ...]:
    return tuple(
        Button(
            capital(option.label),
            Choice.PRESS.value,
            call.id,
            asked.number,
            str(at),
            detail=f"Press {option.key}" if option.key else "Say it",
        )
        for at, option in enumerate(asked.options)
    )


def _choices(call: Call, asked: Question) -> list[Button]:
    def button(label: str, choice: Choice, amount: Money | None = None) -> Button:
        """It carries the amount that it shows, so it can approve no other."""
        is_main = choice is CHOICES[asked.matter][0]
        return Button(
            label,
            choice.value,
            call.id,
            asked.number,
            amount.code if amount else "",
            is_main=is_main,
        )

    if asked.matter is not Matter.TERMS:
        labelled = zip(_LABELS[asked.matter], CHOICES[asked.matter], strict=True)
        hang_up = [Button("Hang up", "hang up", call.id)] if asked.query else []
        return [*(button(label, choice) for label, choice in labelled if label), *hang_up]
    total, limit = asked.terms.total, call.brief.limit
    is_over = limit is not None and not (total and total.is_within(limit))
    return [
        button(f"Book {total or 'it'}", Choice.BOOK, total),
        *([button(f"Offer {limit}", Choice.OFFER, limit)] if is_over else []),
        button("Other amount", Choice.OFFER),
        button("Decline", Choice.DECLINE),
    ]
