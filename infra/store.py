"""The table, and the two secrets that the operator fills in."""

import json

from aws_cdk import RemovalPolicy, SecretValue, aws_dynamodb, aws_secretsmanager
from constructs import Construct

from ambient.services.table import EXPIRY, PARTITION_KEY, SORT_KEY


class Store(Construct):
    def __init__(self, scope: Construct, name: str) -> None:
        super().__init__(scope, name)
        text = aws_dynamodb.AttributeType.STRING
        self.table = aws_dynamodb.Table(
            self,
            "Table",
            partition_key=aws_dynamodb.Attribute(name=PARTITION_KEY, type=text),
            sort_key=aws_dynamodb.Attribute(name=SORT_KEY, type=text),
            billing_mode=aws_dynamodb.BillingMode.PAY_PER_REQUEST,
            time_to_live_attribute=EXPIRY,
            point_in_time_recovery_specification=aws_dynamodb.PointInTimeRecoverySpecification(
                point_in_time_recovery_enabled=True
            ),
            removal_policy=RemovalPolicy.RETAIN,
        )
        self.twilio = self._empty_secret("Twilio", "account_sid", "auth_token", "number")
        self.anthropic = self._empty_secret("Anthropic", "api_key")

    def _empty_secret(self, name: str, *fields: str) -> aws_secretsmanager.Secret:
        """A later deploy leaves the operator's value alone as long as this text does not change."""
        empty = SecretValue.unsafe_plain_text(json.dumps(dict.fromkeys(fields, "")))
        return aws_secretsmanager.Secret(self, name, secret_string_value=empty)
