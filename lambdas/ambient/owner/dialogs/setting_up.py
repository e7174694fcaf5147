"""First use, the ways to reach the owner, and the spending code."""

import re
from datetime import datetime
from importlib import resources

from ambient.owner import numbers, spending_code
from ambient.owner.dialogs import contact_book, facts, remembering
from ambient.owner.dialogs.dialog import Dialog, Prompt, Reply
from ambient.owner.times import UnclearTimeError, take_usual_times
from ambient.services.household import CURRENCIES, EMAIL_ADDRESS, Alerts, Household, VoiceMonkey
from ambient.speech.values import Window

_US_ZONES = {
    "Eastern": "America/New_York",
    "Central": "America/Chicago",
    "Mountain": "America/Denver",
    "Pacific": "America/Los_Angeles",
}
_CHANNELS = {"Text": "text|sms", "E-mail": "mail", "Voice Monkey": "monkey", "Test them": "test"}
_TESTING = "I'm sending a test now. If none arrives, ask me to set up alerts."


def set_up(dialog: Dialog) -> Reply:
    old = dialog.home.settings
    if old:
        dialog.unlock()
    name = dialog.name("name", "On whose behalf should I call?")
    zone = _zone(dialog)
    country = _country_of(zone)
    callback = dialog.number("callback", "What number can businesses call you back on?", country)
    town = dialog.name("town", "Which town are you in?")
    times = dialog.ask(
        Prompt(
            key="times",
            text="Which times usually suit you?",
            spoken="Which times usually suit you? For example, weekdays nine to five, or any time.",
            choices=("Any time", "Weekdays 9 to 5", "Mornings"),
        ),
        lambda words: _usual_times(words, dialog.home.now),
        "I couldn't work those times out.",
    )
    wants_texts = dialog.confirm("texts", "Shall I text that number when I need your word?")

    given = {"name": name, "zone": zone, "country": country, "callback": callback, "town": town}
    settings = (old or Household(name=name, zone=zone)).but(**given, usual_times=times)
    alerts = settings.alerts.but(text=callback if wants_texts else None)
    dialog.desk.households.change(dialog.home.id, settings, lambda _: settings.but(alerts=alerts))
    dialog.desk.test_alerts(dialog.home.id)
    return Reply(f"You're set up, {name}. {_TESTING if wants_texts else ''}".strip())


def alerts(dialog: Dialog) -> Reply:
    # Whoever gets the alerts gets the link, which can approve a price.
    dialog.unlock()
    channel = dialog.choose(
        "channel", "Text, e-mail or Voice Monkey? Or shall I test them?", _CHANNELS
    )
    changed = _with_channel(dialog, channel, dialog.settings.alerts)
    dialog.save(lambda settings: settings.but(alerts=changed))
    return test_alerts(dialog)


def test_alerts(dialog: Dialog) -> Reply:
    dialog.desk.test_alerts(dialog.home.id)
    return Reply(_TESTING)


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


def settings_menu(dialog: Dialog) -> Reply:
    parts = {
        "Alerts": (alerts, "alert"),
        "Spending code": (set_code, "code"),
        "My details": (set_up, "detail"),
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


def _with_channel(dialog: Dialog, channel: str, old: Alerts) -> Alerts:
    if channel == "Text":
        return old.but(text=dialog.number("text", "Which mobile number?", dialog.settings.country))
    if channel == "E-mail":
        prompt = Prompt(key="email", text="Which e-mail address?", keyboard="emailAddress")
        return old.but(email=dialog.ask(prompt, _email, "That isn't an e-mail address."))
    if channel == "Voice Monkey":
        device, token = (
            dialog.ask(
                Prompt(key=part, text=f"What's your Voice Monkey {part}?"),
                lambda words: words if 0 < len(words) <= 100 else None,
                "That can't be it.",
            )
            for part in ("device id", "token")
        )
        return old.but(voice_monkey=VoiceMonkey(token=token, device=device))
    return old


def _email(words: str) -> str | None:
    address = words.lower().replace(" at ", "@").replace(" dot ", ".").replace(" ", "")
    return address if len(address) <= 254 and re.fullmatch(EMAIL_ADDRESS, address) else None


def _usual_times(words: str, now: datetime) -> Window | None:
    try:
        return take_usual_times(words, now)
    except UnclearTimeError:
        return None


def _zone(dialog: Dialog) -> str:
    if "zone" not in dialog.answers:
        dialog.answers["zone"] = dialog.alexa.time_zone() or ""
    if _country_of(dialog.answers["zone"], default=""):
        return dialog.answers["zone"]
    question = "Is your time zone Eastern, Central, Mountain or Pacific?"
    return _US_ZONES[dialog.choose("us zone", question, {name: name for name in _US_ZONES})]


def _country_of(zone: str, default: str = "US") -> str:
    table = resources.files("tzdata").joinpath("zoneinfo/zone.tab").read_text("utf-8")
    found = re.search(rf"^(\w\w)\t\S+\t{re.escape(zone)}(?:\t|$)", table, re.MULTILINE)
    return found[1] if found and found[1] in CURRENCIES else default
