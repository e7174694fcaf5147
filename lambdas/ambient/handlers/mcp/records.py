"""The tools and resources that look up and delete calls and errands."""

import json
from datetime import datetime
from decimal import Decimal
from typing import Annotated

from mcp.server.mcpserver.exceptions import ResourceError, ResourceNotFoundError, ToolError
from pydantic import BaseModel, Field

from ambient.call.record import Call
from ambient.call.result import Outcome
from ambient.handlers.mcp import shapes
from ambient.handlers.mcp.door import Door
from ambient.owner.drafts import Drafts
from ambient.owner.home import Item
from ambient.services.calls import Calls
from ambient.services.exports import export_call
from ambient.services.history import History
from ambient.services.tokens import Right


class Listed(BaseModel):
    id: str
    at: datetime
    title: str
    job: str
    outcome: Outcome | None = Field(description="None while it is under way.")
    total: Decimal | None = None


class Listing(BaseModel):
    calls: list[Listed]
    drafts: dict[str, str] = Field(description="Those that wait for approval: the title, by id.")


class Records:
    def __init__(self, door: Door) -> None:
        self._door, self._desk, self._calls = door, door.desk, Calls(door.desk.table)

    def get_call(self, call_id: str) -> shapes.State:
        """How a call or errand stands. A call's words are at ambient://calls/ID/transcript."""
        home, item = self._door.item(call_id)
        return shapes.state_of(item, home)

    def list_calls(self, most: Annotated[int, Field(ge=1, le=1000)] = 20) -> Listing:
        """What is under way, then finished calls, the newest first."""
        home = self._door.home()
        listed = [_under_way(item) for item in home.under_way]
        listed += (
            Listed(
                id=past.call_id,
                at=past.at,
                title=past.business,
                job=past.job,
                outcome=past.outcome,
                total=Decimal(past.total.decimal) if past.total else None,
            )
            for past in History(self._desk.table, home.id).newest_first()
        )
        return Listing(calls=listed[:most], drafts={each.id: each.title for each in home.drafts})

    def delete_call(self, call_id: str) -> shapes.Done:
        """Deletes a finished call or errand with its transcript, or a draft that is waiting.

        It cancels no booking.
        """
        home = self._door.home(right=Right.MANAGE)
        drafts = Drafts(self._desk, home)
        if any(each.id == call_id for each in home.drafts):
            drafts.discard(drafts.get(call_id))
        else:
            home, item = self._door.item(call_id)
            self._desk.delete(home, item)
            drafts.discard_that_of(item.id)
        return shapes.Done(message="Deleted.")

    def transcript(self, call_id: str) -> str:
        call = self._resource(call_id)
        lines = shapes.lines_of(self._calls.read_log(call.id), call)
        dumped = [line.model_dump(mode="json") for line in lines]
        return json.dumps({"notice": shapes.OTHERS_WORDS, "lines": dumped}, ensure_ascii=False)

    def log(self, call_id: str) -> str:
        call = self._resource(call_id)
        if Right.MANAGE not in self._door.access().rights or self._door.is_the_brain_of(call):
            raise ResourceError(
                "The log holds the household's facts. It needs a token that may manage, "
                "and that is not the call's brain."
            )
        return export_call(self._calls, call.id)

    def _resource(self, call_id: str) -> Call:
        try:
            return self._door.call(call_id)[1]
        except ToolError as error:
            raise ResourceNotFoundError(str(error)) from None


def _under_way(item: Item) -> Listed:
    job = (item.brief if isinstance(item, Call) else item.plan.brief).job
    return Listed(id=item.id, at=item.created_at, title=item.title, job=job, outcome=None)
