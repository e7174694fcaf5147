"""The tool that plays a draft in text."""

from typing import Annotated

from mcp.server.mcpserver.exceptions import ToolError
from pydantic import BaseModel, Field

from ambient.call.events import Answered, Choice
from ambient.handlers.mcp import shapes
from ambient.handlers.mcp.arguments import Amount, amount_of
from ambient.handlers.mcp.door import Door
from ambient.owner import telling
from ambient.owner.desk import why_not
from ambient.owner.drafts import Drafts
from ambient.owner.home import Home
from ambient.owner.refusal import Refusal, RefusedError
from ambient.owner.rehearsal import LONGEST_LINE, MOST_LINES, Rehearsal


class Rehearsed(BaseModel):
    ambient_says: list[str]
    question: shapes.Asked | None
    result: str | None
    lines_left: int


class Rehearsing:
    def __init__(self, door: Door) -> None:
        self._door = door

    def rehearse_call(
        self,
        draft_id: str,
        business_says: Annotated[str, Field(max_length=LONGEST_LINE)] = "",
        choice: Choice | None = None,
        amount: Amount = None,
        words: Annotated[str, Field(max_length=LONGEST_LINE)] = "",
        restart: bool = False,
    ) -> Rehearsed:
        """Plays a draft's call in text, with the user as the business. Nothing is dialled or kept.

        Begin with the business's greeting. When Ambient asks its owner, give `choice`.
        """
        home, table = self._door.home(), self._door.desk.table
        drafts = Drafts(self._door.desk, home)
        draft, heard = drafts.get(draft_id).without_guarded_values(), 0

        def play(old: Rehearsal) -> Rehearsal:
            nonlocal heard
            if old.lines >= MOST_LINES:
                raise RefusedError(Refusal.REHEARSED_ENOUGH)
            old = Rehearsal.of(draft, home.now, old.lines) if restart else old
            if old.call.result:
                raise ToolError("That rehearsal is over. Set restart to play it again.")
            heard = old.call.counts.lines
            if choice is None:
                return old.hearing(business_says.strip() or "Hello?")
            return old.given(_answer(old, choice, amount, words))

        played = table.change(
            *drafts.rehearsal_key(draft.id), Rehearsal.of(draft, home.now), play, draft.until
        )
        call, stage = played.call, Home(home.id, played.now, home.settings, home.activity, {}, {})
        said = [
            line.text for line in shapes.lines_of(played.links, call) if line.speaker == "ambient"
        ]
        return Rehearsed(
            ambient_says=[each for each in said if not each.startswith("(")][heard:],
            question=shapes.asked_of(call, stage),
            result=telling.status(call, played.now) if call.result else None,
            lines_left=MOST_LINES - played.lines,
        )


def _answer(rehearsal: Rehearsal, choice: Choice, amount: Amount, words: str) -> Answered:
    call, number = rehearsal.call, rehearsal.call.counts.questions
    money = amount_of(amount, call.brief.currency) or (
        call.notes.terms.total if choice is Choice.BOOK else None
    )
    if why := why_not(call, number, choice, money, rehearsal.now):
        raise RefusedError(why)
    if choice in (Choice.JOIN, Choice.PRESS):
        raise ToolError("A rehearsal has no phone to ring and no keys. Give another choice.")
    offer = money if choice is Choice.OFFER else None
    return Answered(
        id=f"answer-{number}",
        at=rehearsal.now,
        question=number,
        choice=choice,
        offer=offer,
        words=words,
    )
