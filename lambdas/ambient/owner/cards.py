"""What a screen shows. The Echo's document and the call's web page are both drawn from a card."""

import hashlib
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Literal

from ambient.call.events import Choice
from ambient.call.proposal import Speaker, Turn
from ambient.call.question import CHOICES, Matter, Question
from ambient.call.record import Call
from ambient.owner import numbers, telling
from ambient.owner.dialogs.dialog import YES, Keyboard, Prompt
from ambient.owner.home import Home
from ambient.speech.values import Money

Tone = Literal["calm", "asking", "good", "bad"]
REPLY, CANCEL = "reply", "cancel"

_MOST_RECENT_JOBS = 3
_MOST_CHOICES_IN_A_ROW = 3
# For each of a matter's choices. A menu's options are tiles.
_LABELS = {
    Matter.QUERY: ("Type an answer", "Don't tell them"),
    Matter.FACT: ("Share it", "Don't tell them"),
    Matter.SECRET: ("Join the call", "Don't join"),
    Matter.MENU: ("", "Hang up"),
    Matter.LISTING: ("Call them", "Don't call"),
    Matter.MOBILE: ("They've agreed", "Don't call"),
}


@dataclass(frozen=True)
class Button:
    label: str
    action: str
    """The name of a dialog, or a `Choice`."""
    call_id: str = ""
    question: int = 0
    value: str = ""
    """Never the words of a person: an amount, a phone number or the position of a choice."""
    detail: str = ""
    is_main: bool = False


@dataclass(frozen=True)
class Card:
    phase: str
    """The card is drawn anew when this changes. Within a phase only its texts change."""
    title: str
    note: str
    headline: str
    tone: Tone = "calm"
    lines: tuple[str, ...] = ()
    tiles: tuple[Button, ...] = ()
    buttons: tuple[Button, ...] = ()
    keyboard: Keyboard | None = None
    is_secret: bool = False
    call_id: str = ""


def call_card(call: Call, now: datetime) -> Card:
    title, today = call.brief.business.name, call.brief.local(now).date()

    def card(
        phase: str, note: str, headline: str, tone: Tone, lines: list[str], *buttons: Button
    ) -> Card:
        headline = headline[:1].upper() + headline[1:]
        return Card(phase, title, note, headline, tone, tuple(lines), (), buttons, call_id=call.id)

    def button(label: str, action: str, *, is_main: bool = False) -> Button:
        return Button(label, action, call.id, is_main=is_main)

    home = button("Home", "home")
    if asked := call.question if call.is_open(now) else None:
        left = f"{max(0, int((asked.deadline - now).total_seconds()))} s to answer"
        is_terms = asked.matter is Matter.TERMS
        headline = (
            telling.stake(asked.terms, today, " · ") if is_terms else telling.put(call, asked)
        )
        why = list(filter(None, [telling.reasons(call, asked)]))
        asking = card(
            f"question {asked.number}", left, headline, "asking", why, *_choices(call, asked)
        )
        return replace(asking, tiles=_options(call, asked))
    if call.is_open(now):
        buttons = (button("Say something", "tell"), button("Hang up", "hang up"), home)
        captions = [caption(call, turn) for turn in call.transcript]
        return card("live", "On the call", telling.doing(call), "calm", captions, *buttons)
    if call.result and call.booking:
        proof = call.booking.proof
        lines = [f"Ambient: {proof.read_back}", f"{title}: {proof.reply}"]
        buttons = (
            button("Hear them say yes", "hear the yes", is_main=True),
            button("Remind me", "remind"),
            home,
        )
        return card(
            "over", "Booked", telling.stake(proof.terms, today, " · "), "good", lines, *buttons
        )
    again = [button("Ring back", "ring back")] if telling.may_ring_back(call) else []
    headline = "Not booked" if call.result else "Result unknown"
    return card("over", "Call ended", headline, "bad", [telling.status(call, now)], *again, home)


def with_other_questions(card: Card, home: Home) -> Card:
    others = (call for call in home.asking if call.id != card.call_id)
    return replace(card, tiles=(*card.tiles, *(_news_tile(call, home.now) for call in others)))


def home_card(home: Home) -> Card:
    if home.settings is None:
        start = (Button("Set up", "set up", is_main=True),)
        about = ("I phone a business for you, and book only on a clean yes.",)
        return Card("home", "Ambient", "", "Welcome", lines=about, buttons=start)
    news = [*home.open, *home.unheard]
    tiles = [_news_tile(call, home.now) for call in news]
    tiles += [
        Button(n.business, "messages", detail="New message", is_main=True) for n in home.notices
    ]
    tiles += [
        Button(c.name, "call", value=c.phone, detail=numbers.written(c.phone))
        for c in home.settings.contacts
    ]
    past = {
        (j.phone, j.job): j
        for j in home.activity.jobs
        if j.phone and j.call_id not in {c.id for c in news}
    }
    tiles += [
        Button(
            job.job[:1].upper() + job.job[1:], "call", job.call_id, detail=f"Again: {job.business}"
        )
        for job in list(past.values())[:_MOST_RECENT_JOBS]
    ]
    note = "Alerts on" if home.is_reachable else "Alerts off"
    buttons = (
        Button("New contact", "save contact", is_main=not tiles),
        Button("Bookings", "bookings"),
        Button("Settings", "settings"),
    )
    digest = hashlib.sha256(repr((tiles, note)).encode()).hexdigest()[:8]
    headline = "Who should I call?" if tiles else "Add a business to call"
    return Card(
        f"home {digest}",
        f"Ambient, for {home.settings.name}",
        note,
        headline,
        tiles=tuple(tiles),
        buttons=buttons,
    )


def prompt_card(prompt: Prompt) -> Card:
    choices = [
        Button(label, REPLY, value=str(at), is_main=label == YES)
        for at, label in enumerate(prompt.choices)
    ]
    is_menu = len(choices) > _MOST_CHOICES_IN_A_ROW
    send = [Button("Next", REPLY, is_main=True)] if prompt.keyboard else []
    lead, _, question = prompt.text.rpartition(". ")
    # A number that is being read back is the point of its card, so it stays in the headline.
    headline, lead = (
        (prompt.text, "") if prompt.spoken and lead else (question, lead and f"{lead}.")
    )
    return Card(
        "prompt",
        "Ambient",
        "",
        headline,
        lines=tuple(filter(None, [f"{prompt.notice} {lead}".strip()])),
        tiles=tuple(each for each in choices if is_menu),
        buttons=(*send, *(() if is_menu else choices), Button("Cancel", CANCEL)),
        keyboard=prompt.keyboard,
        is_secret=prompt.is_secret,
    )


def caption(call: Call, turn: Turn) -> str:
    if turn.speaker is Speaker.AMBIENT:
        return f"Ambient: {turn.english or turn.text}"
    return f"{call.brief.business.name}: {telling.quoted(turn)}"


def _news_tile(call: Call, now: datetime) -> Button:
    detail = "Needs your answer" if call.question else call_card(call, now).note
    return Button(call.brief.business.name, "status", call.id, detail=detail, is_main=True)


def _options(call: Call, asked: Question) -> tuple[Button, ...]:
    return tuple(
        Button(
            option.label[:1].upper() + option.label[1:],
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
