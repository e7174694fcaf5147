"""The settings menu, and each setting that is one question."""

from ambient.owner import numbers, spending_code
from ambient.owner.dialogs import alerting, contact_book, facts, remembering, setting_up
from ambient.owner.dialogs.dialog import Dialog, Prompt, Reply


def set_code(dialog: Dialog) -> Reply:
    def read(words: str) -> str | None:
        digits = numbers.read_digits(words) or ""
        is_code = len(digits) == spending_code.DIGITS and digits.isdecimal()
        return "" if words.lower() == "no code" else digits if is_code else None

    dialog.unlock()
    prompt = Prompt(
        key="new code",
        text="Which four digits should guard calls and approvals?",
        spoken="Which four digits should guard calls and approvals? Or say no code.",
        choices=("No code",),
        keyboard="numberPad",
    )
    code = dialog.ask(prompt, read, "I need exactly four digits.")
    dialog.save(lambda old: old.but(spending_code=spending_code.hashed(code) if code else None))
    return Reply(f"The spending code is now {' '.join(code)}." if code else "There is no code now.")


def set_address(dialog: Dialog) -> Reply:
    dialog.unlock()
    address = dialog.name("address", "What's your address? Skip it to keep none.", may_skip=True)
    dialog.save(lambda old: old.but(address=address or None))
    return Reply(f"Your address is now {address}." if address else "I have no address for you now.")


def set_address_sharing(dialog: Dialog) -> Reply:
    dialog.unlock()
    sharing = facts.ask_sharing(dialog, "address")
    dialog.save(lambda old: old.but(address_sharing=sharing))
    return Reply("Okay, I've changed that.")


def set_text_only(dialog: Dialog) -> Reply:
    dialog.unlock()
    text_only = dialog.confirm("text only", "Should businesses text you, and never ring you?")
    dialog.save(lambda old: old.but(text_only=text_only))
    return Reply("I'll ask businesses to text you." if text_only else "Businesses may ring you.")


def set_recording(dialog: Dialog) -> Reply:
    dialog.unlock()
    records = dialog.confirm("record", "Shall I record calls, and keep the read-back and the yes?")
    dialog.save(lambda old: old.but(record_calls=records))
    return Reply(
        "I'll record calls, and say so to everyone." if records else "I won't record calls."
    )


def set_outside_agents(dialog: Dialog) -> Reply:
    dialog.unlock()
    is_on = dialog.confirm("agents", "May your own assistant do the talking, under my rules?")
    dialog.save(lambda old: old.but(outside_agents=is_on))
    return Reply("An outside agent may now speak." if is_on else "Only I will speak on your calls.")


def delete_everything(dialog: Dialog) -> Reply:
    if dialog.home.settings:
        dialog.unlock()
    text = "This ends your calls, and erases your settings, contacts, transcripts and bookings."
    if not dialog.confirm("sure", f"{text} It cancels nothing with a business. Shall I go ahead?"):
        return Reply("Okay, I've kept everything.")
    dialog.desk.erase(dialog.home.id)
    return Reply("I'm erasing it all now.")


def forget_party_size(dialog: Dialog) -> Reply:
    dialog.save(lambda old: old.but(party_size=None))
    return Reply("I'll ask for the party size next time.")


def menu(dialog: Dialog) -> Reply:
    parts = {
        "Alerts": (alerting.set_alerts, "alert"),
        "Spending code": (set_code, "code"),
        "My details": (setting_up.set_up, "detail"),
        "My address": (set_address, "^(?!.*shar).*address"),
        "Address sharing": (set_address_sharing, "shar"),
        "Add a fact": (facts.save, "^(?!.*forget).*fact"),
        "Forget a fact": (facts.forget, "forget.*fact"),
        "Recording": (set_recording, "record"),
        "What I remember": (remembering.recall, "^(?!.*erase).*remember"),
        "Erase a memory": (remembering.erase, "erase"),
        "Outside agents": (set_outside_agents, "agent"),
        "Delete my data": (delete_everything, "delete"),
        "Text only": (set_text_only, "text"),
        "Reset party size": (forget_party_size, "party"),
        "Forget a contact": (contact_book.forget, "contact"),
    }
    text, patterns = "What would you like to change?", {name: parts[name][1] for name in parts}
    return parts[dialog.choose("part", text, patterns, f"{text} {', '.join(parts)}.")][0](dialog)
