"""From a request to a call that books nothing: asking, chasing a case, checking on someone."""

import re
from collections.abc import Callable
from functools import partial

from ambient.call.brief import Business
from ambient.call.facts import named_in
from ambient.call.goal import ACCOUNT_NUMBER, Chase
from ambient.errand.record import MOST_PEOPLE, Plan
from ambient.owner import numbers, plans
from ambient.owner.contacts import take_contact
from ambient.owner.dialogs import calling, contact_book
from ambient.owner.dialogs.dialog import SKIP, Dialog, Prompt, Reply
from ambient.owner.dialogs.starting import start
from ambient.owner.later import take_call_time, take_persistence
from ambient.owner.phrases import listed
from ambient.owner.request import take_urgency
from ambient.services.household import Contact, Household

_ASKS = r"(?:if|whether|what|when|where|which|who|how|why|do|does|is|are|can)\b"
A_QUESTION = re.compile(rf"(?:(?:and|to) )?(?:ask(?: them)?|find out|check) (?={_ASKS})", re.I)
A_CASE = re.compile(
    r"(?:about|to chase(?: up)?) (?=.*\b(?:refund|complaint|overcharge\w*|bill|ticket|case|outage"
    r"|compensation|claim|money back|double charge|(?:missing|lost|late) \w+)\b)",
    re.IGNORECASE,
)
_NEXT_QUESTION = re.compile(r",? and (?=(?:if|whether|what|when|where|which|how)\b)|\? ", re.I)


def inquire(dialog: Dialog) -> Reply:
    def read(words: str) -> tuple[str, ...] | None:
        questions = tuple(each.strip(" ?") for each in _NEXT_QUESTION.split(words))
        return questions if plans.are_askable(questions) else None

    business, contact, rest = calling.whom(dialog)
    timed, rest = _wishes(dialog, rest)
    if lead := A_QUESTION.match(rest):
        rest = rest[lead.end() :]
    if rest and "first asked" not in dialog.answers:
        dialog.answers |= {"first asked": "yes", "questions": rest}
    again = "I can take up to four questions, with no amount, code or long number."
    questions = dialog.ask(
        Prompt(key="questions", text=f"What should I ask {business.name}?"), read, again
    )
    reply = start(dialog, timed(plans.to_inquire(dialog.settings, business, questions)))
    contact_book.keep(dialog, contact)
    return reply


def chase(dialog: Dialog) -> Reply:
    """All that the business will want is collected first, so that nobody holds for it."""
    business, contact, rest = calling.whom(dialog)
    timed, rest = _wishes(dialog, rest)
    if (matter := re.sub(r"^(?:about|for|to chase(?: up)?) ", "", rest)) and _may_be_said(matter):
        dialog.answers.setdefault("matter", matter)
    again = "I need a sentence or two, with no code, card or long number."
    matter = dialog.ask(Prompt(key="matter", text="What is it about?"), _may_be_said, again)
    prompt = Prompt(key="problem", text=f"What should I tell {business.name} went wrong?")
    goal = Chase(
        problem=dialog.ask(prompt, _may_be_said, again), account=_account(dialog, business)
    )
    reply = start(dialog, timed(plans.to_chase(dialog.settings, business, matter, goal)))
    contact_book.keep(dialog, contact)
    return reply


def check_on(dialog: Dialog) -> Reply:
    prompt = Prompt(key="words", text="Who should I check on?")
    title, people, rest = _people(dialog.settings, dialog.ask(prompt, str, ""))
    if not people:
        return Reply(f"I have no contact or group named {title}. Please save them first.")
    agreed = list({each.phone: each for each in people if each.agreed_to_check_ins}.values())
    if len(people) == 1 and not agreed:
        return _after_asking_for_agreement(dialog, people[0])
    if not 0 < len(agreed) <= MOST_PEOPLE:
        why = (
            f"I can check on {MOST_PEOPLE} people at most"
            if agreed
            else "Nobody in it has agreed to check-ins"
        )
        return Reply(f"{why}, so I haven't called anyone.")
    timed, _ = _wishes(dialog, rest)
    reply = start(dialog, timed(plans.to_check_on(dialog.settings, title, agreed)))
    left_out = [each.name for each in people if not each.agreed_to_check_ins]
    but = f" I'm leaving out {listed(left_out)}, with no agreement on record." if left_out else ""
    return Reply(reply.words + but, reply.call_id)


def ask_for_agreement(dialog: Dialog, person: Contact) -> bool:
    text = f"Has {person.name} agreed to check-in calls from an AI?"
    return person.agreed_to_check_ins or dialog.confirm("agreed", text)


def not_agreed(person: Contact) -> Reply:
    return Reply(f"Please ask {person.name} first. I only call people who have agreed.")


def _after_asking_for_agreement(dialog: Dialog, person: Contact) -> Reply:
    if not ask_for_agreement(dialog, person):
        return not_agreed(person)
    dialog.unlock()
    contact_book.keep(dialog, person.but(agreed_to_check_ins=True))
    dialog.home = dialog.desk.look(dialog.home.id)
    return check_on(dialog)


def _people(settings: Household, words: str) -> tuple[str, list[Contact], str]:
    """The name of the person or the group, who that is, and the rest of the words."""
    names = dict.fromkeys(group for each in settings.contacts for group in each.groups)
    groups, rest = take_contact(words, [Contact(name=name, phone="+000") for name in names])
    if groups:
        name = groups[0].name
        return (
            name,
            [each for each in settings.contacts if name in each.groups],
            rest.removeprefix("group"),
        )
    found, rest = take_contact(words, settings.contacts)
    return (found[0].name, found, rest) if len(found) == 1 else (words, [], "")


def _wishes(dialog: Dialog, words: str) -> tuple[Callable[[Plan], Plan], str]:
    """What gives a plan the time and urgency in these words, and the rest of the words."""
    is_urgent, words = take_urgency(words.strip())
    keeps_trying, words = take_persistence(words)
    at, words = take_call_time(words, dialog.now)
    return partial(Plan.timed, start_at=at, is_urgent=is_urgent, keeps_trying=keeps_trying), words


def _may_be_said(words: str) -> str | None:
    return words if plans.may_be_said(words) else None


def _account(dialog: Dialog, business: Business) -> str:
    """It goes with this case alone, since another business has another number."""

    def read(words: str) -> str | None:
        if re.match(r"skip|no\b|none|i don'?t", words, re.IGNORECASE):
            return ""
        return plans.account_number(numbers.read_digits(words) or words.upper())

    if named_in(ACCOUNT_NUMBER, dialog.settings.facts):
        return ""
    text = f"What's your account number with {business.name}?"
    prompt = Prompt(key="account", text=text, spoken=f"{text} Or say skip.", choices=(SKIP,))
    return dialog.ask(prompt, read, "I can't take that as an account number.")
