"""How a call ended, in words for the owner, for each kind of goal."""

from datetime import date, datetime

from ambient.call.goal import Change, Chase, CheckOn, Inquire, Promise, Rebook
from ambient.call.interview import Answer, Gist
from ambient.call.proposal import Speaker
from ambient.call.record import WRITTEN_WAY, Call
from ambient.call.result import Ending, Result
from ambient.owner.phrases import capital, closed, quoted, stake
from ambient.owner.reasons import ENDINGS
from ambient.speech.values import Window
from ambient.speech.written import write_when, write_window

# The business's last words explain these.
_EXPLAINED = (
    Ending.CANNOT_HELP,
    Ending.CALL_BACK,
    Ending.NO_TERMS,
    Ending.NO_MESSAGE,
    Ending.NEEDS_OWNER,
)
_KNOWN = (Ending.FINE, Ending.NEEDS_SOMETHING, Ending.UNCLEAR, Ending.RED_FLAG)


def result(call: Call, ended: Result, now: datetime) -> str:
    goal, today = call.brief.goal, call.brief.local(now).date()
    if ended.proof:
        return f"{what_was_done(call, ended)} with {call.title}: {stake(ended.proof.terms, today)}."
    parts = [ENDINGS[ended.ending].format(business=call.title)]
    match goal:
        case CheckOn():
            return check_in(call.title, ended.ending, call.interview.telling_words)
        case Inquire():
            answers = call.interview.answers
            asked = goal.questions if call.disclosed or answers else ()
            parts += [_answer(words, answers.get(str(at))) for at, words in enumerate(asked)]
        case Chase():
            parts += [promise(call.interview.promise, today), *_last_words(call, ended)]
        case _:
            parts += _without_a_booking(call, ended, today)
    return " ".join(filter(None, parts))


def what_was_done(call: Call, ended: Result) -> str:
    """For a call that got its yes."""
    if ended.cancellation:
        return "Cancelled"
    return "Moved" if isinstance(call.brief.goal, Rebook) else "Booked"


def check_in(name: str, ending: Ending, words: str) -> str:
    parts = [ENDINGS[ending].format(business=name)]
    parts += [] if ending in _KNOWN else ["I don't know how they are."]
    return " ".join([*parts, *([f"They said: {closed(words)}"] if words else [])])


def promise(made: Promise, today: date) -> str:
    day = write_window(Window(days=(made.day,)), today) if made.day else ""
    parts = (made.ticket and f"ticket {made.ticket}", day and f"to be resolved by {day}")
    return capital(closed(words)) if (words := ", ".join(filter(None, parts))) else ""


def asides(call: Call) -> list[str]:
    answers = [
        f"{'I' if aside.question == WRITTEN_WAY else 'You'} asked {aside.question.rstrip('?')}."
        f" They said: {closed(quoted(aside.reply))}"
        for aside in call.asides
        if aside.reply
    ]
    unsaid = call.instructions if call.result else ()
    return [*answers, *(f"I didn't get to pass on: {closed(each.words)}" for each in unsaid)]


def _answer(question: str, answer: Answer | None) -> str:
    asked = capital(question.rstrip("?"))
    if answer is None or answer.gist is Gist.UNCLEAR:
        return f"{asked}: they didn't say."
    gist = "." if answer.gist is Gist.WORDS else f": {answer.gist}."
    return f"{asked}{gist} They said: {closed(quoted(answer.said))}"


def _without_a_booking(call: Call, ended: Result, today: date) -> list[str]:
    goal, doubt = call.brief.goal, "They may think that it is, so please let them know."
    state = "I booked nothing." if ended.ending is Ending.OWNER_JOINED else "Nothing is booked."
    if isinstance(goal, Change):
        state = f"Your booking for {write_when(goal.terms.when, today)} stands."
        doubt = "They may think that it has changed, so please check with them."
    quote = f"Their last quote: {stake(ended.quote, today)}." if ended.quote else ""
    return [state, *_last_words(call, ended), doubt if ended.may_think_booked else "", quote]


def _last_words(call: Call, ended: Result) -> list[str]:
    theirs = [turn for turn in call.transcript if turn.speaker is Speaker.BUSINESS]
    if not theirs or ended.ending not in _EXPLAINED or call.asides:
        return []
    return [f"Their last words: {closed(theirs[-1].english or theirs[-1].text)}"]
