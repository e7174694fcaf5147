"""First use: who the owner is, where they live, and which times suit them."""

import re
from datetime import datetime
from importlib import resources

from ambient.owner.dialogs.alerting import TESTING
from ambient.owner.dialogs.dialog import Dialog, Prompt, Reply
from ambient.owner.times import UnclearTimeError, take_usual_times
from ambient.services.household import CURRENCIES, Household
from ambient.speech.values import Window

_US_ZONES = {
    "Eastern": "America/New_York",
    "Central": "America/Chicago",
    "Mountain": "America/Denver",
    "Pacific": "America/Los_Angeles",
}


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

    def with_details(settings: Household) -> Household:
        alerts = settings.alerts.but(text=callback if wants_texts else None)
        return settings.but(**given, usual_times=times, alerts=alerts)

    first = old or Household(name=name, zone=zone)
    dialog.desk.households.change(dialog.home.id, first, with_details)
    dialog.desk.test_alerts(dialog.home.id)
    return Reply(f"You're set up, {name}. {TESTING if wants_texts else ''}".strip())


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
