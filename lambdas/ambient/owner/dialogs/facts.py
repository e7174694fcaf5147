"""Keeping, listing and forgetting the household's facts."""

import re

from pydantic import ValidationError

from ambient.call.brief import Sharing
from ambient.call.facts import named_in
from ambient.owner.dialogs.dialog import Dialog, Reply
from ambient.services.household import MOST_FACTS, Household, KeptFact

_SHARING = {"Share it": Sharing.SHARE, "Ask me first": Sharing.ASK, "Never": Sharing.NEVER}
_SHARING_WORDS = {
    "Share it": r"^(?:yes|always|share)",
    "Ask me first": "ask",
    "Never": "^never$|^no$",
}
_HOW = {Sharing.SHARE: "shared", Sharing.ASK: "I ask you first", Sharing.NEVER: "never shared"}


def save(dialog: Dialog) -> Reply:
    dialog.unlock()
    words = re.sub(r"^(?:that )?(?:my |our |the )?", "", dialog.answers.pop("words", ""))
    name, _, value = words.partition(" is ")
    dialog.answers |= {key: part for key, part in (("fact", name), ("value", value)) if part}
    name = dialog.name("fact", "What's the fact called? For example, date of birth.").lower()
    value = dialog.name("value", f"What is your {name}?")
    try:
        fact = KeptFact(name=name, value=value)
    except ValidationError:
        return Reply(
            "I haven't kept that. I keep no card, code, password or national id number. Your name,"
            " number and address are under settings, and a fact's name must be short."
        )
    if len(_others(dialog.settings, fact)) >= MOST_FACTS:
        return Reply("I have no room for another fact. Please ask me to forget one first.")
    fact = fact.but(sharing=ask_sharing(dialog, name))
    dialog.save(lambda old: old.but(facts=(*_others(old, fact), fact)))
    return Reply(f"Your {name} is {value}: {_HOW[fact.sharing]}.")


def ask_sharing(dialog: Dialog, name: str) -> Sharing:
    text = f"When a business wants your {name}: share it, ask you first, or never?"
    return _SHARING[dialog.choose("sharing", text, _SHARING_WORDS)]


def list_all(dialog: Dialog) -> Reply:
    """Anyone in the room can ask, so no value is said."""
    kept = [f"{fact.name}: {_HOW[fact.sharing]}" for fact in dialog.settings.facts]
    return Reply(f"Your facts. {'; '.join(kept)}." if kept else "I keep no facts. Say: add a fact.")


def forget(dialog: Dialog) -> Reply:
    dialog.unlock()
    found = named_in(dialog.name("words", "Which fact should I forget?"), dialog.settings.facts)
    if len(found) != 1:
        return Reply("I don't have just one fact of that name, so I've forgotten none.")
    dialog.save(lambda old: old.but(facts=tuple(f for f in old.facts if f.key != found[0].key)))
    return Reply(f"I've forgotten your {found[0].name}.")


def _others(settings: Household, fact: KeptFact) -> list[KeptFact]:
    return [each for each in settings.facts if each.key != fact.key]
