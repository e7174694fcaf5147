"""Stores the record of a call or an errand.

All that is contended lives in one item: the record, its inbox, the parked task token and the last
commit. So every race is settled by a single conditional write, and none needs a transaction.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import ClassVar, Generic, Literal, TypeVar

from pydantic import TypeAdapter

from ambient.call.events import Answered, Event
from ambient.call.record import Call
from ambient.errand.record import Errand
from ambient.frozen import Frozen
from ambient.services.table import EXPIRY, Item, Table, body_of, item_of, key, number, text

# An update expression holds 4 KB, which is enough to remove this many events. The rest wait.
MOST_EVENTS_A_STEP = 200
_RECORD = "RECORD"


class UnknownRecordError(LookupError):
    pass


class Commit(Frozen):
    """The last step's result, kept so that a retry finishes it and returns the same."""

    number: int = 0
    """How many steps have been committed."""
    step: str | None = None
    after: int = 0
    """The number that the machine gave to that step."""
    next: str | None = None
    wait_seconds: int = 1


Record = TypeVar("Record", Call, Errand)
Last = TypeVar("Last", bound=Commit)


@dataclass(frozen=True)
class Stored(Generic[Record, Last]):
    record: Record
    commit: Last
    version: int
    inbox: tuple[Event, ...]
    token: str | None
    """Set while the machine is parked, and for a moment after it has been woken."""


@dataclass(frozen=True)
class Doorstep:
    """What a writer needs to know whether to wake the machine. The record itself is not parsed."""

    inbox: tuple[Event, ...]
    token: str | None
    next: str | None

    @classmethod
    def of(cls, item: Item) -> "Doorstep":
        commit = Commit.model_validate_json(item["last_commit"]["S"])
        return cls(_inbox_of(item), _token_of(item), commit.next)


class Journal(Generic[Record, Last]):
    prefix: ClassVar[str]
    record_type: type[Record]
    commit_type: type[Last]

    def __init__(self, table: Table) -> None:
        self._table = table

    def key_of(self, record_id: str) -> tuple[str, str]:
        return f"{self.prefix}#{record_id}", _RECORD

    def read(self, item: Item) -> Stored[Record, Last]:
        return Stored(
            record=body_of(item, self.record_type),
            commit=self.commit_type.model_validate_json(item["last_commit"]["S"]),
            version=int(item["version"]["N"]),
            inbox=_inbox_of(item),
            token=_token_of(item),
        )

    def create(self, record: Record) -> bool:
        """False if one with this id exists."""
        counters = {name: number(0) for name in ("version", "steps", "question", "answered")}
        empty = {"last_commit": text(self.commit_type()), "inbox": {"L": []}}
        return self._table.add(
            item_of(*self.key_of(record.id), record, record.expires_at) | counters | empty
        )

    def discard(self, record_id: str) -> bool:
        """Deletes one on which no step has run, so that it can never dial."""
        client = self._table.client
        try:
            client.delete_item(
                TableName=self._table.name,
                Key=key(*self.key_of(record_id)),
                ConditionExpression="steps = :none",
                ExpressionAttributeValues={":none": number(0)},
            )
        except client.exceptions.ConditionalCheckFailedException:
            return False
        return True

    def load(self, record_id: str) -> Stored[Record, Last]:
        if item := self._table.get_item(*self.key_of(record_id)):
            return self.read(item)
        raise UnknownRecordError(record_id)

    def records(self, record_ids: Sequence[str]) -> dict[str, Record]:
        """Those that exist, in one round trip."""
        items = self._table.get_items([self.key_of(each) for each in record_ids]).values()
        return {record.id: record for record in (body_of(item, self.record_type) for item in items)}

    def commit(
        self, loaded: Stored[Record, Last], record: Record, commit: Last, consumed: int
    ) -> bool:
        """False if another step, or the owner's answer, was written since `loaded` was read."""
        removed = ", ".join(["task_token", *(f"inbox[{index}]" for index in range(consumed))])
        written = self._update(
            record.id,
            "SET body = :record, last_commit = :commit, steps = :steps, question = :question,"
            f" version = version + :one, {EXPIRY} = :expires REMOVE {removed}",
            "version = :version",
            returns="NONE",
            record=text(record),
            commit=text(commit),
            steps=number(commit.number),
            question=number(record.question.number if record.question else 0),
            version=number(loaded.version),
            one=number(1),
            expires=number(int(record.expires_at.timestamp())),
        )
        return written is not None

    def park(self, record_id: str, steps: int, token: str) -> Doorstep | None:
        """Leaves the token for the next event to find. None if a later step has run."""
        item = self._update(
            record_id,
            "SET task_token = :token",
            "steps = :steps",
            token={"S": token},
            steps=number(steps),
        )
        return Doorstep.of(item) if item else None

    def append(self, record_id: str, event: Event) -> Doorstep | None:
        """Adds to the inbox. None if there is no such record."""
        item = self._update(
            record_id,
            "SET inbox = list_append(inbox, :events)",
            "attribute_exists(inbox)",
            events={"L": [text(event)]},
        )
        return Doorstep.of(item) if item else None

    def answer(self, record_id: str, answer: Answered) -> Doorstep | None:
        """Adds the answer and closes its question in one write. None if it was not open.

        The version moves too, so a step that is about to close the question must look again.
        """
        item = self._update(
            record_id,
            "SET inbox = list_append(inbox, :events), answered = :number, version = version + :one",
            "question = :number AND answered < :number",
            events={"L": [text(answer)]},
            number=number(answer.question),
            one=number(1),
        )
        return Doorstep.of(item) if item else None

    def _update(
        self,
        record_id: str,
        update: str,
        condition: str,
        returns: Literal["ALL_NEW", "NONE"] = "ALL_NEW",
        **values: Item,
    ) -> Item | None:
        """None if the condition does not hold."""
        client = self._table.client
        try:
            return client.update_item(
                TableName=self._table.name,
                Key=key(*self.key_of(record_id)),
                UpdateExpression=update,
                ConditionExpression=condition,
                ExpressionAttributeValues={f":{name}": value for name, value in values.items()},
                ReturnValues=returns,
            ).get("Attributes", {})
        except client.exceptions.ConditionalCheckFailedException:
            return None


def _inbox_of(item: Item) -> tuple[Event, ...]:
    return tuple(_events().validate_json(event["S"]) for event in item["inbox"]["L"])


def _token_of(item: Item) -> str | None:
    token: str | None = item.get("task_token", {}).get("S")
    return token


@cache
def _events() -> TypeAdapter[Event]:
    return TypeAdapter(Event)
