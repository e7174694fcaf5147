"""What every tool shares: the household that is asking, its rights, and waiting."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import timedelta

from mcp.server.mcpserver.exceptions import ToolError

from ambient.call.record import Call
from ambient.owner.desk import Desk
from ambient.owner.home import Home, Item
from ambient.services.household import Household
from ambient.services.logs import concern
from ambient.services.tokens import Access, Right

Pause = Callable[[float], None]

# API Gateway ends a request after 30 s.
LONGEST_WAIT_SECONDS = 20
_POLL_SECONDS = 0.25
_LONGEST_ID = 100
_NOT_FOUND = "Not found."
_LACKING = {
    Right.CALLS: "This token may not see or make calls.",
    Right.APPROVE: "This token may not approve money. The user can, on their Echo or by its alert.",
    Right.MANAGE: "This token may not change the household or delete calls.",
}


@dataclass(frozen=True)
class Door:
    desk: Desk
    access: Callable[[], Access]
    pause: Pause

    def require(self, right: Right) -> None:
        if right not in self.access().rights:
            raise ToolError(_LACKING[right])

    def require_the_owners_word(self, item: Item) -> None:
        """Words that are passed on in the owner's name can commit them, as an approval does."""
        if self.is_the_brain_of(item):
            raise ToolError(
                "A call's brain cannot approve for it, or speak as the user. "
                "The user can, on their Echo or phone."
            )
        self.require(Right.APPROVE)

    def is_the_brain_of(self, item: Item) -> bool:
        return isinstance(item, Call) and item.brief.agent == self.access().id

    def home(self, *known: str, right: Right = Right.CALLS) -> Home:
        self.require(right)
        return self.desk.look(self.access().household, known)

    def settings(self, home: Home) -> Household:
        if home.settings is None:
            raise ToolError("This household is not set up. Open Ambient on an Echo first.")
        return home.settings

    def item(self, item_id: str) -> tuple[Home, Item]:
        """Another household's id is no more found than one that was made up."""
        is_an_id = item_id.isascii() and 0 < len(item_id) <= _LONGEST_ID
        home = self.home(*[item_id] * is_an_id)
        if (item := home.item(item_id)) is None:
            raise ToolError(_NOT_FOUND)
        concern(item.id)
        return home, item

    def call(self, call_id: str) -> tuple[Home, Call]:
        home, item = self.item(call_id)
        if not isinstance(item, Call):
            raise ToolError("That is an errand. Give the id of one of its calls.")
        return home, item

    def looks(self, seconds: float) -> Iterator[None]:
        """Yields at once, and then again and again until the time is up."""
        until = self.desk.clock() + timedelta(seconds=seconds)
        yield
        for _ in range(round(seconds / _POLL_SECONDS)):
            if self.desk.clock() >= until:
                return
            self.pause(_POLL_SECONDS)
            yield
