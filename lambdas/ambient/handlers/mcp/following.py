"""The tools that follow, steer and end a call or an errand."""

import hashlib
import re
import secrets

from mcp.server.mcpserver.exceptions import ToolError
from pydantic import BaseModel, Field

from ambient.call.events import Choice
from ambient.call.record import Call
from ambient.handlers.mcp import shapes
from ambient.handlers.mcp.arguments import Amount, Seconds, amount_of
from ambient.handlers.mcp.door import LONGEST_WAIT_SECONDS, Door
from ambient.owner import telling
from ambient.owner.dialogs.answering import split_question
from ambient.owner.home import Item
from ambient.owner.wish import Words
from ambient.services.calls import Calls

_CURSOR = re.compile(r"(\d{1,6})\.(\w*)")


class News(BaseModel):
    lines: list[shapes.Line] = Field(description=shapes.OTHERS_WORDS)
    state: shapes.State
    cursor: str = Field(description="Give it to the next wait, so that nothing is missed.")


class Following:
    def __init__(self, door: Door) -> None:
        self._door, self._desk = door, door.desk

    def wait_for_event(
        self, call_id: str, cursor: str = "", seconds: Seconds = LONGEST_WAIT_SECONDS
    ) -> News:
        """Waits for new lines, a question or the result of a call or errand. Repeat until is_over.

        Put a question to the user at once: someone is holding. An errand's lines are in its calls.
        """
        if (place := _CURSOR.fullmatch(cursor or "0.")) is None:
            raise ToolError("That is no cursor. Give the last one returned, or none to start over.")
        read, lines = int(place[1]), list[shapes.Line]()
        for _ in self._door.looks(seconds):
            home, item = self._door.item(call_id)
            read, is_caught_up = self._read_on(item, read, lines)
            state = shapes.state_of(item, home)
            mark = _mark(item, state)
            if is_caught_up and (lines or mark != place[2] or state.is_over):
                break
        return News(lines=lines, state=state, cursor=f"{read}.{mark}")

    def answer(
        self,
        call_id: str,
        question: int,
        choice: Choice,
        amount: Amount = None,
        words: Words = "",
        option: int = 0,
    ) -> shapes.Done:
        """Gives the user's own answer to a question. Never answer in their place.

        `book` needs the question's total as `amount`, and `offer` the sum to offer. `tell` needs
        `words`, and `press` an `option`. For an errand's question, `allow` is yes and `decline` no.
        """
        _, item = self._door.item(call_id)
        if choice in (Choice.BOOK, Choice.OFFER, Choice.ALLOW, Choice.TELL):
            self._door.require_the_owners_word(item)
        if isinstance(item, Call):
            given = amount_of(amount, item.brief.currency)
            self._desk.answer(item, question, choice, given, words, option)
            return shapes.Done(message=telling.answered(choice, given))
        if choice not in (Choice.ALLOW, Choice.DECLINE):
            raise ToolError("An errand's question takes allow or decline.")
        self._desk.answer_errand(item, question, is_yes=choice is Choice.ALLOW)
        return shapes.Done(message="Okay.")

    def send_instruction(self, call_id: str, words: Words) -> shapes.Done:
        """Has Ambient pass on the user's words before its goodbye. End a question with "?"."""
        words, is_question = split_question(words)
        self._door.require_the_owners_word(call := self._door.call(call_id)[1])
        self._desk.instruct(call, words, secrets.token_hex(8), is_question=is_question)
        return shapes.Done(message=telling.passing_on(is_question=is_question))

    def end_call(self, call_id: str) -> shapes.Done:
        """Ends a call with a goodbye, or cancels an errand with all its calls and follow-ups."""
        _, item = self._door.item(call_id)
        self._desk.hang_up(item)
        return shapes.Done(message=telling.ending(item))

    def _read_on(self, item: Item, read: int, lines: list[shapes.Line]) -> tuple[int, bool]:
        """Adds what the log has gained. Its last page is written just after the record."""
        if not isinstance(item, Call) or item.log.length <= read:
            return read, True
        links = Calls(self._desk.table).read_log(item.id, read)
        lines += shapes.lines_of(links, item)
        read = links[-1].number if links else read
        return read, read >= item.log.length


def _mark(item: Item, state: shapes.State) -> str:
    """It changes when there is news that is no line."""
    asked = state.question and (state.question.call_id, state.question.number)
    news = (asked, state.is_over, None if isinstance(item, Call) else (state.status, state.calls))
    return hashlib.sha256(repr(news).encode()).hexdigest()[:8]
