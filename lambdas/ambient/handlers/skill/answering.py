"""Answering a question and hanging up, by voice or by touch."""

from ask_sdk_model import Response

from ambient.call.events import Choice
from ambient.handlers.skill import screen
from ambient.handlers.skill.visit import Visit
from ambient.owner.amounts import read_amount
from ambient.speech.values import Money

_NOTHING_ASKED = "There's no question waiting."


def by_voice(visit: Visit, choice: Choice) -> Response:
    """An answer counts only for a question that this device has put."""
    call, put = visit.desk.latest(visit.household), visit.memory.question
    if call is None or (put is None and call.question is None):
        return visit.show_status(call, _NOTHING_ASKED)
    if put is None:
        return visit.show(call, "First, here's the question.")
    words = visit.slot("amount")
    amount = read_amount(words, call.brief.currency, visit.now) if words else None
    if amount is None and (words or choice is Choice.OFFER):
        return visit.show_status(call, "I didn't catch one clear amount.")
    if amount is None and call.asked and (call.id, call.asked.number) == put:
        amount = call.asked.terms.total
    return _answer(visit, *put, choice, amount)


def by_touch(visit: Visit) -> Response:
    match visit.request.arguments:
        case [screen.POLL, str(call_id), str(phase)]:
            return _poll(visit, call_id, phase)
        case [screen.HANG_UP, str(call_id), *_]:
            return _hang_up(visit, call_id)
        case [str(action), str(call_id), int(question) | float(question), str(shown)]:
            cents, _, currency = shown.partition(" ")
            amount = Money(cents=int(cents), currency=currency) if shown else None
            return _answer(visit, call_id, int(question), Choice(action), amount)
    raise ValueError("the screen sent an event that no button makes")


def hang_up(visit: Visit) -> Response:
    call = visit.desk.latest(visit.household)
    return _hang_up(visit, call.id) if call else visit.show_status(None)


def _answer(
    visit: Visit, call_id: str, question: int, choice: Choice, amount: Money | None
) -> Response:
    visit.desk.answer(visit.household, call_id, question, choice, amount)
    words = {
        Choice.BOOK: f"Approved{f' at {amount}' if amount else ''}. It's booked once they confirm.",
        Choice.OFFER: f"I'll offer {amount}, and go ahead if they take it.",
        Choice.DECLINE: "Okay, I'll tell them no.",
    }
    return _show_latest(visit, words[choice])


def _hang_up(visit: Visit, call_id: str) -> Response:
    visit.desk.hang_up(visit.household, call_id)
    return _show_latest(visit, "Okay, I'll say goodbye and hang up.")


def _show_latest(visit: Visit, words: str) -> Response:
    call = visit.desk.latest(visit.household)
    return visit.show(call, words) if call else visit.tell(words)


def _poll(visit: Visit, call_id: str, phase: str) -> Response:
    call = visit.desk.latest(visit.household)
    if call is None:
        return visit.silence()
    now = screen.phase(call, visit.now)
    if (call.id, now) == (call_id, phase):
        return visit.builder.add_directive(screen.refresh(call, visit.now)).response
    return visit.show(call, "") if now == "live" else visit.show_status(call)
