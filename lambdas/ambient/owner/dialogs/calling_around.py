"""From "get quotes from A, B and C" or "get three plumbers" to an errand."""

import re
from collections.abc import Sequence

from ambient.call.brief import Business
from ambient.errand.record import MOST_QUOTES, Kind, Plan
from ambient.owner.contacts import kin, take_contact
from ambient.owner.dialogs import calling
from ambient.owner.dialogs.dialog import Dialog, Prompt, Reply
from ambient.owner.later import take_call_time
from ambient.owner.phrases import listed
from ambient.owner.request import Request
from ambient.services.household import Contact

_LEAD = re.compile(
    r"^(?:me )?(?:(?:some |a few |an? |two |three |\d )?(?:quotes?|prices?|estimates?) from )?",
    re.I,
)
_COUNTS = {"a": 1, "an": 1, "one": 1, "two": 2, "a couple of": 2, "three": 3, "a few": 3, "some": 3}
_TRADE = re.compile(
    r"(a couple of|a few|some|an?|one|two|three|four|five|six|seven|eight|nine|ten|\d+) "
    r"((?:[\w'-]+ ){0,2}?[\w'-]+)(?:,? (?=to |for |about |under )|$)",
    re.IGNORECASE,
)
_NEXT_NAME = re.compile(r"^[, ]*(?:(?:and|or) )?", re.IGNORECASE)
_THE_JOB = re.compile(r"(?:to|for|about|under|because|on|ask|get|see|book)\b|$", re.IGNORECASE)
_TOO_MANY = "I can compare three businesses at most, so I haven't called any."


def call_around(dialog: Dialog) -> Reply:
    prompt = Prompt(key="words", text="Who should I get quotes from?")
    words, contacts = _LEAD.sub("", dialog.ask(prompt, str, "")), dialog.settings.contacts
    named, rest = take_names(words, contacts)
    if not named and (trade := _TRADE.match(words)):
        return _of_a_trade(dialog, trade[1].lower(), trade[2], words[trade.end() :])
    at, later = take_call_time(rest, dialog.now)
    if at is None and not _THE_JOB.match(rest):
        fits, name = take_contact(rest, contacts)
        fault = (
            f"More than one contact fits {rest.split()[0]}"
            if fits
            else f"I have no contact named {name}"
        )
        return Reply(f"{fault}, so I haven't called any.")
    if len(named) > MOST_QUOTES:
        return Reply(_TOO_MANY)
    phones = [each.phone for each in named]
    if twice := next((each for each in named if phones.count(each.phone) > 1), None):
        return Reply(f"You named {twice.name} twice, so I haven't called any.")
    if not named:
        return Reply("Name up to three contacts, or say get three plumbers, and then the job.")
    return _compare(dialog, named, listed([each.name for each in named]), later, start_at=at)


def take_names(text: str, contacts: Sequence[Contact]) -> tuple[list[Contact], str]:
    """The contacts with which the text begins. Alexa's transcripts have no commas between them."""
    named: list[Contact] = []
    while not _THE_JOB.match(text):
        found, rest = take_contact(text, contacts)
        if len(found) != 1:
            break
        named, text = [*named, found[0]], _NEXT_NAME.sub("", rest)
    return named, text


def _of_a_trade(dialog: Dialog, count: str, trade: str, rest: str) -> Reply:
    wanted = _COUNTS.get(count) or (int(count[:3]) if count.isdecimal() else MOST_QUOTES + 1)
    if not 0 < wanted <= MOST_QUOTES:
        return Reply(_TOO_MANY)
    fitting = (c for c in dialog.settings.contacts if kin(trade, " ".join((c.name, *c.aliases))))
    named = list({each.phone: each for each in fitting}.values())[:wanted]
    if len(named) == wanted:
        return _compare(dialog, named, listed([each.name for each in named]), rest)
    others = f"more {trade}" if named else f"{count} {trade}"
    title = listed([*(each.name for each in named), others])
    return _compare(dialog, named, title, rest, search=trade, wanted=wanted)


def _compare(dialog: Dialog, named: list[Contact], title: str, rest: str, **more: object) -> Reply:
    def widen(plan: Plan) -> Plan:
        businesses = tuple(each.business for each in named)
        return plan.but(kind=Kind.CALL_AROUND, title=title, businesses=businesses, **more)

    return calling.book(dialog, Request(contact=Business(name="them", phone="")), widen, rest)
