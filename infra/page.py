"""The function behind a call's link."""

from collections.abc import Mapping

from aws_cdk.aws_apigatewayv2 import HttpMethod, ThrottleSettings
from constructs import Construct

from ambient.services.settings import Setting
from infra.functions import Bundler, function
from infra.web import Web

_SECONDS = 10
# An open page asks every 1.5 s, so this serves 75 at once.
_THROTTLE = ThrottleSettings(rate_limit=50, burst_limit=100)


class Page(Construct):
    def __init__(
        self,
        scope: Construct,
        name: str,
        web: Web,
        bundler: Bundler,
        settings: Mapping[Setting, str],
    ) -> None:
        super().__init__(scope, name)
        page = function(self, "page", bundler, settings, _SECONDS)
        web.route("Page", "/call/{token}", [HttpMethod.GET, HttpMethod.POST], page, _THROTTLE)
