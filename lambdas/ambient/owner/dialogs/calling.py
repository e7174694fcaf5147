"""From a request to a dial."""

import itertools
import re
from collections.abc import Callable

from ambient.call.brief import Brief, Business, Fact
from ambient.errand.record import MOST_TRIES, Plan
from ambient.owner import numbers, plans
from ambient.owner.contacts import take_contact
from ambient.owner.dialogs import contact_book
from ambient.owner.dialogs.dialog import NO, YES, YES_OR_NO, Dialog, Prompt, Reply
from ambient.owner.dialogs.starting import start
from ambient.owner.refusal import Refusal, RefusedError
from ambient.owner.request import JOB_FAULTS, LONGEST_REQUEST, Gap, Request
from ambient.services.household import Contact
from ambient.services.numbers import national

_BACKING_OUT = re.compile(
    r"^\W*(?:no|nope|nothing|wait|stop|hang up|go back)\W*$"
    r"|\b(?:never ?mind|forget it|cancel (?:that|it)|don'?t (?:call|phone|ring))\b",
    re.IGNORECASE,
)
_LOOK_UP = "Look them up"


def call(dialog: Dialog) -> Reply:
    return book(dialog, _begun_by_touch(dialog), lambda plan: plan)


def book(
    dialog: Dialog, request: Request, widen: Callable[[Plan], Plan], said: str | None = None
) -> Reply:
    """Fills the request's gaps, beginning with `said` if it is given, and starts its plan."""
    request, new_contact = _whole_request(dialog, request, said)
    job, party = _with_party(dialog, request.job)
    brief = request.but(job=job).brief(dialog.settings)
    if address := _missing_address(dialog, brief):
        brief = brief.but(facts={**brief.facts, Fact.ADDRESS: address})
    given = {"party_size": party, "address": address}
    kept = {
        name: value
        for name, value in given.items()
        if value
        and dialog.confirm(
            f"keep {name}", f"Shall I keep that {name.replace('_', ' ')} for next time?"
        )
    }
    tries = MOST_TRIES if request.keeps_trying else 1
    plan = widen(Plan.of(brief, start_at=request.call_at, tries=tries))
    reply = start(dialog, plan, request.window)
    if kept:
        dialog.save(lambda settings: settings.but(**kept))
    contact_book.keep(dialog, new_contact)
    return reply


def whom(dialog: Dialog) -> tuple[Business, Contact | None, str]:
    """The business with which the request begins, its contact if that is new, and the rest."""
    words = dialog.ask(Prompt(key="words", text="Who should I call?"), str, "")
    if len(words) > LONGEST_REQUEST:
        raise RefusedError(Refusal.TOO_LONG)
    found, rest = take_contact(words, dialog.settings.contacts)
    if len(found) > 1:
        names = {each.name: re.escape(each.name) for each in found}
        chosen = dialog.choose("which", f"Do you mean {' or '.join(names)}?", names)
        found = [each for each in found if each.name == chosen]
    if found:
        return found[0].business, None, rest
    business, contact = _stranger(dialog, rest, 0)
    if business is None:
        raise RefusedError(Refusal.CALLED_OFF)
    return business, contact, words.removeprefix(rest).strip(" ,")


def _whole_request(
    dialog: Dialog, request: Request, said: str | None
) -> tuple[Request, Contact | None]:
    """The request with no gap, and its contact if that is to be saved."""
    settings, new_contact, asked_for = dialog.settings, None, None
    if said is not None:
        request = request.hearing(said[:LONGEST_REQUEST], settings, dialog.home.now)
    for turn in itertools.count(said is not None):
        if request.unknown_name:
            business, new_contact = _stranger(dialog, request.unknown_name, turn)
            request = request.but(contact=business, unknown_name="")
        if request.gap is None:
            break
        key = "words" if turn == 0 else f"words {turn}"
        prompt = _prompt(key, request)
        if request.gap is Gap.LIMIT and asked_for is Gap.LIMIT:
            prompt = prompt.but(notice="I need one amount.")
        words, asked_for = dialog.ask(prompt, str, ""), request.gap
        if _BACKING_OUT.search(words):
            raise RefusedError(Refusal.CALLED_OFF)
        if len(words) > LONGEST_REQUEST:
            raise RefusedError(Refusal.TOO_LONG)
        request = request.hearing(words, settings, dialog.home.now)
    return request, new_contact


def _begun_by_touch(dialog: Dialog) -> Request:
    job = next(
        (j for j in dialog.home.activity.jobs if j.call_id == dialog.answers.get("call")), None
    )
    phone = job.phone if job else dialog.answers.get("phone")
    contact = next((each for each in dialog.settings.contacts if each.phone == phone), None)
    if job:
        business = contact.business if contact else Business(name=job.business, phone=job.phone)
        return Request(contact=business, job=job.job)
    return Request(contact=contact.business if contact else None)


def _stranger(dialog: Dialog, name: str, turn: int) -> tuple[Business | None, Contact | None]:
    """Whom to call, and the contact to keep for them if there is one."""
    if numbers.read_digits(name):
        dialog.answers.setdefault("dialled", name)
        phone = dialog.number("dialled", "Which number should I call?", *dialog.settings.countries)
        return Business(name=national(phone), phone=phone), None
    name = name[:100]
    text = f"I have no contact named {name}. Shall I save one?"
    choices = {YES: YES_OR_NO[YES], _LOOK_UP: r"\b(?:look|search|find)\b", NO: YES_OR_NO[NO]}
    choice = dialog.choose(f"new {turn}", text, choices, f"{text} Or say look them up.")
    if choice != YES:
        return Business(name=name, phone="") if choice == _LOOK_UP else None, None
    dialog.answers.setdefault("contact", name)
    contact = contact_book.ask_for(dialog, dialog.name("contact", "What's the business called?"))
    return contact.business, contact


def _prompt(key: str, request: Request) -> Prompt:
    if request.contact is None:
        either = f"Do you mean {' or '.join(request.candidates)}?"
        text = either if request.candidates else "Who should I call?"
        return Prompt(key=key, text=text, choices=request.candidates[:3])
    if request.gap is Gap.JOB:
        notice = JOB_FAULTS[request.job_fault] if request.job_fault else ""
        return Prompt(key=key, text=f"What do you need from {request.contact.name}?", notice=notice)
    if request.gap is Gap.TIME:
        notice = f"I couldn't work out {request.unclear_time}."
        return Prompt(key=key, text="When would suit you?", notice=notice, choices=("Any time",))
    text = f"What's the most you'd pay {request.contact.name}?"
    spoken = f"{text} You can also say no limit, or no price needed."
    choices = ("No limit", "No price needed")
    return Prompt(key=key, text=text, spoken=spoken, choices=choices, keyboard="decimalPad")


def _with_party(dialog: Dialog, job: str) -> tuple[str, int | None]:
    """The job with its party's size, and that size if the owner has just given it."""

    def read(words: str) -> int | None:
        digits = numbers.read_digits(re.sub(r"\b(?:for|people|of us)\b", "", words)) or ""
        size = int(digits) if re.fullmatch(r"\d\d?", digits) else 0
        return size if 0 < size <= plans.MOST_GUESTS else None

    if not plans.lacks_a_party(job):
        return job, None
    if (usual := dialog.settings.party_size) and " for " not in job:
        return f"{job} for {usual}", None
    prompt = Prompt(key="party", text="For how many people?", keyboard="numberPad")
    size = dialog.ask(prompt, read, "I need a number.")
    return f"{job} for {size}", size


def _missing_address(dialog: Dialog, brief: Brief) -> str:
    if not plans.lacks_an_address(dialog.settings, brief.job, brief.business.name):
        return ""
    return dialog.name("address", "They'll want your address. What is it?", may_skip=True)
