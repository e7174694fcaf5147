"""Answering a question, steering a call and hanging up."""

import re
from collections.abc import Sequence
from typing import TypeVar

from ambient.call.events import Choice
from ambient.call.question import CHOICES, Matter, Question
from ambient.call.record import Call
from ambient.errand.record import Errand
from ambient.owner import errand_telling, numbers, telling
from ambient.owner.amounts import read_amount
from ambient.owner.desk import why_not
from ambient.owner.dialogs.again import offer_to_ring_back
from ambient.owner.dialogs.dialog import Dialog, Prompt, Reply
from ambient.owner.home import Item
from ambient.owner.refusal import Refusal, RefusedError
from ambient.speech.values import Money

_SPENDS = (Choice.BOOK, Choice.OFFER)
_A_QUESTION = re.compile(r"(?:ask (?:them )?)|(?=.*\?$)", re.IGNORECASE)

One = TypeVar("One", bound=Item)


def which(dialog: Dialog, calls: Sequence[One]) -> One:
    if len(calls) == 1:
        return calls[0]
    chosen = calls[dialog.pick("which", "Which call", [call.title for call in calls])]
    # The list of calls may change before the dialog's next turn.
    dialog.answers["call"] = chosen.id
    return chosen


def answer(dialog: Dialog) -> Reply:
    """A button names its question. By voice it is the one that this device last put."""
    given, choice = dialog.answers, Choice(dialog.answers["choice"])
    if "question" not in given:
        return _put_the_question(dialog, choice)
    call, number = dialog.item(given["call"]), int(given["question"])
    if isinstance(call, Errand):
        return _answer_errand(dialog, call, number, choice)
    return _answer_call(dialog, call, number, choice)


def _answer_errand(dialog: Dialog, errand: Errand, number: int, choice: Choice) -> Reply:
    if choice not in (Choice.ALLOW, Choice.BOOK, Choice.DECLINE):
        raise RefusedError(Refusal.OTHER_KIND, errand.id)
    if is_yes := choice is not Choice.DECLINE:
        dialog.unlock()
    dialog.desk.answer_errand(errand, number, is_yes=is_yes)
    return Reply("Okay.", errand.id)


def _answer_call(dialog: Dialog, call: Call, number: int, choice: Choice) -> Reply:
    given = dialog.answers
    if call.asked and (said := given.get("plain")):
        choice = _meaning_of(said, call.asked)
        given |= {"words": said} if choice is Choice.TELL else {}
    amount = None if choice is Choice.PRESS else _amount(dialog, call, number, choice)
    if choice in _SPENDS and dialog.home.may_ring_back(call):
        return offer_to_ring_back(dialog, call, amount, "That call has ended.")
    if why := why_not(call, number, choice, amount, dialog.home.now):
        raise RefusedError(why, call.id)
    words = ""
    if choice is Choice.TELL:
        words = dialog.ask(
            Prompt(key="words", text="What should I tell them?"), lambda w: w or None, ""
        )
    option = _option(dialog, call.asked) if choice is Choice.PRESS and call.asked else 0
    if choice in (*_SPENDS, Choice.ALLOW):
        dialog.unlock()
    dialog.desk.answer(call, number, choice, amount, words, option)
    return Reply(telling.answered(choice, amount), call.id)


def tell(dialog: Dialog) -> Reply:
    """With their own question open, these words answer it. Otherwise they are passed on."""
    given = dialog.answers
    call = _open_call(dialog)
    prompt = Prompt(key="words", text=f"What should I tell or ask {call.brief.business.name}?")
    words, is_question = split_question(dialog.ask(prompt, lambda words: words or None, ""))
    asked = call.question
    if asked and asked.matter is Matter.QUERY and not is_question:
        dialog.desk.answer(call, int(given.get("question", asked.number)), Choice.TELL, None, words)
    else:
        dialog.desk.instruct(call, words, dialog.id, is_question=is_question)
    return Reply(telling.passing_on(is_question=is_question), call.id)


def split_question(words: str) -> tuple[str, bool]:
    """The words without a leading "ask them", and whether they are a question."""
    found = _A_QUESTION.match(words)
    return (words[found.end() :], True) if found else (words, False)


def hang_up(dialog: Dialog) -> Reply:
    """By voice it ends a whole errand. A call's own button ends that call."""
    live, given = dialog.home.live, dialog.answers.get("call")
    if not given and not live:
        raise RefusedError(Refusal.NOT_ON_A_CALL)
    return _end(dialog, dialog.item(given) if given else which(dialog, live))


def cancel_errand(dialog: Dialog) -> Reply:
    if given := dialog.answers.get("call"):
        return _end(dialog, dialog.item(given))
    errands = [item for item in dialog.home.under_way if isinstance(item, Errand)]
    return _end(dialog, which(dialog, errands)) if errands else Reply(telling.NO_ERRAND)


def _end(dialog: Dialog, item: Item) -> Reply:
    dialog.desk.hang_up(item)
    return Reply(telling.ending(item), item.id)


def _open_call(dialog: Dialog) -> Call:
    if "call" in dialog.answers:
        return dialog.call(dialog.answers["call"])
    if not dialog.home.open:
        raise RefusedError(Refusal.NOT_ON_A_CALL)
    return which(dialog, dialog.home.open)


def _meaning_of(yes_or_no: str, asked: Question) -> Choice:
    """To the business's own question, either word is the answer to pass on."""
    choices = CHOICES[asked.matter]
    return choices[0] if yes_or_no == "yes" or asked.matter is Matter.QUERY else choices[-1]


def _option(dialog: Dialog, asked: Question) -> int:
    """A tile gives its position. By voice it is the option's key, or words of its label."""

    def read(words: str) -> int | None:
        key, said = numbers.read_digits(words.removeprefix("option ")), set(words.lower().split())
        fits = [
            at
            for at, option in enumerate(asked.options)
            if (option.key == key if key else said - {"the"} <= set(option.label.lower().split()))
        ]
        return fits[0] if len(fits) == 1 else None

    if dialog.answers.get("shown", "").isdecimal():
        return int(dialog.answers["shown"])
    labels = tuple(option.label for option in asked.options)
    prompt = Prompt(key="words", text="Which option?", choices=labels, keyboard=None)
    return dialog.ask(prompt, read, f"They are: {'; '.join(labels)}.")


def _put_the_question(dialog: Dialog, choice: Choice) -> Reply:
    home = dialog.home
    if home.asking and "ring back" not in dialog.answers:
        return Reply("First, here's the question.", which(dialog, home.asking).id)
    last = next(iter(home.items), None)
    kept = home.kept_quote(last) if last else None
    if kept and choice in _SPENDS and "plain" not in dialog.answers:
        amount = _amount(dialog, kept, kept.counts.questions, choice)
        return offer_to_ring_back(dialog, kept, amount, "That call has ended.")
    status = errand_telling.status(last, home) if last else ""
    return Reply(f"There's no question waiting. {status}".strip(), last.id if last else None)


def _amount(dialog: Dialog, call: Call, number: int, choice: Choice) -> Money | None:
    given = dialog.answers
    if shown := given.get("shown"):
        return Money.parse(shown)
    if choice is Choice.OFFER or (choice is Choice.BOOK and "words" in given):
        prompt = Prompt(key="words", text="How much?", keyboard="decimalPad")
        currency, again = call.brief.currency, "I didn't catch one clear amount."
        return dialog.ask(
            prompt, lambda words: read_amount(words, currency, dialog.home.now), again
        )
    is_that_question = call.asked is not None and call.asked.number == number
    return call.asked.terms.total if call.asked and is_that_question else None
