"""The checks of `ambient doctor`. They change nothing."""

from collections.abc import Iterator, Mapping
from http import HTTPStatus
from typing import Any

import requests
from botocore.exceptions import ClientError

from ambient.regions import ALEXA_REGIONS
from ambient_cli.deploying import keys, table_checks
from ambient_cli.deploying.checkout import Checkout
from ambient_cli.deploying.cloud import CHOOSE_A_REGION, STACK, Cloud, Stack
from ambient_cli.deploying.findings import DeployError, Finding, broken, note, sound
from ambient_cli.deploying.providers import Twilio, fault_in_model

_SETUP, _KEYS = "Run `ambient setup`.", "Run `ambient setup --keys`."
_SETTLED = ("CREATE_COMPLETE", "UPDATE_COMPLETE")
# A new account may have ten. Each frame is a request, they come in bursts, and none is sent again.
_FEWEST_INSTANCES = 50
# API Gateway ends a request after 30 s.
_MCP_SECONDS = 35


def every_link(cloud: Cloud) -> Iterator[Finding]:
    stack = cloud.stack()
    if cloud.region not in ALEXA_REGIONS:
        yield broken(f"Alexa cannot reach a skill in {cloud.region}.", f"Please {CHOOSE_A_REGION}.")
    if stack is None:
        other = cloud.region_elsewhere()
        mend = f"It is in {other}: give --region {other}." if other else _SETUP
        yield broken(f"Account {cloud.account} has no {STACK} stack in {cloud.region}.", mend)
        return
    yield _stack(cloud, stack)
    if not stack.outputs:
        return
    for links in (_lambda, _alarms, _skill, _twilio, _anthropic, _alerts, _mcp, *table_checks.ALL):
        try:
            yield from links(cloud, stack)
        except (DeployError, ClientError) as error:
            what = f"The check of {links.__name__.strip('_')} stopped: {error}"
            yield broken(what, "See that your AWS user may read it, and that the stack is whole.")


def _stack(cloud: Cloud, stack: Stack) -> Finding:
    what = f"The stack in {cloud.region} is {stack.status}."
    if stack.status in _SETTLED:
        return sound(what)
    if stack.outputs and stack.status.endswith("_IN_PROGRESS"):
        return note(what, "Look again when it has finished.")
    return broken(what, f"Its events in CloudFormation's console give the cause. {_SETUP}")


def _lambda(cloud: Cloud, _stack: Stack) -> Iterator[Finding]:
    most = cloud.client("lambda").get_account_settings()["AccountLimit"]["ConcurrentExecutions"]
    if most >= _FEWEST_INSTANCES:
        yield sound(f"Lambda may run {most} requests at once.")
    else:
        mend = 'Ask for 1,000 "Concurrent executions" in the Service Quotas console.'
        yield note(f"Lambda may run only {most} requests at once, so a call may lose words.", mend)


def _alarms(cloud: Cloud, stack: Stack) -> Iterator[Finding]:
    found = cloud.client("sns").list_subscriptions_by_topic(TopicArn=stack.output("AlarmTopic"))
    # One that is not confirmed has a word in place of its ARN.
    if any(each["SubscriptionArn"].startswith("arn:") for each in found["Subscriptions"]):
        yield sound("The alarms reach a subscriber.")
    else:
        mend = "Add alarmEmail to cdk.json's context, run `ambient setup`, and confirm by e-mail."
        yield note("The alarms for failures and spend reach nobody.", mend)


def _skill(_cloud: Cloud, stack: Stack) -> Iterator[Finding]:
    skill_id, wanted = stack.parameters.get("SkillId", ""), stack.output("SkillEndpoint")
    try:
        endpoint = Checkout.around_here().endpoint_at_amazon(skill_id)
    except DeployError as error:
        mend = "Run `npx ask configure` in your clone, as the skill's developer."
        yield broken(f"The skill's endpoint is not known: {error}.", mend)
        return
    if endpoint == wanted:
        yield sound("The skill's endpoint is the stack's function.")
    else:
        yield broken(f"The skill's endpoint is {endpoint or 'not set'}, not {wanted}.", _SETUP)


def _twilio(cloud: Cloud, stack: Stack) -> Iterator[Finding]:
    stored, faults = _secret(cloud, stack, keys.TWILIO)
    yield from faults
    if faults:
        return
    twilio = Twilio(stored)
    try:
        yield _standing(*twilio.standing())
        yield from _number(twilio, stack)
    except DeployError as error:
        yield broken(f"{error}.", f"Compare with Twilio's console. {_KEYS}")


def _standing(kind: str, status: str) -> Finding:
    if status != "active":
        return broken(f"The Twilio account is {status}.", "See to its balance in Twilio's console.")
    if kind == "Trial":
        mend = "Upgrade it in Twilio's console, and complete ConversationRelay's onboarding."
        return broken("The Twilio account is a trial, which cannot use the relay.", mend)
    return sound("Twilio accepts the key, and the account is a paid one.")


def _number(twilio: Twilio, stack: Stack) -> Iterator[Finding]:
    number, phone = twilio.number(), twilio.phone
    if not number.has_voice:
        yield broken(f"{phone} has no voice service.", f"Buy a number that has. {_KEYS}")
        return
    yield sound(f"{phone} can make calls.")
    hooks = {"Calls": number.calls_go_to, "Texts": number.texts_go_to}
    if not number.has_texts:
        yield note(f"{phone} has no SMS, so Ambient can text neither you nor a business.")
        del hooks["Texts"]
    for kind, present in hooks.items():
        if present != stack.output(f"Incoming{kind}"):
            yield broken(f"{kind} to {phone} go to {present or 'nothing'}, not to Ambient.", _SETUP)
        elif not number.is_posted:
            yield broken(f"{kind} to {phone} need both webhooks to use POST.", _SETUP)
        else:
            yield sound(f"{kind} to {phone} reach Ambient.")


def _anthropic(cloud: Cloud, stack: Stack) -> Iterator[Finding]:
    stored, faults = _secret(cloud, stack, keys.ANTHROPIC)
    if faults:
        yield from faults
    elif not stored.get("api_key"):
        yield note("There is no Anthropic key, so the rule brain speaks.")
    elif fault := fault_in_model(stored["api_key"], Checkout.around_here().model):
        yield broken(f"{fault}.", f"Compare with Anthropic's console. {_KEYS}")
    else:
        yield sound("Anthropic accepts the key, and the model answers.")


def _alerts(cloud: Cloud, stack: Stack) -> Iterator[Finding]:
    stored, faults = _secret(cloud, stack, keys.ALERTS)
    yield from faults
    absent = [name for name in ("alexa_client_id", "alexa_client_secret") if not stored.get(name)]
    if len(absent) == 1:
        yield broken(f"In the Alerts secret, {absent[0]} is missing.", _KEYS)


def _mcp(_cloud: Cloud, stack: Stack) -> Iterator[Finding]:
    """It is the function that gives the 401, so that shows that it starts and has its settings."""
    url = stack.output("McpUrl")
    try:
        reply = requests.post(url, json={}, timeout=_MCP_SECONDS, allow_redirects=False)
    except requests.RequestException:
        yield broken(
            f"The MCP server at {url} cannot be reached.", f"See to your network. {_SETUP}"
        )
        return
    if reply.status_code == HTTPStatus.UNAUTHORIZED:
        yield sound(f"The MCP server answers at {url}, and asks for a token.")
    elif reply.status_code == HTTPStatus.TOO_MANY_REQUESTS:
        yield note(f"The MCP server at {url} is being throttled.", "Look for a busy client.")
    else:
        what = f"The MCP server at {url} gave {reply.status_code} without a token, and not 401."
        has_crashed = reply.status_code >= HTTPStatus.INTERNAL_SERVER_ERROR
        yield broken(what, "The mcp function's log gives the cause." if has_crashed else _SETUP)


def _secret(
    cloud: Cloud, stack: Stack, secret: keys.Secret
) -> tuple[Mapping[str, Any], list[Finding]]:
    stored = cloud.read_secret(stack.output(secret.output))
    faults = [broken(f"In the {secret.title} secret, {it}.", _KEYS) for it in secret.faults(stored)]
    return stored or {}, faults
