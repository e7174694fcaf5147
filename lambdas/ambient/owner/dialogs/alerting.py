"""The ways to reach the owner while the skill is closed."""

import re

from ambient.owner.dialogs.dialog import Dialog, Prompt, Reply
from ambient.services.household import EMAIL_ADDRESS, Alerts, VoiceMonkey

_CHANNELS = {"Text": "text|sms", "E-mail": "mail", "Voice Monkey": "monkey", "Test them": "test"}
TESTING = "I'm sending a test now. If none arrives, ask me to set up alerts."


def set_alerts(dialog: Dialog) -> Reply:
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
    return Reply(TESTING)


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
