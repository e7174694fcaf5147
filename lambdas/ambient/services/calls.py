"""Stores calls.

All that is contended lives in one item: the record, its inbox, the parked task token and the last
commit. So every race is settled by a single conditional write, and none needs a transaction. The
log is append-only and sits beside that item.
"""

from dataclasses import dataclass
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from ambient.call.effects import Effect
from ambient.call.events import Answered, Event
from ambient.call.log import Link
from ambient.call.move import Step
from ambient.call.record import Call
from ambient.frozen import Frozen
from ambient.services.table import Item, Table, body_of, item_of, key, number, text

# An update expression holds 4 KB, which is enough to remove this many events. The rest wait.
MOST_EVENTS_A_STEP = 200
_RECORD = "RECORD"


class UnknownCallError(LookupError):
    pass


class Commit(Frozen):
    """The last step's result, kept so that a retry finishes it and returns the same."""

    number: int = 0
    """How many steps have been committed."""
    step: Step | None = None
    after: int = 0
    """The number that the machine gave to that step."""
    next: Step | None = None
    wait_seconds: int = 1
    effects: tuple[Effect, ...] = ()
    links: tuple[Link, ...] = ()


class _Page(Frozen):
    links: tuple[Link, ...]


@dataclass(frozen=True)
class Stored:
    call: Call
    commit: Commit
    version: int
    inbox: tuple[Event, ...]
    token: str | None
    """Set while the machine is parked, and for a moment after it has been woken."""


class Calls:
    def __init__(self, table: Table) -> None:
        self._table = table

    def create(self, call: Call) -> bool:
        """False if a call with this id exists."""
        return self._table.add(
            item_of(_partition(call.id), _RECORD, call)
            | {
                "last_commit": text(Commit()),
                "version": number(0),
                "steps": number(0),
                "inbox": {"L": []},
                "question": number(0),
                "answered": number(0),
            }
        )

    def discard(self, call_id: str) -> bool:
        """Deletes a call on which no step has run, so that it can never dial."""
        client = self._table.client
        try:
            client.delete_item(
                TableName=self._table.name,
                Key=key(*record_key(call_id)),
                ConditionExpression="steps = :none",
                ExpressionAttributeValues={":none": number(0)},
            )
        except client.exceptions.ConditionalCheckFailedException:
            return False
        return True

    def load(self, call_id: str) -> Stored:
        if item := self._table.get_item(_partition(call_id), _RECORD):
            return stored_in(item)
        raise UnknownCallError(call_id)

    def commit(self, loaded: Stored, call: Call, commit: Commit, consumed: int) -> bool:
        """False if another step, or the owner's answer, was written since `loaded` was read."""
        removed = ", ".join(["task_token", *(f"inbox[{index}]" for index in range(consumed))])
        return bool(
            self._update(
                call.id,
                "SET body = :call, last_commit = :commit, steps = :steps, question = :question,"
                f" version = version + :one REMOVE {removed}",
                "version = :version",
                call=text(call),
                commit=text(commit),
                steps=number(commit.number),
                question=number(call.question.number if call.question else 0),
                version=number(loaded.version),
                one=number(1),
            )
        )

    def park(self, call_id: str, steps: int, token: str) -> Stored | None:
        """Leaves the token for the next event to find. None if a later step has run."""
        item = self._update(
            call_id,
            "SET task_token = :token",
            "steps = :steps",
            token={"S": token},
            steps=number(steps),
        )
        return stored_in(item) if item else None

    def append(self, call_id: str, event: Event) -> Stored | None:
        """Adds to the inbox. None if there is no such call."""
        item = self._update(
            call_id,
            "SET inbox = list_append(inbox, :events)",
            "attribute_exists(inbox)",
            events={"L": [text(event)]},
        )
        return stored_in(item) if item else None

    def answer(self, call_id: str, answer: Answered) -> Stored | None:
        """Adds the answer and closes its question in one write. None if it was not open.

        The version moves too, so a step that is about to close the question must look again.
        """
        item = self._update(
            call_id,
            "SET inbox = list_append(inbox, :events), answered = :number, version = version + :one",
            "question = :number AND answered < :number",
            events={"L": [text(answer)]},
            number=number(answer.question),
            one=number(1),
        )
        return stored_in(item) if item else None

    def write_log(self, call_id: str, links: tuple[Link, ...]) -> None:
        """A page that is there already is never written over."""
        if links:
            sort = f"LOG#{links[0].number:06}"
            self._table.add(item_of(_partition(call_id), sort, _Page(links=links)))

    def read_log(self, call_id: str) -> tuple[Link, ...]:
        pages = self._table.each(_partition(call_id), "LOG#", _Page)
        return tuple(link for page in pages for link in page.links)

    def _update(self, call_id: str, update: str, condition: str, **values: Any) -> Item | None:
        client = self._table.client
        try:
            return client.update_item(
                TableName=self._table.name,
                Key=key(*record_key(call_id)),
                UpdateExpression=update,
                ConditionExpression=condition,
                ExpressionAttributeValues={f":{name}": value for name, value in values.items()},
                ReturnValues="ALL_NEW",
            )["Attributes"]
        except client.exceptions.ConditionalCheckFailedException:
            return None


def record_key(call_id: str) -> tuple[str, str]:
    return _partition(call_id), _RECORD


def _partition(call_id: str) -> str:
    return f"CALL#{call_id}"


def stored_in(item: Item) -> Stored:
    return Stored(
        call=body_of(item, Call),
        commit=Commit.model_validate_json(item["last_commit"]["S"]),
        version=int(item["version"]["N"]),
        inbox=tuple(_events().validate_json(event["S"]) for event in item["inbox"]["L"]),
        token=item.get("task_token", {}).get("S"),
    )


@cache
def _events() -> TypeAdapter[Event]:
    return TypeAdapter(Event)
