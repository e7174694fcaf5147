"""Answering a question, steering a call and hanging up."""

import re
from collections.abc import Sequence

from ambient.call.events import Choice
from ambient.call.record import Call
from ambient.owner import telling
from ambient.owner.amounts import read_amount
from ambient.owner.desk import RefusedError, why_not
from ambient.owner.dialogs.calling import offer_to_ring_back
from ambient.owner.dialogs.dialog import Dialog, Prompt, Reply
from ambient.speech.values import Money

_SPENDS = (Choice.BOOK, Choice.OFFER)
_ORDINALS = ("first", "second", "third")
_A_QUESTION = re.compile(r"(?:ask (?:them )?)|(?=.*\?$)", re.IGNORECASE)


def which(dialog: Dialog, calls: Sequence[Call]) -> Call:
    if len(calls) == 1:
        return calls[0]
    names = [call.brief.business.name for call in calls]
    labels = [
        name if names.count(name) == 1 else f"{name} ({at + 1})" for at, name in enumerate(names)
    ]
    words = [set(re.findall(r"\w{3,}", name.lower())) for name in names]
    patterns = {
        label: "|".join([ordinal, *(word for word in own if sum(word in w for w in words) == 1)])
        for label, own, ordinal in zip(labels, words, _ORDINALS, strict=False)
    }
    chosen = calls[
        labels.index(dialog.choose("which", f"Which call: {' or '.join(labels)}?", patterns))
    ]
    # The list of calls may change before the dialog's next turn.
    dialog.answers["call"] = chosen.id
    return chosen


def answer(dialog: Dialog) -> Reply:
    """A button names its question. By voice it is the one that this device last put."""
    given, choice = dialog.answers, Choice(dialog.answers["choice"])
    if "question" not in given:
        return _put_the_question(dialog, choice)
    call, number = dialog.call(given["call"]), int(given["question"])
    if call.asked and call.asked.query and (said := given.get("plain")):
        choice, given["words"] = Choice.TELL, said
    amount = _amount(dialog, call, number, choice)
    if choice in _SPENDS and telling.may_ring_back(call):
        return offer_to_ring_back(dialog, call, amount, "That call has ended.")
    if why := why_not(call, number, choice, amount, dialog.home.now):
        raise RefusedError(why, call.id)
    words = ""
    if choice is Choice.TELL:
        words = dialog.ask(
            Prompt(key="words", text="What should I tell them?"), lambda w: w or None, ""
        )
    if choice in _SPENDS:
        dialog.unlock()
    dialog.desk.answer(call, number, choice, amount, words)
    return Reply(telling.answered(choice, amount), call.id)


def tell(dialog: Dialog) -> Reply:
    """With their own question open, these words answer it. Otherwise they are passed on."""
    given = dialog.answers
    if "call" not in given and not dialog.home.open:
        return Reply("I'm not on a call.")
    call = dialog.call(given["call"]) if "call" in given else which(dialog, dialog.home.open)
    prompt = Prompt(key="words", text=f"What should I tell or ask {call.brief.business.name}?")
    words, is_question = split_question(dialog.ask(prompt, lambda words: words or None, ""))
    asked = call.question
    if asked and asked.query and not is_question:
        dialog.desk.answer(call, int(given.get("question", asked.number)), Choice.TELL, None, words)
    else:
        dialog.desk.instruct(call, words, dialog.id, is_question=is_question)
    return Reply("I'll ask them." if is_question else "I'll tell them.", call.id)


def split_question(words: str) -> tuple[str, bool]:
    """The words without a leading "ask them", and whether they are a question."""
    found = _A_QUESTION.match(words)
    return (words[found.end() :], True) if found else (words, False)


def hang_up(dialog: Dialog) -> Reply:
    if "call" not in dialog.answers and not dialog.home.open:
        return Reply("I'm not on a call.")
    given = dialog.answers
    call = dialog.call(given["call"]) if "call" in given else which(dialog, dialog.home.open)
    dialog.desk.hang_up(call)
    return Reply("Okay, I'll say goodbye and hang up.", call.id)


def _put_the_question(dialog: Dialog, choice: Choice) -> Reply:
    home = dialog.home
    if home.asking and "ring back" not in dialog.answers:
        return Reply("First, here's the question.", which(dialog, home.asking).id)
    last = next(iter(home.watched), None)
    if last and choice in _SPENDS and "plain" not in dialog.answers and telling.may_ring_back(last):
        amount = _amount(dialog, last, last.counts.questions, choice)
        return offer_to_ring_back(dialog, last, amount, "That call has ended.")
    status = telling.status(last, home.now) if last else ""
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
