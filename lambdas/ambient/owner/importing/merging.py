"""Adds imported contacts to a household's own, which never change."""

from collections.abc import Sequence

from ambient.frozen import Frozen
from ambient.owner.importing.entry import folded
from ambient.services.household import MOST_CONTACTS, Contact


class Skipped(Frozen):
    contact: Contact
    reason: str

    def __str__(self) -> str:
        return f"{self.contact.name}: {self.reason}"


class Merge(Frozen):
    contacts: tuple[Contact, ...]
    """The known ones, then those that were added."""
    added: tuple[Contact, ...]
    skipped: tuple[Skipped, ...]


def merged(known: Sequence[Contact], new: Sequence[Contact]) -> Merge:
    numbers: dict[str, list[str]] = {}
    for contact in known:
        numbers.setdefault(_key(contact), []).append(contact.phone)
    added, skipped = list[Contact](), []
    for contact in new:
        saved = numbers.get(_key(contact), [])
        if reason := _objection(contact, saved, len(known) + len(added)):
            skipped.append(Skipped(contact=contact, reason=reason))
        else:
            numbers[_key(contact)] = [contact.phone]
            added.append(contact.but(agreed_to_check_ins=False))
    return Merge(contacts=(*known, *added), added=tuple(added), skipped=tuple(skipped))


def _key(contact: Contact) -> str:
    """Names that differ only in accents or punctuation sound the same."""
    return folded(contact.name) or contact.name.casefold()


def _objection(contact: Contact, saved: Sequence[str], count: int) -> str | None:
    if contact.phone in saved:
        return "already saved"
    if saved:
        return f"already saved with another number, {saved[0]}"
    return f"there is room for only {MOST_CONTACTS} contacts" if count >= MOST_CONTACTS else None
