"""The card of a dialog's question."""

from ambient.owner.cards.card import CANCEL, REPLY, Button, Card
from ambient.owner.dialogs.dialog import YES, Prompt

_MOST_CHOICES_IN_A_ROW = 3


def prompt_card(prompt: Prompt) -> Card:
    choices = [
        Button(label, REPLY, value=str(at), is_main=label == YES)
        for at, label in enumerate(prompt.choices)
    ]
    is_menu = len(choices) > _MOST_CHOICES_IN_A_ROW
    send = [Button("Next", REPLY, is_main=True)] if prompt.keyboard else []
    lead, _, question = prompt.text.rpartition(". ")
    # A number that is being read back is the point of its card, so it stays in the headline.
    headline, lead = (
        (prompt.text, "") if prompt.spoken and lead else (question, lead and f"{lead}.")
    )
    return Card(
        "prompt",
        "Ambient",
        "",
        headline,
        lines=tuple(filter(None, [f"{prompt.notice} {lead}".strip()])),
        tiles=tuple(each for each in choices if is_menu),
        buttons=(*send, *(() if is_menu else choices), Button("Cancel", CANCEL)),
        keyboard=prompt.keyboard,
        is_secret=prompt.is_secret,
    )
