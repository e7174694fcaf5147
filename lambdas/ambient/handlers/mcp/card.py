"""The MCP Apps card: the Echo Show's card, with a tool call behind each button."""

from importlib import resources
from typing import Any

from pydantic import BaseModel, Field

from ambient.call.events import Choice
from ambient.owner.cards.card import Button
from ambient.owner.cards.household import card_of
from ambient.owner.home import Home, Item
from ambient.speech.values import Money


class Press(BaseModel):
    label: str
    tool: str
    arguments: dict[str, Any]
    needs: str | None = Field(description="The argument that the user must type.")
    is_main: bool


class Screen(BaseModel):
    title: str
    note: str
    headline: str
    tone: str
    lines: list[str]
    columns: list[list[str]]
    buttons: list[Press]


def page() -> str:
    """It draws a `Screen`."""
    return resources.files(__package__).joinpath("card.html").read_text("utf-8")


def screen_of(item: Item, home: Home) -> Screen:
    card = card_of(item, home)
    return Screen(
        title=card.title,
        note=card.note,
        headline=card.headline,
        tone=card.tone,
        lines=list(card.lines[-2:]),
        columns=[[each.title, each.headline, each.detail] for each in card.columns],
        buttons=[press for each in (*card.tiles, *card.buttons) if (press := _press(each))],
    )


def _press(button: Button) -> Press | None:
    """None for a button that only an Echo can serve."""
    arguments: dict[str, Any] = {"call_id": button.call_id}
    tool, needs = {"hang up": "end_call", "tell": "send_instruction"}.get(button.action), None
    if button.question:
        tool = "answer"
        arguments |= {"question": button.question, "choice": button.action}
        if button.action == Choice.PRESS:
            arguments["option"] = int(button.value)
        elif button.value:
            arguments["amount"] = Money.parse(button.value).decimal
    if button.action == Choice.TELL or (button.action == Choice.OFFER and not button.value):
        needs = "words" if button.action == Choice.TELL else "amount"
    if tool is None:
        return None
    return Press(
        label=button.label, tool=tool, arguments=arguments, needs=needs, is_main=button.is_main
    )
