"""Calling again: the last job once more, or a quote that was kept."""

from ambient.call.brief import Brief, PriceRule
from ambient.call.goal import Book
from ambient.call.record import Call
from ambient.call.result import Ending
from ambient.errand.record import MOST_TRIES, Errand, Kind, Plan
from ambient.owner import errand_telling, telling
from ambient.owner.dialogs.dialog import Dialog, Reply
from ambient.owner.dialogs.starting import start
from ambient.owner.home import Home, Item
from ambient.owner.later import take_call_time, take_persistence
from ambient.owner.phrases import closed, stake
from ambient.owner.refusal import Refusal, RefusedError
from ambient.owner.ringing_back import brief_to_ring_back, key_to_ring_back
from ambient.services.briefing import brought_up_to_date
from ambient.speech.values import Money


def again(dialog: Dialog, words: str | None = None) -> Reply:
    """`words` may say when, and whether to keep trying."""
    home, last = dialog.home, _last(dialog)
    if last is None:
        return Reply(telling.NO_CALL_YET)
    if why_not := _why_not_again(last, home):
        return Reply(f"{why_not} {errand_telling.status(last, home)}", last.id)
    plan = last.plan if isinstance(last, Errand) else Plan.of(last.brief)
    brief = brought_up_to_date(plan.brief, dialog.settings).but(is_urgent=False)
    keeps_trying, rest = take_persistence(
        dialog.answers.get("words", "") if words is None else words
    )
    at, rest = take_call_time(rest, brief.local(home.now))
    if rest:
        raise RefusedError(Refusal.BAD_TIME)
    if brief.window.days and max(brief.window.days) < brief.local(at or home.now).date():
        return Reply("The days that you wanted will have passed. Please give me the job afresh.")
    tries = MOST_TRIES if keeps_trying or plan.kind is Kind.CHECK_ON else 1
    return start(dialog, plan.but(brief=brief, start_at=at, tries=tries))


def keep_trying(dialog: Dialog) -> Reply:
    return again(dialog, "keep trying")


def ring_back(dialog: Dialog) -> Reply:
    old = _kept_quote(dialog)
    return offer_to_ring_back(dialog, old, None, "") if old else _no_quote(dialog)


def take_it(dialog: Dialog) -> Reply:
    """The owner hears the terms that they approve, since they may never have seen them."""
    if (old := _kept_quote(dialog)) is None:
        return _no_quote(dialog)
    terms, brief = old.notes.terms, brief_to_ring_back(old, dialog.home)
    if not isinstance(brief.goal, Book) or brief.goal.quote is None:
        return offer_to_ring_back(dialog, old, None, "That quote can't be taken as it stands.")
    said = [
        f"They said: {closed(words)}" for words in (terms.price_words, terms.fee_words) if words
    ]
    quote = f"{old.title} quoted {stake(terms, brief.local(dialog.home.now).date())}."
    if not dialog.confirm("take it", " ".join([quote, *said, "Shall I take that?"])):
        return Reply("Okay, I won't.", old.id)
    return _ring(dialog, old, brief.but(goal=brief.goal.but(is_approved=True)))


def offer_to_ring_back(dialog: Dialog, old: Call, offer: Money | None, why: str) -> Reply:
    """`offer` is what the owner, too late, was willing to pay in place of the quote."""
    brief = brief_to_ring_back(old, dialog.home)
    if offer:
        brief = brief.but(price_rule=PriceRule.LIMIT, limit=offer)
    limit = f", with a limit of {brief.limit}" if brief.limit else ""
    if not dialog.confirm("ring back", f"{why} Shall I ring {old.title} back{limit}?".strip()):
        return Reply("Okay, I won't.", old.id)
    return _ring(dialog, old, brief)


def _ring(dialog: Dialog, old: Call, brief: Brief) -> Reply:
    reply = start(dialog, Plan.of(brief), key=key_to_ring_back(old))
    is_now = reply.words.startswith("Calling")
    return Reply(f"Ringing {old.title} back.", reply.call_id) if is_now else reply


def _last(dialog: Dialog) -> Item | None:
    given = dialog.answers.get("call")
    last = dialog.item(given) if given else next(iter(dialog.home.items), None)
    if isinstance(last, Call) and last.brief.errand and not last.brief.compares:
        last = dialog.item(last.brief.errand)
    if last:
        # Another may have become the latest by the dialog's next turn.
        dialog.answers["call"] = last.id
    return last


def _kept_quote(dialog: Dialog) -> Call | None:
    last = _last(dialog)
    return dialog.home.kept_quote(last) if last else None


def _no_quote(dialog: Dialog) -> Reply:
    return Reply("I have no open quote to ring back about.", dialog.answers.get("call"))


def _why_not_again(last: Item, home: Home) -> str | None:
    results = [call.result for call in home.calls_of(last) if call.result]
    if last.is_open(home.now):
        return "That's still under way, so I haven't started another."
    if any(each.booking or each.ending is Ending.CALLED_OFF for each in results):
        return "That's already done, so I haven't called again."
    is_lost = any(call.is_lost(home.now) for call in home.calls_of(last))
    if is_lost or any(each.may_think_booked for each in results):
        return "Another call could book it twice, so I haven't made one."
    return None
