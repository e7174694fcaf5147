"""The home screen, and the choice of card for a call or an errand."""

from dataclasses import replace

from ambient.call.record import Call
from ambient.owner.cards.calls import call_card
from ambient.owner.cards.card import Button, Card, digest
from ambient.owner.cards.errands import errand_card
from ambient.owner.home import Home, Item
from ambient.owner.phrases import capital
from ambient.services.numbers import national

_MOST_RECENT_JOBS = 3


def card_of(item: Item, home: Home) -> Card:
    return call_card(item, home) if isinstance(item, Call) else errand_card(item, home)


def with_other_questions(card: Card, home: Home) -> Card:
    others = (item for item in home.asking if item.id != card.call_id)
    return replace(card, tiles=(*card.tiles, *(_news_tile(item, home) for item in others)))


def home_card(home: Home) -> Card:
    if home.settings is None:
        start = (Button("Set up", "set up", is_main=True),)
        about = ("I phone a business for you, and book only on a clean yes.",)
        return Card("home", "Ambient", "", "Welcome", lines=about, buttons=start)
    news = [*home.under_way, *home.unheard]
    tiles = [_news_tile(item, home) for item in news]
    tiles += [
        Button(n.business, "messages", detail="New message", is_main=True) for n in home.notices
    ]
    tiles += [
        Button(d.title, "draft", value=d.id, detail="Draft to approve", is_main=True)
        for d in home.drafts
    ]
    tiles += [
        Button(c.name, "call", value=c.phone, detail=national(c.phone))
        for c in home.settings.contacts
    ]
    past = {
        (j.phone, j.job): j
        for j in home.activity.jobs
        if j.phone and j.call_id not in {c.id for c in news}
    }
    tiles += [
        Button(capital(job.job), "call", job.call_id, detail=f"Again: {job.business}")
        for job in list(past.values())[:_MOST_RECENT_JOBS]
    ]
    note = "Alerts on" if home.is_reachable else "Alerts off"
    buttons = (
        Button("New contact", "save contact", is_main=not tiles),
        Button("Bookings", "bookings"),
        Button("Settings", "settings"),
    )
    headline = "Who should I call?" if tiles else "Add a business to call"
    return Card(
        f"home {digest(tiles, note)}",
        f"Ambient, for {home.settings.name}",
        note,
        headline,
        tiles=tuple(tiles),
        buttons=buttons,
    )


def _news_tile(item: Item, home: Home) -> Button:
    shown = home.subject(item.id) or item
    detail = "Needs your answer" if shown.question else card_of(shown, home).note
    return Button(item.title, "status", item.id, detail=detail, is_main=True)
