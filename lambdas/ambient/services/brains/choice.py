"""Chooses the brain: Claude when there is a key, and otherwise the rules."""

from ambient.call.proposal import Brain
from ambient.services import aws
from ambient.services.brains.rules import RuleBrain
from ambient.services.settings import Environment, Setting


def brain_for(environment: Environment) -> Brain:
    key = aws.read_secret(Setting.ANTHROPIC_SECRET.read(environment)).get("api_key")
    if not key:
        return RuleBrain()
    # Importing the SDK takes over a second, which a household without a key need not pay.
    import anthropic

    from ambient.services.brains.claude import DEFAULT_MODEL, ClaudeBrain

    url = environment.get(Setting.ANTHROPIC_URL.value)
    client = anthropic.Anthropic(api_key=key, base_url=url)
    return ClaudeBrain(client, Setting.MODEL.read(environment, DEFAULT_MODEL), RuleBrain())
