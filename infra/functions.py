"""One Lambda function of Ambient's."""

from collections.abc import Callable, Mapping
from pathlib import Path

from aws_cdk import Duration, RemovalPolicy, aws_iam, aws_lambda, aws_logs
from constructs import Construct

from ambient.services.settings import Setting
from infra.bundles import PYTHON

Bundler = Callable[[str], Path]

# Lambda gives a whole processor at this size, and a turn's time is mostly processor time.
_MEMORY_MB = 1769


def function(
    scope: Construct, name: str, bundler: Bundler, settings: Mapping[Setting, str], seconds: int
) -> aws_lambda.Function:
    logs = aws_logs.LogGroup(
        scope,
        f"{name.title()}Logs",
        retention=aws_logs.RetentionDays.ONE_MONTH,
        removal_policy=RemovalPolicy.DESTROY,
    )
    # The default role may write to every log group in the account.
    role = aws_iam.Role(
        scope, f"{name.title()}Role", assumed_by=aws_iam.ServicePrincipal("lambda.amazonaws.com")
    )
    logs.grant_write(role)
    return aws_lambda.Function(
        scope,
        name.title(),
        runtime=aws_lambda.Runtime(f"python{PYTHON}", aws_lambda.RuntimeFamily.PYTHON),
        architecture=aws_lambda.Architecture.ARM_64,
        code=aws_lambda.Code.from_asset(str(bundler(name))),
        handler=f"ambient.handlers.{name}.handler",
        memory_size=_MEMORY_MB,
        timeout=Duration.seconds(seconds),
        environment={setting.value: value for setting, value in settings.items()},
        log_group=logs,
        role=role,
    )


def functions_in(scope: Construct) -> dict[str, aws_lambda.Function]:
    """By the name of each one's handler."""
    found = (each for each in scope.node.find_all() if isinstance(each, aws_lambda.Function))
    return {each.node.id.lower(): each for each in found}
