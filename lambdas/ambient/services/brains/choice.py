"""Chooses the brain: Claude when there is a key, and otherwise the rules."""

from ambient.services import aws
from ambient.services.brains.purse import Brains
from ambient.services.brains.rules import RuleBrain, rules_alone
from ambient.services.settings import Environment, Setting


def brains_for(environment: Environment) -> Brains:
    key = aws.read_secret(Setting.ANTHROPIC_SECRET.read(environment)).get("api_key")
    if not key:
        return rules_alone
    # Importing the SDK takes over a second, which a household without a key need not pay.
    import anthropic

    from ambient.services.brains.claude import ClaudeBrain
    from ambient.services.brains.model import DEFAULT_MODEL, Model

    url = environment.get(Setting.ANTHROPIC_URL.value)
    client = anthropic.Anthropic(api_key=key, base_url=url, max_retries=0)
    name = Setting.MODEL.read(environment, DEFAULT_MODEL)
    return lambda purse: ClaudeBrain(Model(client, name, purse), RuleBrain())
