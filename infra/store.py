"""The table, and the secrets. The operator fills in all but the key for links."""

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
            encryption=aws_dynamodb.TableEncryption.AWS_MANAGED,
            time_to_live_attribute=EXPIRY,
            point_in_time_recovery_specification=aws_dynamodb.PointInTimeRecoverySpecification(
                point_in_time_recovery_enabled=True
            ),
            removal_policy=RemovalPolicy.RETAIN,
        )
        self.twilio = self._empty_secret("Twilio", "account_sid", "auth_token", "number")
        self.anthropic = self._empty_secret("Anthropic", "api_key")
        self.alerts = self._empty_secret(
            "Alerts", "alexa_client_id", "alexa_client_secret", "email_from"
        )
        self.link_key = aws_secretsmanager.Secret(
            self,
            "LinkKey",
            generate_secret_string=aws_secretsmanager.SecretStringGenerator(
                secret_string_template="{}", generate_string_key="key", password_length=48
            ),
        )

    def _empty_secret(self, name: str, *fields: str) -> aws_secretsmanager.Secret:
        """A later deploy leaves the operator's value alone as long as this text does not change."""
        empty = SecretValue.unsafe_plain_text(json.dumps(dict.fromkeys(fields, "")))
        return aws_secretsmanager.Secret(self, name, secret_string_value=empty)
