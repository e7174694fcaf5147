"""Saving, listing and forgetting a contact."""

import re

from ambient.owner.contacts import take_contact
from ambient.owner.dialogs.dialog import Dialog, Reply
from ambient.owner.refusal import Refusal, RefusedError
from ambient.services.household import MOST_CONTACTS, Contact, Household
from ambient.services.memories import Memories

LANGUAGES = {"English": "en", "Spanish": "es", "German": "de"}
_NAME_AND_NUMBER = re.compile(
    r"(.+?),? (?:(?:as|at|on|with(?: the)? number) )?([+(]*\d[\d ().-]{6,})"
)
_MOST_LISTED = 12


def save(dialog: Dialog) -> Reply:
    dialog.unlock()
    if words := dialog.answers.pop("words", "").removeprefix("a contact called ").strip():
        both = _NAME_AND_NUMBER.fullmatch(words)
        dialog.answers |= {"contact": both[1], "number": both[2]} if both else {"contact": words}
    contact = ask_for(dialog, dialog.name("contact", "What's the business called?"))
    is_known = _others(dialog.settings, contact.name) != dialog.settings.contacts
    if is_known and not dialog.confirm("replace", f"Replace the {contact.name} that I have?"):
        return Reply("I've kept the old one.")
    keep(dialog, contact)
    return Reply(f"I've saved {contact.name}.")


def ask_for(dialog: Dialog, name: str) -> Contact:
    if len(_others(dialog.settings, name)) >= MOST_CONTACTS:
        raise RefusedError(Refusal.TOO_MANY_CONTACTS)
    phone = dialog.number("number", f"What's the number for {name}?", *dialog.settings.countries)
    question = "Do they speak English, Spanish or German?"
    language = dialog.choose("language", question, {each: each for each in LANGUAGES})
    return Contact(name=name, phone=phone, language=LANGUAGES[language])


def keep(dialog: Dialog, contact: Contact | None) -> None:
    """In place of any of the same name. A book that has filled up meanwhile loses nobody."""

    def keeping(settings: Household, new: Contact) -> Household:
        return settings.but(contacts=(*_others(settings, new.name), new)[:MOST_CONTACTS])

    if contact:
        dialog.save(lambda settings: keeping(settings, contact))


def list_all(dialog: Dialog) -> Reply:
    names = [contact.name for contact in dialog.settings.contacts]
    more = f", and {len(names) - _MOST_LISTED} more" if len(names) > _MOST_LISTED else ""
    if not names:
        return Reply("You have no contacts yet. Say: save a contact.")
    return Reply(f"Your contacts: {', '.join(names[:_MOST_LISTED])}{more}.")


def forget(dialog: Dialog) -> Reply:
    dialog.unlock()
    name = dialog.name("words", "Which contact should I forget?")
    found, _ = take_contact(name, dialog.settings.contacts)
    if len(found) != 1:
        return Reply(f"I don't have just one contact named {name}, so I've forgotten none.")
    if not dialog.confirm("sure", f"Forget {found[0].name}?"):
        return Reply(f"I've kept {found[0].name}.")
    dialog.save(lambda old: old.but(contacts=tuple(c for c in old.contacts if c != found[0])))
    Memories(dialog.desk.table, dialog.home.id).erase(found[0].phone)
    return Reply(f"I've forgotten {found[0].name}.")


def _others(settings: Household, name: str) -> tuple[Contact, ...]:
    return tuple(each for each in settings.contacts if each.name.casefold() != name.casefold())
