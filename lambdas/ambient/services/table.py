"""The one DynamoDB table. An item is a JSON body under two keys, with a format version."""

from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from typing import TYPE_CHECKING, Any, TypeVar

from ambient.frozen import Frozen
from ambient.services import aws
from ambient.services.settings import Environment, Setting

if TYPE_CHECKING:
    from mypy_boto3_dynamodb import DynamoDBClient

FORMAT = 1
PARTITION_KEY, SORT_KEY, EXPIRY = "pk", "sk", "expires"
# One writer wins each round, so this many can change an item at once.
_MOST_TRIES = 32
_AFTER_ANY_KEY = "~"

Item = dict[str, Any]
Model = TypeVar("Model", bound=Frozen)


class NewerFormatError(Exception):
    """The item was written by a later release."""


class ContendedError(Exception):
    pass


class Table:
    def __init__(self, name: str, client: "DynamoDBClient") -> None:
        self.name, self.client = name, client

    @classmethod
    def named_in(cls, environment: Environment) -> "Table":
        return cls(Setting.TABLE.read(environment), aws.dynamodb())

    def get(self, partition: str, sort: str, model: type[Model]) -> Model | None:
        item = self.get_item(partition, sort)
        return body_of(item, model) if item else None

    def get_item(self, partition: str, sort: str) -> Item | None:
        found = self.client.get_item(
            TableName=self.name, Key=key(partition, sort), ConsistentRead=True
        )
        return found.get("Item")

    def get_items(self, keys: Sequence[tuple[str, str]]) -> dict[tuple[str, str], Item]:
        """Those that exist, in one round trip unless the table is throttled."""
        wanted: Any = {self.name: {"Keys": [key(*each) for each in keys], "ConsistentRead": True}}
        found: list[Item] = []
        while keys and wanted:
            reply = self.client.batch_get_item(RequestItems=wanted)
            found += reply["Responses"].get(self.name, [])
            wanted = reply.get("UnprocessedKeys")
        return {(item[PARTITION_KEY]["S"], item[SORT_KEY]["S"]): item for item in found}

    def change(
        self,
        partition: str,
        sort: str,
        blank: Model,
        change: Callable[[Model], Model],
        expires: datetime | None = None,
    ) -> Model:
        """Applies `change` to the stored body, or to `blank`, and again if another write won."""
        for _ in range(_MOST_TRIES):
            item = self.get_item(partition, sort)
            changed = change(body_of(item, type(blank)) if item else blank)
            new = item_of(partition, sort, changed, expires)
            if self._replace(new, item["body"]) if item else self.add(new):
                return changed
        raise ContendedError(sort)

    def put(self, partition: str, sort: str, body: Frozen, expires: datetime | None = None) -> None:
        self.client.put_item(TableName=self.name, Item=item_of(partition, sort, body, expires))

    def delete(self, partition: str, sort: str) -> None:
        self.client.delete_item(TableName=self.name, Key=key(partition, sort))

    def add(self, item: Item) -> bool:
        """Writes an item unless one with its keys exists."""
        return self._put_if(item, ConditionExpression=f"attribute_not_exists({PARTITION_KEY})")

    def _replace(self, item: Item, old_body: Item) -> bool:
        values = {":old": old_body}
        return self._put_if(
            item, ConditionExpression="body = :old", ExpressionAttributeValues=values
        )

    def _put_if(self, item: Item, **condition: Any) -> bool:
        try:
            self.client.put_item(TableName=self.name, Item=item, **condition)
        except self.client.exceptions.ConditionalCheckFailedException:
            return False
        return True

    def each(
        self, partition: str, prefix: str, model: type[Model], start: str = ""
    ) -> Iterator[Model]:
        """The bodies of the items whose sort key starts with `prefix`, from `prefix + start` on."""
        bounds = {":first": {"S": prefix + start}, ":last": {"S": prefix + _AFTER_ANY_KEY}}
        items = self._query(partition, f" AND {SORT_KEY} BETWEEN :first AND :last", bounds)
        return (body_of(item, model) for item in items)

    def delete_partition(self, partition: str) -> None:
        for item in list(self._query(partition, "", {})):
            self.delete(partition, item[SORT_KEY]["S"])

    def mentioning(self, words: str) -> list[Item]:
        """The items whose body holds these words. It reads the whole table."""
        pages = self.client.get_paginator("scan").paginate(
            TableName=self.name,
            FilterExpression="contains(body, :words)",
            ExpressionAttributeValues={":words": {"S": words}},
            ConsistentRead=True,
        )
        return [item for page in pages for item in page["Items"]]

    def _query(self, partition: str, condition: str, values: Item) -> Iterator[Item]:
        pages = self.client.get_paginator("query").paginate(
            TableName=self.name,
            KeyConditionExpression=f"{PARTITION_KEY} = :p{condition}",
            ExpressionAttributeValues={":p": {"S": partition}, **values},
            ConsistentRead=True,
        )
        return (item for page in pages for item in page["Items"])

    def scan(self, sort: str, model: type[Model]) -> Iterator[tuple[str, Model]]:
        """Each partition that has this sort key, with its body. It reads the whole table."""
        pages = self.client.get_paginator("scan").paginate(
            TableName=self.name,
            FilterExpression=f"{SORT_KEY} = :sort",
            ExpressionAttributeValues={":sort": {"S": sort}},
        )
        items = (item for page in pages for item in page["Items"])
        return ((item[PARTITION_KEY]["S"], body_of(item, model)) for item in items)


def household_partition(household: str) -> str:
    return f"HOUSEHOLD#{household}"


def call_partition(call_id: str) -> str:
    return f"CALL#{call_id}"


def key(partition: str, sort: str) -> Item:
    return {PARTITION_KEY: {"S": partition}, SORT_KEY: {"S": sort}}


def number(value: int) -> Item:
    return {"N": str(value)}


def text(body: Frozen) -> Item:
    return {"S": body.model_dump_json()}


def item_of(partition: str, sort: str, body: Frozen, expires: datetime | None = None) -> Item:
    expiry = {EXPIRY: number(int(expires.timestamp()))} if expires else {}
    return key(partition, sort) | {"format": number(FORMAT), "body": text(body)} | expiry


def body_of(item: Item, model: type[Model]) -> Model:
    if (found := int(item["format"]["N"])) > FORMAT:
        raise NewerFormatError(f"this item has format {found}; this release reads up to {FORMAT}")
    return model.model_validate_json(item["body"]["S"])
