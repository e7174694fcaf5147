"""The two state machines, and the two functions that run their steps."""

from aws_cdk import (
    ArnFormat,
    Stack,
    aws_events,
    aws_events_targets,
    aws_iam,
    aws_lambda,
    aws_stepfunctions,
)
from constructs import Construct

from ambient.call.chart import Function
from ambient.services.machine import STOPPED
from ambient.services.settings import Setting
from ambient.shipped_files import shipped
from infra.asl import FUNCTION_SECONDS, PLACEHOLDERS
from infra.functions import Bundler, function
from infra.phone_line import PhoneLine
from infra.store import Store

_MACHINES = {
    Setting.CALL_MACHINE: ("Machine", "call"),
    Setting.ERRAND_MACHINE: ("Errands", "errand"),
}


class CallMachine(Construct):
    def __init__(
        self,
        scope: Construct,
        name: str,
        store: Store,
        line: PhoneLine,
        alerts: aws_lambda.Function,
        bundler: Bundler,
        model: str | None,
    ) -> None:
        super().__init__(scope, name)
        # Built from the names. A reference would tie function, policy and machine in a cycle.
        self.settings = {setting: self._arn(chart) for setting, (_, chart) in _MACHINES.items()}
        counted = {Setting.METRICS: Stack.of(self).stack_name}
        calls = {Setting.CALL_MACHINE: self.settings[Setting.CALL_MACHINE]}
        stepping = line.settings | calls | counted
        thinking = counted | {
            Setting.TABLE: store.table.table_name,
            Setting.ANTHROPIC_SECRET: store.anthropic.secret_arn,
            **({Setting.MODEL: model} if model else {}),
        }
        steps = function(self, "steps", bundler, stepping, FUNCTION_SECONDS)
        think = function(self, "think", bundler, thinking, FUNCTION_SECONDS)
        think.configure_async_invoke(retry_attempts=0)

        functions = {Function.STEPS: steps, Function.THINK: think, Function.ALERTS: alerts}
        self.machines = [self._machine(*names, functions) for names in _MACHINES.values()]

        # An execution that is stopped runs no Catch, so another must hang its calls up.
        stopped = aws_events.EventPattern(
            source=["aws.states"],
            detail_type=["Step Functions Execution Status Change"],
            detail={"stateMachineArn": list(self.settings.values()), "status": list(STOPPED)},
        )
        rule = aws_events.Rule(self, "Stopped", event_pattern=stopped)
        rule.add_target(aws_events_targets.LambdaFunction(steps))

    def _name(self, chart: str) -> str:
        return f"{Stack.of(self).stack_name}-{chart}"

    def _arn(self, chart: str) -> str:
        return Stack.of(self).format_arn(
            service="states",
            resource="stateMachine",
            resource_name=self._name(chart),
            arn_format=ArnFormat.COLON_RESOURCE_NAME,
        )

    def _machine(
        self, name: str, chart: str, functions: dict[Function, aws_lambda.Function]
    ) -> aws_stepfunctions.StateMachine:
        machine = aws_stepfunctions.StateMachine(
            self,
            name,
            state_machine_name=self._name(chart),
            definition_body=aws_stepfunctions.DefinitionBody.from_string(
                shipped(f"statemachine/{chart}.asl.json").read_text("utf-8")
            ),
            definition_substitutions={
                PLACEHOLDERS[kind]: each.function_arn for kind, each in functions.items()
            },
        )
        arns = [each.function_arn for each in functions.values()]
        machine.add_to_role_policy(
            aws_iam.PolicyStatement(actions=["lambda:InvokeFunction"], resources=arns)
        )
        return machine
