"""The last questions before any call or errand starts."""

from ambient.call.brief import Brief, IfOver
from ambient.call.goal import CheckOn
from ambient.call.record import Call
from ambient.errand.record import Plan
from ambient.owner import errand_telling, telling
from ambient.owner.dialogs.dialog import Dialog, Reply
from ambient.owner.phrases import listed
from ambient.services import numbers
from ambient.speech.values import Window

_IF_OVER = {"Offer my limit": IfOver.OFFER, "Decline": IfOver.DECLINE, "Ask me here": IfOver.ASK}
_IF_OVER_WORDS = {"Offer my limit": "offer", "Decline": "decline|^no$", "Ask me here": "ask|wait"}
_UNREACHABLE = "I have no way to reach you once this closes."
_URGENT = "It's urgent"
_HOURS = {"In the morning": "morning|wait|later|tomorrow", _URGENT: r"urgent|emergency|\bnow\b"}


def start(
    dialog: Dialog, plan: Plan, wished: Window | None = None, key: str | None = None
) -> Reply:
    """`wished` holds the times that the owner named, to be said back."""
    plan = _within_hours(dialog, plan)
    if not dialog.home.is_reachable:
        plan = plan.but(brief=_unreachable(dialog, plan.brief))
    dialog.unlock()
    item = dialog.desk.begin(dialog.home, plan, key or dialog.id)
    refused = telling.refused(item) if isinstance(item, Call) else None
    return Reply(
        refused or errand_telling.starting(plan, wished or Window(), dialog.home.now), item.id
    )


def _within_hours(dialog: Dialog, plan: Plan) -> Plan:
    brief, at = plan.brief, plan.start_at or dialog.home.now
    callable_ = (
        each
        for each in plan.businesses
        if numbers.country_of(each.phone) in dialog.settings.countries
    )
    closed = [each for each in callable_ if not numbers.is_calling_time(each.phone, brief.zone, at)]
    if not closed or brief.is_urgent:
        return plan
    who = (
        listed([each.name for each in closed]) if len(closed) < len(plan.businesses) else plan.title
    )
    text = f"That's outside calling hours for {who}. Shall I call in the morning, or is it urgent?"
    if dialog.choose("hours", text, _HOURS) == _URGENT:
        return plan.but(brief=brief.but(is_urgent=True))
    return plan.but(
        start_at=max(numbers.next_morning(each.phone, brief.zone, at) for each in closed)
    )


def _unreachable(dialog: Dialog, brief: Brief) -> Brief:
    if brief.limit is not None:
        choices = "shall I offer your limit, decline, or ask you here?"
        text = f"{_UNREACHABLE} If it's over {brief.limit}, {choices}"
        return brief.but(if_over=_IF_OVER[dialog.choose("if over", text, _IF_OVER_WORDS)])
    loss = "If I need your word and don't get it, I won't book."
    if brief.goal.is_interview:
        is_check_in = isinstance(brief.goal, CheckOn)
        loss = (
            "I couldn't page you if they're unwell."
            if is_check_in
            else "You'd have to ask me what they said."
        )
    text, go_ahead = f"{_UNREACHABLE} {loss}", {"Go ahead": r"^(?:go|ok|okay|yes|fine)\b"}
    dialog.choose("unreachable", text, go_ahead, f"{text} Say go ahead, or cancel.")
    return brief
