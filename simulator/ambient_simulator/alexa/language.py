"""Matches a typed sentence against the skill's interaction model."""

import json
import re
from dataclasses import dataclass
from typing import Any

from ambient.shipped_files import INTERACTION_MODEL, shipped

_BUILT_IN = {
    "AMAZON.YesIntent": ("yes", "yeah", "yep", "sure", "yes please", "okay", "ok"),
    "AMAZON.NoIntent": ("no", "nope", "no thanks", "no thank you"),
    "AMAZON.StopIntent": ("stop", "shut up", "off"),
    "AMAZON.CancelIntent": ("cancel", "never mind", "forget it"),
    "AMAZON.HelpIntent": ("help", "help me", "what can you do"),
    "AMAZON.NavigateHomeIntent": ("go home",),
}
# These are understood even while a slot is being asked for.
_ALWAYS = ("AMAZON.StopIntent", "AMAZON.CancelIntent")


@dataclass(frozen=True)
class Intent:
    name: str
    slots: dict[str, str | None]


def as_heard(typed: str) -> str:
    """Alexa's transcripts have no capitals, and no punctuation outside words and numbers."""
    return " ".join(re.sub(r"[,.!?;]+(?=\s|$)", " ", typed.replace("\u2019", "'").lower()).split())


class InteractionModel:
    def __init__(self) -> None:
        path = shipped(INTERACTION_MODEL)
        model = json.loads(path.read_bytes())["interactionModel"]
        self.invocation: str = model["languageModel"]["invocationName"]
        self.dialogs = {intent["name"] for intent in model["dialog"]["intents"]}
        self._intents: dict[str, Any] = {i["name"]: i for i in model["languageModel"]["intents"]}

    def match(self, heard: str, elicited: tuple[str, str] | None) -> Intent:
        """`elicited` is the intent and slot that the skill has asked for."""
        fits = [
            (len(re.sub(r"\{\w+\}", "", sample)), name, found.groupdict())
            for name, intent in self._intents.items()
            for sample in (*intent["samples"], *_BUILT_IN.get(name, ()))
            if (
                found := re.fullmatch(
                    re.sub(r"\\{(\w+)\\}", r"(?P<\1>.+)", re.escape(sample)), heard
                )
            )
        ]
        _, name, values = max(
            fits, key=lambda fit: fit[0], default=(0, "AMAZON.FallbackIntent", {})
        )
        if elicited and name not in _ALWAYS:
            name, values = elicited[0], {elicited[1]: heard}
        slots = (slot["name"] for slot in self._intents[name].get("slots", ()))
        return Intent(name, {slot: values.get(slot) for slot in slots})
