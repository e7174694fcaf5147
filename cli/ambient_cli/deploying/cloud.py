"""The operator's AWS account, and Ambient's stack in it."""

import json
import os
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Self

import boto3
from botocore.exceptions import BotoCoreError, ClientError, NoCredentialsError

from ambient.regions import ALEXA_REGIONS
from ambient.services.table import Table
from ambient_cli.deploying.findings import DeployError

STACK = "Ambient"
CHOOSE_A_REGION = f"give --region, as one of {', '.join(ALEXA_REGIONS)}"


@dataclass(frozen=True)
class Stack:
    arn: str
    status: str
    outputs: Mapping[str, str]
    parameters: Mapping[str, str]

    def output(self, name: str) -> str:
        if name not in self.outputs:
            raise DeployError(f"the stack has no {name} output: run `ambient setup`")
        return self.outputs[name]

    @property
    def call_machine(self) -> str:
        _, partition, _, region, account, *_ = self.arn.split(":")
        return f"arn:{partition}:states:{region}:{account}:stateMachine:{STACK}-call"


@dataclass(frozen=True)
class Cloud:
    account: str
    region: str

    @classmethod
    def signed_in(cls, region: str | None) -> Self:
        region = region or shells_region()
        if not region:
            raise DeployError(f"no AWS region is set: {CHOOSE_A_REGION}")
        if not re.fullmatch(r"[a-z]+(-[a-z]+)+-[0-9]+", region):
            raise DeployError(f"{region!r} is not an AWS region: {CHOOSE_A_REGION}")
        try:
            identity = cls("", region).client("sts").get_caller_identity()
        except (NoCredentialsError, ClientError):
            raise DeployError(
                "AWS has no valid credentials of yours: run `aws configure` or `aws sso login`"
            ) from None
        return cls(identity["Account"], region)

    @classmethod
    def with_the_stack(cls, region: str | None) -> Self:
        """Unless a region is given, the one that has the stack. `setup` allows only one."""
        cloud = cls.signed_in(region or shells_region() or ALEXA_REGIONS[0])
        if region or cloud.stack():
            return cloud
        return cls(cloud.account, cloud.region_elsewhere() or cloud.region)

    def client(self, service: Any, region: str | None = None) -> Any:
        return boto3.client(service, region_name=region or self.region)

    def stack(self, region: str | None = None) -> Stack | None:
        try:
            found = self.client("cloudformation", region).describe_stacks(StackName=STACK)
        except ClientError as error:
            if "does not exist" in str(error):
                return None
            raise
        stack = found["Stacks"][0]
        return Stack(
            arn=stack["StackId"],
            status=stack["StackStatus"],
            outputs={each["OutputKey"]: each["OutputValue"] for each in stack.get("Outputs", ())},
            parameters={
                each["ParameterKey"]: each["ParameterValue"] for each in stack.get("Parameters", ())
            },
        )

    def deployed(self) -> Stack:
        if stack := self.stack():
            return stack
        raise DeployError(f"there is no stack named {STACK} in {self.region}")

    def region_elsewhere(self) -> str | None:
        """Another of Alexa's regions that has the stack. An account may be barred from some."""
        for region in ALEXA_REGIONS:
            with suppress(BotoCoreError, ClientError):
                if region != self.region and self.stack(region):
                    return region
        return None

    def table(self, stack: Stack) -> Table:
        return Table(stack.output("Table"), self.client("dynamodb"))

    def read_secret(self, arn: str) -> dict[str, Any] | None:
        """None unless it holds a JSON object."""
        stored = self.client("secretsmanager").get_secret_value(SecretId=arn)
        try:
            fields = json.loads(stored.get("SecretString", ""))
        except ValueError:
            return None
        return fields if isinstance(fields, dict) else None

    def write_secret(self, arn: str, fields: Mapping[str, Any]) -> None:
        secrets = self.client("secretsmanager")
        secrets.put_secret_value(SecretId=arn, SecretString=json.dumps(fields))


def shells_region() -> str | None:
    """The CDK prefers AWS_REGION, which boto3 does not read."""
    return os.environ.get("AWS_REGION") or boto3.Session().region_name
