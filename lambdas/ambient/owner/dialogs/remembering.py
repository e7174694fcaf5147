"""What Ambient has learnt of a business, and who may be checked on."""

import re

from ambient.call.recollection import Recollection
from ambient.owner.contacts import take_contact
from ambient.owner.dialogs import contact_book
from ambient.owner.dialogs.dialog import Dialog, Reply
from ambient.owner.dialogs.interviews import ask_for_agreement, not_agreed
from ambient.owner.phrases import stake
from ambient.services.household import Contact
from ambient.services.memories import Memories

_INTO_A_GROUP = re.compile(
    r"(.+?) (?:in|into|to) (?:the |my |a )?(?:group )?(?:called )?(.+?)(?: group)?"
)


def recall(dialog: Dialog) -> Reply:
    name, phone = _whom(dialog, "Which business?")
    known = Memories(dialog.desk.table, dialog.home.id).of(phone) if phone else None
    return Reply(_account(dialog, known) if known else f"I remember nothing about {name}.")


def erase(dialog: Dialog) -> Reply:
    name, phone = _whom(dialog, "What I know of which business should I erase?")
    if not phone:
        return Reply(f"I remember nothing about {name}.")
    Memories(dialog.desk.table, dialog.home.id).erase(phone)
    return Reply(f"I've erased what I learnt about {name}.")


def group(dialog: Dialog) -> Reply:
    dialog.unlock()
    if both := _INTO_A_GROUP.fullmatch(dialog.answers.pop("words", "")):
        dialog.answers |= {"person": both[1], "group": both[2]}
    if (person := _contact(dialog, dialog.name("person", "Who should I put in a group?"))) is None:
        return Reply("I don't have just one contact of that name. Please save them first.")
    name = dialog.name("group", "What's the group called?")
    if not ask_for_agreement(dialog, person):
        return not_agreed(person)
    groups = tuple(dict.fromkeys((*person.groups, name)))
    contact_book.keep(dialog, person.but(agreed_to_check_ins=True, groups=groups))
    return Reply(f"{person.name} is in {name}. To call them all, say check on {name}.")


def stop_checking(dialog: Dialog) -> Reply:
    if (person := _contact(dialog, dialog.name("words", "Who should I stop checking on?"))) is None:
        return Reply("I don't have just one contact of that name.")
    dialog.unlock()
    contact_book.keep(dialog, person.but(agreed_to_check_ins=False, groups=()))
    return Reply(f"I won't check on {person.name} any more.")


def _contact(dialog: Dialog, name: str) -> Contact | None:
    found, _ = take_contact(name, dialog.settings.contacts)
    return found[0] if len(found) == 1 else None


def _whom(dialog: Dialog, question: str) -> tuple[str, str]:
    """A contact, or a business that was called lately."""
    name = dialog.name("words", question)
    lately = [Contact(name=j.business, phone=j.phone) for j in dialog.home.activity.jobs if j.phone]
    found = _contact(dialog, name) or next(iter(take_contact(name, lately)[0]), None)
    return (found.name, found.phone) if found else (name, "")


def _account(dialog: Dialog, known: Recollection) -> str:
    at, today = known.at.astimezone(dialog.now.tzinfo), dialog.now.date()
    language = next(
        (name for name, code in contact_book.LANGUAGES.items() if code == known.language), None
    )
    ways = {", then ".join(way) for way in known.ways.values() if way}
    parts = [
        f"I last called {known.business} on {at:%B} {at.day}: {known.job}.",
        f"The result was: {known.outcome.replace('_', ' ')}.",
        f"They quoted {stake(known.quote, today)}." if known.quote else "",
        f"They speak {language}." if language else "",
        *(f"In their menu I chose {way}." for way in sorted(ways)),
    ]
    return " ".join(filter(None, parts))
