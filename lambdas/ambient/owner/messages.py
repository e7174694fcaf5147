"""What is sent to an owner whose skill is closed."""

from ambient.call.goal import CheckOn
from ambient.call.record import Call
from ambient.call.result import Ending, Outcome
from ambient.owner import errand_telling, results
from ambient.owner.home import Home, Item
from ambient.services.channels import Message
from ambient.shipped_files import invocation_name

# An errand reports for its calls when it ends. These cannot wait for that.
_NEWS_AT_ONCE = (Outcome.PROMISED, Outcome.UNCLEAR, Outcome.NEEDS_SOMETHING)


def question(item: Item, home: Home, link: str) -> Message | None:
    """None for one that has been answered already."""
    if (asked := item.question) is None:
        return None
    words = errand_telling.status(item, home)
    seconds = int((asked.deadline - home.now).total_seconds())
    how = f"Answer within {seconds} seconds" if isinstance(item, Call) else "Answer here"
    return Message(
        id=f"{item.id} {asked.number}",
        subject=f"Your call to {item.title} needs your answer",
        written=f"{words} {how}: {link}",
        spoken=f"{words} To answer, open {invocation_name()}.",
        is_urgent=True,
        at=home.now,
    )


def result(item: Item, home: Home, link: str) -> Message | None:
    if isinstance(item, Call) and item.brief.errand and not _cannot_wait(item):
        return None
    words, calls = errand_telling.status(item, home), home.calls_of(item)
    written = f"{words} {link}"
    if proof := next((call.booking.proof for call in calls if call.booking), None):
        calendar = f"Calendar entry: {link}?ics " if proof.terms.when.day else ""
        written = f"{words} They said: {proof.reply} {calendar}The proof: {link}"
    return Message(item.id, f"Your call to {item.title}", written, words, False, home.now)


def page(call: Call, home: Home, link: str) -> Message:
    words = results.check_in(call.title, Ending.RED_FLAG, call.interview.telling_words)
    written = (
        f"{words} Their number is {call.brief.business.phone}. I haven't called for help. {link}"
    )
    return Message(f"{call.id} flag", f"{call.title} may be unwell", written, words, True, home.now)


def _cannot_wait(call: Call) -> bool:
    is_missed = isinstance(call.brief.goal, CheckOn) and call.phone.dialled_at is not None
    outcome = call.result.outcome if call.result else None
    return outcome in _NEWS_AT_ONCE or (is_missed and outcome is Outcome.UNCONFIRMED)
