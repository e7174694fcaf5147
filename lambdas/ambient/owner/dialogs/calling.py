"""From a request to a dial."""

import itertools
import re

from ambient.call.brief import Brief, Business, Fact, IfOver, PriceRule
from ambient.call.record import Call
from ambient.call.result import Ending
from ambient.owner import numbers, telling
from ambient.owner.amounts import NUMBER_WORD
from ambient.owner.briefing import brought_up_to_date
from ambient.owner.desk import Refusal, RefusedError
from ambient.owner.dialogs import contact_book
from ambient.owner.dialogs.dialog import NO, YES, YES_OR_NO, Dialog, Prompt, Reply
from ambient.owner.request import LONGEST_REQUEST, Gap, JobFault, Request
from ambient.services.household import Contact, Household
from ambient.speech.values import Money

_NEEDS_A_PARTY = re.compile(r"\b(?:an? |the )(?:table|reservation)\b", re.IGNORECASE)
_HAS_A_PARTY = re.compile(rf"\b(?:for|of) (?:up to )?(?:\d+|{NUMBER_WORD})\b", re.IGNORECASE)
_COMES_TO_THE_HOUSE = re.compile(
    r"\b(?:sink|toilet|leak\w*|drain|pipes?|faucet|shower|heat\w*|furnace|boiler|roof|gutters?|lawn"
    r"|yard|house|home|kitchen|bathroom|garage|wiring|outlets?|dishwasher|washer|dryer|fridge"
    r"|deliver\w*|plumb\w*|electrician|locksmith|exterminator)\b",
    re.IGNORECASE,
)
_BACKING_OUT = re.compile(
    r"^\W*(?:no|nope|nothing|wait|stop|hang up|go back)\W*$"
    r"|\b(?:never ?mind|forget it|cancel (?:that|it)|don'?t (?:call|phone|ring))\b",
    re.IGNORECASE,
)
_MOST_GUESTS = 50
_LOOK_UP = "Look them up"
_IF_OVER = {"Offer my limit": IfOver.OFFER, "Decline": IfOver.DECLINE, "Ask me here": IfOver.ASK}
_IF_OVER_WORDS = {"Offer my limit": "offer", "Decline": "decline|^no$", "Ask me here": "ask|wait"}
_UNREACHABLE = "I have no way to reach you once this closes."
_JOB_FAULTS = {
    JobFault.SECRET: "I never say a code or a long number on a call.",
    JobFault.MONEY: "I can take only one limit, as a total, and I'll ask for it next.",
    JobFault.NOT_A_BOOKING: "I can make a new booking, but not move or cancel one.",
}


def call(dialog: Dialog) -> Reply:
    request, new_contact = _whole_request(dialog)
    job, party = _with_party(dialog, request.job)
    brief = request.but(job=job).brief(dialog.settings)
    address = _missing_address(dialog, brief)
    if address:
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
    started = _dial(dialog, brief)

    def keep(settings: Household) -> Household:
        return (contact_book.keeping(settings, new_contact) if new_contact else settings).but(
            **kept
        )

    if kept or new_contact:
        dialog.save(keep)
    words = telling.starting(started.brief, request.window, dialog.home.now)
    return Reply(telling.refused(started) or words, started.id)


def ring_back(dialog: Dialog) -> Reply:
    given, watched = dialog.answers.get("call"), dialog.home.watched
    old = dialog.call(given) if given else next(iter(watched), None)
    if old is None or not telling.may_ring_back(old):
        return Reply("I have no open quote to ring back about.", old.id if old else None)
    dialog.answers["call"] = old.id
    return offer_to_ring_back(dialog, old, None, "")


def offer_to_ring_back(dialog: Dialog, old: Call, offer: Money | None, why: str) -> Reply:
    """`offer` is what the owner, too late, was willing to pay in place of the quote."""
    brief = brief_to_ring_back(old)
    if offer:
        brief = brief.but(price_rule=PriceRule.LIMIT, limit=offer)
    limit = f", with a limit of {brief.limit}" if brief.limit else ""
    if not dialog.confirm(
        "ring back", f"{why} Shall I ring {brief.business.name} back{limit}?".strip()
    ):
        return Reply("Okay, I won't.", old.id)
    started = _dial(dialog, brought_up_to_date(brief, dialog.settings))
    return Reply(telling.refused(started) or f"Ringing {brief.business.name} back.", started.id)


def brief_to_ring_back(old: Call) -> Brief:
    """The same request, with a limit that covers their quote."""
    brief, amount = old.brief.but(if_over=IfOver.ASK), old.notes.terms.total
    is_covered = brief.price_rule is PriceRule.NO_LIMIT or (
        amount and brief.limit and amount.is_within(brief.limit)
    )
    return (
        brief
        if amount is None or is_covered
        else brief.but(price_rule=PriceRule.LIMIT, limit=amount)
    )


def _dial(dialog: Dialog, brief: Brief) -> Call:
    if dialog.desk.foresee(dialog.home, brief) is Ending.OUT_OF_HOURS:
        brief = brief.but(is_urgent=dialog.confirm("urgent", "It's late there. Is it urgent?"))
    if not dialog.home.is_reachable:
        brief = _unreachable(dialog, brief)
    dialog.unlock()
    return dialog.desk.start(dialog.home, brief, dialog.id)


def _unreachable(dialog: Dialog, brief: Brief) -> Brief:
    if brief.limit is None:
        text = f"{_UNREACHABLE} If I need your word and don't get it, I won't book."
        dialog.choose(
            "unreachable",
            text,
            {"Go ahead": r"^(?:go|ok|okay|yes|fine)\b"},
            f"{text} Say go ahead, or cancel.",
        )
        return brief
    choices = "shall I offer your limit, decline, or ask you here?"
    text = f"{_UNREACHABLE} If it's over {brief.limit}, {choices}"
    return brief.but(if_over=_IF_OVER[dialog.choose("if over", text, _IF_OVER_WORDS)])


def _whole_request(dialog: Dialog) -> tuple[Request, Contact | None]:
    """The request with no gap, and its contact if that is to be saved."""
    settings, request, new_contact = dialog.settings, _begun_by_touch(dialog), None
    asked_for = None
    for turn in itertools.count():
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
        return Business(name=numbers.written(phone), phone=phone), None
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
        notice = _JOB_FAULTS[request.job_fault] if request.job_fault else ""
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
        return (
            int(digits)
            if re.fullmatch(r"\d\d?", digits) and 0 < int(digits) <= _MOST_GUESTS
            else None
        )

    if not _NEEDS_A_PARTY.search(job) or _HAS_A_PARTY.search(job):
        return job, None
    if (usual := dialog.settings.party_size) and " for " not in job:
        return f"{job} for {usual}", None
    prompt = Prompt(key="party", text="For how many people?", keyboard="numberPad")
    size = dialog.ask(prompt, read, "I need a number.")
    return f"{job} for {size}", size


def _missing_address(dialog: Dialog, brief: Brief) -> str:
    if dialog.settings.address or not _COMES_TO_THE_HOUSE.search(
        f"{brief.job} {brief.business.name}"
    ):
        return ""
    return dialog.name("address", "They'll want your address. What is it?", may_skip=True)
