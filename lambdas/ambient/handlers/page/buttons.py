"""What the page's buttons do. Each returns the notice that is then shown."""

from collections.abc import Mapping

from ambient.call.events import Choice
from ambient.call.record import Call
from ambient.errand.record import Errand
from ambient.owner import telling
from ambient.owner.amounts import read_amount
from ambient.owner.desk import Desk
from ambient.owner.dialogs.answering import split_question
from ambient.owner.home import Home, Item
from ambient.owner.refusal import Refusal, RefusedError
from ambient.speech.values import Money


def press(desk: Desk, home: Home, item: Item, form: Mapping[str, str]) -> str:
    """A button's value is its action, and then its question and amount if it has them.

    An errand's link shows one of its calls after another, so a form also names its own.
    """
    action, _, rest = form["press"].partition(":")
    meant = home.item(form.get("for", item.id))
    if meant is None or (meant.id != item.id and not _is_kin(meant, item)):
        raise RefusedError(Refusal.NO_CALL)
    if action == "hang up":
        desk.hang_up(meant)
        return telling.ending(meant)
    if isinstance(meant, Call):
        return _press_on_a_call(desk, meant, action, rest, form)
    is_yes = {Choice.ALLOW: True, Choice.DECLINE: False}[Choice(action)]
    desk.answer_errand(meant, int(rest.partition(":")[0]), is_yes=is_yes)
    return "Okay."


def _press_on_a_call(
    desk: Desk, call: Call, action: str, rest: str, form: Mapping[str, str]
) -> str:
    if action == "say":
        words, is_question = split_question(form["words"].strip())
        desk.instruct(call, words, rest, is_question=is_question)
        return telling.passing_on(is_question=is_question)
    choice, (question, _, shown) = Choice(action), rest.partition(":")
    if choice is Choice.PRESS:
        desk.answer(call, int(question), choice, None, option=int(shown))
        return telling.answered(choice, None)
    amount = Money.parse(shown) if shown else None
    if choice is Choice.OFFER and amount is None:
        amount = read_amount(form["amount"], call.brief.currency, desk.clock())
        if amount is None:
            raise ValueError("not an amount")
    desk.answer(call, int(question), choice, amount, form.get("words", "").strip())
    return telling.answered(choice, amount)


def _is_kin(one: Item, other: Item) -> bool:
    """Whether both are one errand, or its calls."""
    errands = {each.id if isinstance(each, Errand) else each.brief.errand for each in (one, other)}
    return len(errands) == 1 and None not in errands
