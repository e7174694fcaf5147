"""The questions of an interview."""

import re
from functools import partial

from ambient.call import interview
from ambient.call.goal import Chase, Inquire, Promise
from ambient.call.record import Call, Sentence
from ambient.call.wording import Wording, sentence
from ambient.speech import spoken

# The owner speaks of the business, and Ambient speaks to it.
_TO_THEM = {"they": "you", "them": "you", "their": "your", "theirs": "yours"}


def addressed(words: str) -> str:
    pronouns = rf"\b(?:{'|'.join(_TO_THEM)})\b"
    words = re.sub(pronouns, lambda found: _TO_THEM[found[0].lower()], words, flags=re.IGNORECASE)
    return words.strip().rstrip(".!?")


def owners_question(call: Call, question: str) -> Sentence:
    words = re.sub(r"^(?:if|whether) ", "could you tell me if ", addressed(question), flags=re.I)
    return sentence(call, lambda wording: wording.fill(wording.book.owner_asks, words=words))


def introduction(call: Call) -> list[Sentence]:
    """What each new listener hears before the next question."""
    goal = call.brief.goal
    if isinstance(goal, Inquire):
        return []
    words = [sentence(call, lambda wording: wording.purpose)]
    if isinstance(goal, Chase):
        words.append(
            sentence(call, lambda w: w.fill(w.book.owner_says, words=addressed(goal.problem)))
        )
        if goal.missed:
            words.append(sentence(call, partial(_missed, missed=goal.missed)))
    return words


def question(call: Call, topic: str) -> Sentence:
    goal = call.brief.goal
    if isinstance(goal, Inquire):
        return owners_question(call, goal.questions[int(topic)])
    return sentence(call, lambda wording: _fixed_question(wording, topic, call.interview.promise))


def _fixed_question(wording: Wording, topic: str, promise: Promise) -> str:
    book = wording.book
    if topic == interview.CONFIRM:
        day = spoken.say_day(promise.day, wording.language) if promise.day else None
        parts = (_ticket(wording, promise), day and book.resolved_by.format(day=day))
        return f"{book.case_read_back} {', '.join(filter(None, parts))}. {book.read_backs[0][1]}"
    questions: dict[str, str] = {
        **dict(zip(interview.SYMPTOMS, book.ask_wellbeing, strict=True)),
        interview.NEEDS: book.ask_needs,
        interview.SUPERVISOR: book.ask_supervisor,
        interview.TICKET: book.ask_ticket,
        interview.DAY: book.ask_promise,
    }
    return questions[topic]


def _missed(wording: Wording, missed: Promise) -> str:
    ticket = _ticket(wording, missed)
    day = spoken.say_day(missed.day, wording.language) if missed.day else ""
    cited = f"{ticket[:1].upper()}{ticket[1:]}. " if ticket else ""
    return cited + wording.book.missed_promise.format(day=day)


def _ticket(wording: Wording, promise: Promise) -> str:
    """Spelled out, so that a wrong letter or digit can be heard."""
    runs = re.findall(r"\d+|\D", promise.ticket or "")
    said = (spoken.say_digits(run, wording.language) if run.isdecimal() else run for run in runs)
    return wording.book.ticket_is.format(ticket=" ".join(said)) if runs else ""
