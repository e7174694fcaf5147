"""The function that reaches the owner when the skill is closed."""

from collections.abc import Mapping

from constructs import Construct

from ambient.services.settings import Setting
from infra.functions import Bundler, function
from infra.phone_line import PhoneLine
from infra.store import Store

# Enough to fetch the recording of the longest call.
_SECONDS = 60


class Alerts(Construct):
    def __init__(
        self,
        scope: Construct,
        name: str,
        store: Store,
        line: PhoneLine,
        bundler: Bundler,
        links: Mapping[Setting, str],
    ) -> None:
        super().__init__(scope, name)
        settings = {**line.settings, **links, Setting.ALERTS_SECRET: store.alerts.secret_arn}
        del settings[Setting.CONNECTIONS_URL]  # It is never on a call.
        self.function = function(self, "alerts", bundler, settings, _SECONDS)
        # A result that comes twice is better than none. A question that has closed is not sent.
        self.function.configure_async_invoke(retry_attempts=2)
        line.function.add_environment(Setting.ALERTS_FUNCTION.value, self.function.function_arn)
