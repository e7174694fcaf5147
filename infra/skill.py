"""The skill's function. Only one skill may invoke it."""

from collections.abc import Mapping

from aws_cdk import aws_iam
from constructs import Construct

from ambient.services.settings import Setting
from infra.functions import Bundler, function

# Alexa waits this long for a reply.
_SECONDS = 8


class Skill(Construct):
    def __init__(
        self,
        scope: Construct,
        name: str,
        bundler: Bundler,
        settings: Mapping[Setting, str],
        skill_id: str,
    ) -> None:
        super().__init__(scope, name)
        settings = {**settings, Setting.SKILL_ID: skill_id}
        self.function = function(self, "skill", bundler, settings, _SECONDS)
        self.function.add_permission(
            "Alexa",
            principal=aws_iam.ServicePrincipal("alexa-appkit.amazon.com"),
            event_source_token=skill_id,
        )
