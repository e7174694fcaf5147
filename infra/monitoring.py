"""The alarms, their topic, and the dashboard."""

from collections.abc import Sequence

from aws_cdk import (
    Duration,
    Stack,
    aws_cloudwatch_actions,
    aws_iam,
    aws_sns,
    aws_sns_subscriptions,
    aws_stepfunctions,
)
from aws_cdk import aws_cloudwatch as watch
from constructs import Construct

from ambient.call.result import Outcome
from ambient.services.metrics import OUTCOME, Metric
from infra.functions import functions_in
from infra.options import Options

_SOON, _HOUR, _DAY = Duration.minutes(5), Duration.hours(1), Duration.days(1)
# A dashboard is 24 columns wide.
_THIRD = 8


class Monitoring(Construct):
    def __init__(
        self,
        scope: Construct,
        name: str,
        machines: Sequence[aws_stepfunctions.StateMachine],
        options: Options,
    ) -> None:
        super().__init__(scope, name)
        self.topic = self._topic(options.alarm_email)
        stops = {
            f"{each.node.id}{end}": metric(period=_SOON)
            for each in machines
            for end, metric in (("Failed", each.metric_failed), ("TimedOut", each.metric_timed_out))
        }
        alarms = {
            **{name: (each, 1, "An execution did not finish.") for name, each in stops.items()},
            # The machine catches a step's crash and ends the call, so its execution succeeds.
            "FailedCalls": (self._calls(Outcome.FAILED, _SOON), 1, "A call ended in a fault."),
            "FailedAudits": (
                self._sum(Metric.FAILED_AUDITS, _SOON),
                1,
                "The audit refused a booking. `ambient verify` shows why.",
            ),
            "ModelSpend": (
                self._sum(Metric.MODEL_DOLLARS, _DAY),
                options.alarm_model_dollars,
                "A day's use of the model has reached alarmModelDollars.",
            ),
            "PhoneSpend": (
                self._sum(Metric.MINUTES, _DAY),
                options.alarm_minutes,
                "A day's minutes on the phone have reached alarmMinutes.",
            ),
        }
        self._dashboard(
            [self._alarm(name, *row) for name, row in alarms.items()], [*stops.values()]
        )

    def _topic(self, email: str | None) -> aws_sns.Topic:
        topic = aws_sns.Topic(self, "Alarms", enforce_ssl=True)
        # The policy that enforces TLS replaces the default one, which let alarms publish.
        topic.add_to_resource_policy(
            aws_iam.PolicyStatement(
                principals=[aws_iam.ServicePrincipal("cloudwatch.amazonaws.com")],
                actions=["sns:Publish"],
                resources=[topic.topic_arn],
                conditions={"StringEquals": {"aws:SourceAccount": Stack.of(self).account}},
            )
        )
        if email:
            topic.add_subscription(aws_sns_subscriptions.EmailSubscription(email))
        return topic

    def _alarm(self, name: str, metric: watch.IMetric, least: float, meaning: str) -> watch.Alarm:
        alarm = watch.Alarm(
            self,
            name,
            metric=metric,
            threshold=least,
            evaluation_periods=1,
            alarm_description=meaning,
            treat_missing_data=watch.TreatMissingData.NOT_BREACHING,
        )
        alarm.add_alarm_action(aws_cloudwatch_actions.SnsAction(self.topic))
        return alarm

    def _dashboard(self, alarms: Sequence[watch.Alarm], stops: Sequence[watch.IMetric]) -> None:
        functions = functions_in(Stack.of(self)).items()
        graphs: dict[str, Sequence[watch.IMetric]] = {
            "Calls by outcome": [
                self._calls(each, _HOUR).with_(label=each.value) for each in Outcome
            ],
            "Minutes on the phone": [self._sum(Metric.MINUTES, _HOUR)],
            "Dollars for the model": [self._sum(Metric.MODEL_DOLLARS, _HOUR)],
            "Failed audits and executions": [self._sum(Metric.FAILED_AUDITS, _SOON), *stops],
            "Function errors": [each.metric_errors(label=name) for name, each in functions],
            "Function time, 95th percentile": [
                each.metric_duration(label=name, statistic="p95") for name, each in functions
            ],
        }
        dashboard = watch.Dashboard(self, "Dashboard", default_interval=Duration.days(7))
        dashboard.add_widgets(watch.AlarmStatusWidget(alarms=alarms, width=3 * _THIRD))
        dashboard.add_widgets(
            *(watch.GraphWidget(title=t, left=lines, width=_THIRD) for t, lines in graphs.items())
        )

    def _calls(self, outcome: Outcome, period: Duration) -> watch.Metric:
        return self._sum(Metric.CALLS, period).with_(dimensions_map={OUTCOME: outcome.value})

    def _sum(self, metric: Metric, period: Duration) -> watch.Metric:
        namespace = Stack.of(self).stack_name
        return watch.Metric(
            namespace=namespace, metric_name=metric.value, statistic="Sum", period=period
        )
