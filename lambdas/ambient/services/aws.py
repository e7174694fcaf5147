"""AWS clients that are fit for a live call."""

import json
from typing import TYPE_CHECKING, Any

import boto3
from botocore.config import Config

if TYPE_CHECKING:
    from mypy_boto3_dynamodb import DynamoDBClient
    from mypy_boto3_secretsmanager import SecretsManagerClient
    from mypy_boto3_stepfunctions import SFNClient

# boto3 waits a minute by default. Alexa waits eight seconds, and a business less.
QUICK = Config(connect_timeout=1, read_timeout=2, retries={"mode": "standard", "max_attempts": 2})


def dynamodb(region: str | None = None) -> "DynamoDBClient":
    return boto3.client("dynamodb", region_name=region, config=QUICK)


def step_functions() -> "SFNClient":
    return boto3.client("stepfunctions", config=QUICK)


def launch(function: str, event: dict[str, Any]) -> None:
    """Starts a function, and does not wait for it."""
    client = boto3.client("lambda", config=QUICK)
    client.invoke(FunctionName=function, InvocationType="Event", Payload=json.dumps(event))


def read_secret(secret_id: str, client: "SecretsManagerClient | None" = None) -> dict[str, Any]:
    client = client or boto3.client("secretsmanager", config=QUICK)
    secret: dict[str, Any] = json.loads(client.get_secret_value(SecretId=secret_id)["SecretString"])
    return secret
