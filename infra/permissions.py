"""All that each function may do. tests/deploy/test_permissions.py holds it to what they do."""

from collections.abc import Mapping
from enum import Enum, auto

from aws_cdk import Stack, aws_iam

from infra.functions import functions_in


class On(Enum):
    TABLE = auto()
    TWILIO_SECRET = auto()
    ANTHROPIC_SECRET = auto()
    ALERTS_SECRET = auto()
    LINK_SECRET = auto()
    CALL_MACHINE = auto()
    ERRAND_MACHINE = auto()
    ALERTS_FUNCTION = auto()
    SPEAKING = auto()  # on a socket
    SOCKET_STATUS = auto()
    SENDERS = auto()  # of e-mail
    ANYTHING = auto()


Grant = tuple[str, On]


def _table(*actions: str) -> list[Grant]:
    return [(f"dynamodb:{action}", On.TABLE) for action in actions]


def _secrets(*secrets: On) -> list[Grant]:
    return [("secretsmanager:GetSecretValue", secret) for secret in secrets]


# This action names no resource. The token itself is the permission.
_WAKE = ("states:SendTaskSuccess", On.ANYTHING)
_START_A_CALL = ("states:StartExecution", On.CALL_MACHINE)
_START_AN_ERRAND = ("states:StartExecution", On.ERRAND_MACHINE)
_ALERT = ("lambda:InvokeFunction", On.ALERTS_FUNCTION)

GRANTS: dict[str, list[Grant]] = {
    "skill": [
        *_table("BatchGetItem", "DeleteItem", "GetItem", "PutItem", "Query", "Scan", "UpdateItem"),
        *_secrets(On.LINK_SECRET),
        *(_WAKE, _START_A_CALL, _START_AN_ERRAND, _ALERT),
    ],
    "page": [
        *_table("BatchGetItem", "DeleteItem", "GetItem", "PutItem", "Query", "UpdateItem"),
        *_secrets(On.LINK_SECRET),
        *(_WAKE, _START_A_CALL),
    ],
    "mcp": [
        *_table("BatchGetItem", "DeleteItem", "GetItem", "PutItem", "Query", "UpdateItem"),
        *_secrets(On.LINK_SECRET),
        *(_WAKE, _START_A_CALL, _START_AN_ERRAND),
    ],
    "alerts": [
        *_table("BatchGetItem", "DeleteItem", "GetItem", "PutItem", "Query", "Scan", "UpdateItem"),
        *_secrets(On.TWILIO_SECRET, On.ALERTS_SECRET, On.LINK_SECRET),
        *(_WAKE, ("ses:SendEmail", On.SENDERS)),
    ],
    "line": [
        *_table("GetItem", "PutItem", "UpdateItem"),
        *_secrets(On.TWILIO_SECRET),
        *(_WAKE, _ALERT, ("execute-api:ManageConnections", On.SOCKET_STATUS)),
    ],
    "steps": [
        *_table("BatchGetItem", "DeleteItem", "GetItem", "PutItem", "Query", "UpdateItem"),
        *_secrets(On.TWILIO_SECRET),
        *(_WAKE, _START_A_CALL, _START_AN_ERRAND, ("execute-api:ManageConnections", On.SPEAKING)),
    ],
    "think": [
        *_table("GetItem", "PutItem", "UpdateItem"),
        *_secrets(On.ANTHROPIC_SECRET),
        _WAKE,
    ],
}


def grant_all(stack: Stack, arns: Mapping[On, str]) -> None:
    for name, function in functions_in(stack).items():
        for action, resource in GRANTS[name]:
            statement = aws_iam.PolicyStatement(actions=[action], resources=[arns[resource]])
            function.add_to_role_policy(statement)
