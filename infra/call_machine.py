"""The state machine and the two functions that run its steps."""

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

from ambient.call.flow import Function
from ambient.services.machine import STOPPED
from ambient.services.settings import Setting
from ambient.shipped_files import shipped
from infra.asl import FUNCTION_SECONDS, PLACEHOLDERS
from infra.functions import Bundler, function
from infra.phone_line import PhoneLine
from infra.store import Store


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
        stack = Stack.of(self)
        machine_name = f"{stack.stack_name}-call"
        # Built from the name. A reference would tie function, policy and machine in a cycle.
        self.arn = stack.format_arn(
            service="states",
            resource="stateMachine",
            resource_name=machine_name,
            arn_format=ArnFormat.COLON_RESOURCE_NAME,
        )
        brain = {Setting.ANTHROPIC_SECRET: store.anthropic.secret_arn}
        brain |= {Setting.MODEL: model} if model else {}
        steps = function(self, "steps", bundler, line.settings, FUNCTION_SECONDS)
        think = function(self, "think", bundler, line.settings | brain, FUNCTION_SECONDS)
        think.configure_async_invoke(retry_attempts=0)

        functions = {Function.STEPS: steps, Function.THINK: think, Function.ALERTS: alerts}
        machine = aws_stepfunctions.StateMachine(
            self,
            "Machine",
            state_machine_name=machine_name,
            definition_body=aws_stepfunctions.DefinitionBody.from_string(
                shipped("statemachine/call.asl.json").read_text("utf-8")
            ),
            definition_substitutions={
                PLACEHOLDERS[kind]: each.function_arn for kind, each in functions.items()
            },
        )
        for each in functions.values():
            each.grant_invoke(machine)
        for each in (steps, think):
            store.table.grant_read_write_data(each)
            self.grant_wake(each)
        # Only the steps can speak on the line, and only the brain can read the model's key.
        store.twilio.grant_read(steps)
        line.sockets.grant_manage_connections(steps)
        store.anthropic.grant_read(think)
        self.grant_wake(line.function)

        # An execution that is stopped runs no Catch, so another must hang its call up.
        stopped = aws_events.EventPattern(
            source=["aws.states"],
            detail_type=["Step Functions Execution Status Change"],
            detail={"stateMachineArn": [self.arn], "status": list(STOPPED)},
        )
        rule = aws_events.Rule(self, "Stopped", event_pattern=stopped)
        rule.add_target(aws_events_targets.LambdaFunction(steps))
        self.grant_start(steps)

    def grant_wake(self, grantee: aws_iam.IGrantable) -> None:
        """This action names no resource. The token itself is the permission."""
        aws_iam.Grant.add_to_principal(
            grantee=grantee, actions=["states:SendTaskSuccess"], resource_arns=["*"]
        )

    def grant_start(self, grantee: aws_iam.IGrantable) -> None:
        aws_iam.Grant.add_to_principal(
            grantee=grantee, actions=["states:StartExecution"], resource_arns=[self.arn]
        )
