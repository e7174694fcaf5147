"""The fields of the secrets that the operator fills in. No value is ever put in a message."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import KW_ONLY, dataclass
from typing import Any

import typer

from ambient.services.household import EMAIL_ADDRESS

_CLEAR = "-"
# What an HTTP header can carry. Whether a key is right is for its service to say.
_TOKEN = r"[!-~]{8,}"


@dataclass(frozen=True)
class Field:
    name: str
    title: str
    pattern: str
    form: str
    _: KW_ONLY
    is_required: bool = False
    is_hidden: bool = True

    def fault(self, value: Any) -> str | None:
        if value in (None, ""):
            return f"{self.name} is missing" if self.is_required else None
        is_sound = isinstance(value, str) and re.fullmatch(self.pattern, value)
        return None if is_sound else f"{self.name} is not {self.form}"

    def ask(self, stored: Any) -> str:
        kept = "" if self.fault(stored) else stored or ""
        hints = ["Enter keeps it"] if kept else [] if self.is_required else ["Enter for none"]
        hints += [f"{_CLEAR} removes it"] if kept and not self.is_required else []
        question = f"{self.title} ({', '.join(hints)})" if hints else self.title
        while True:
            typed = typer.prompt(question, "", hide_input=self.is_hidden, show_default=False)
            value = "" if typed.strip() == _CLEAR else typed.strip() or kept
            if self.name == "number":
                value = re.sub(r"[ ().-]", "", value)
            if (fault := self.fault(value)) is None:
                return value
            typer.echo(f"The {fault}.", err=True)


@dataclass(frozen=True)
class Secret:
    title: str
    fields: tuple[Field, ...]

    @property
    def output(self) -> str:
        return f"{self.title}Secret"

    def faults(self, stored: Mapping[str, Any] | None) -> Iterator[str]:
        if stored is None:
            yield "its value is not a JSON object"
        else:
            yield from filter(None, (each.fault(stored.get(each.name)) for each in self.fields))

    def ask(self, stored: Mapping[str, Any] | None) -> dict[str, Any]:
        stored = stored or {}
        return {**stored, **{each.name: each.ask(stored.get(each.name)) for each in self.fields}}


_ONE_WORD = "a key of 8 or more characters with no spaces"
TWILIO = Secret(
    "Twilio",
    (
        Field(
            "account_sid",
            "Twilio account SID",
            r"AC[0-9a-fA-F]{32}",
            "AC and 32 hex digits",
            is_required=True,
        ),
        Field("auth_token", "Twilio auth token", _TOKEN, _ONE_WORD, is_required=True),
        Field(
            "number",
            "Twilio number",
            r"\+[0-9]{7,15}",
            "a number such as +14155550100",
            is_required=True,
            is_hidden=False,
        ),
    ),
)
ANTHROPIC = Secret("Anthropic", (Field("api_key", "Anthropic API key", _TOKEN, _ONE_WORD),))
ALERTS = Secret(
    "Alerts",
    (
        Field("alexa_client_id", "Alexa client id, for notifications", _TOKEN, _ONE_WORD),
        Field("alexa_client_secret", "Alexa client secret", _TOKEN, _ONE_WORD),
        Field(
            "email_from",
            "Address from which to e-mail",
            EMAIL_ADDRESS,
            "an e-mail address",
            is_hidden=False,
        ),
    ),
)
SECRETS = (TWILIO, ANTHROPIC, ALERTS)
