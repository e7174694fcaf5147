"""The steps of `ambient setup`. Each looks at what is there, so a run carries on from the last."""

from collections.abc import Mapping
from typing import Any

import typer

from ambient.regions import ALEXA_REGIONS
from ambient.services.register import Register
from ambient.services.table import Table
from ambient.shipped_files import invocation_name
from ambient_cli.deploying import earlier_tables, keys
from ambient_cli.deploying.checkout import Checkout
from ambient_cli.deploying.cloud import CHOOSE_A_REGION, STACK, Cloud, Stack
from ambient_cli.deploying.findings import DeployError, note, show
from ambient_cli.deploying.providers import Twilio, fault_in_model
from ambient_cli.terminal import print_line, printable

# Twilio points a new number here.
_TWILIOS_DEMO = "https://demo.twilio.com/"
_KEY_TRIES = 3


def set_up(region: str | None, allowed: str | None, *, asks_again: bool) -> None:
    checkout = Checkout.around_here()
    if not checkout.is_ambients:
        raise DeployError("run this in a clone of Ambient, where cdk.json is")
    for name in ("node", "ask", "cdk"):
        checkout.tool(name)
    cloud = Cloud.signed_in(region)
    if cloud.region not in ALEXA_REGIONS:
        raise DeployError(f"Alexa cannot reach a skill in {cloud.region}: {CHOOSE_A_REGION}")
    earlier = cloud.stack()
    if earlier is None and (other := cloud.region_elsewhere()):
        raise DeployError(f"Ambient is deployed in {other} already: give --region {other}")

    _heading("1/5 The skill")
    parameters = ["--parameters", f"SkillId={_skill(checkout, earlier)}"]
    _heading(f"2/5 The stack, in account {cloud.account} and region {cloud.region}")
    if allowed is not None:
        parameters += ["--parameters", f"AllowedAccounts={allowed}"]
    checkout.cdk(cloud.region, "bootstrap", f"aws://{cloud.account}/{cloud.region}")
    checkout.cdk(cloud.region, "deploy", STACK, *parameters)
    stack = cloud.deployed()
    _keep_opt_outs(cloud.table(stack))
    _heading("3/5 The skill's endpoint")
    checkout.write_endpoint(stack.output("SkillEndpoint"))
    checkout.deploy_skill()
    _heading("4/5 The keys")
    twilio = _keys(cloud, stack, checkout.model, asks_again=asks_again)
    _heading("5/5 The number's webhooks")
    _webhooks(twilio, stack)
    doctor = f"ambient doctor --region {cloud.region} --call"
    typer.echo(f'\nSay "Alexa, open {invocation_name()}", and then run `{doctor}`.')
    if url := stack.outputs.get("McpUrl"):
        typer.echo(f"The MCP server is at {url}")


def _heading(words: str) -> None:
    typer.secho(f"\n{words}", bold=True)


def _skill(checkout: Checkout, stack: Stack | None) -> str:
    deployed = stack.parameters.get("SkillId") if stack else None
    if deployed and not checkout.skill_id:
        checkout.adopt(deployed)
    if deployed and deployed != checkout.skill_id:
        question = f"The stack serves {deployed}. Move it to this clone's {checkout.skill_id}?"
        if not typer.confirm(printable(question)):
            raise DeployError("nothing was changed. Delete .ask/ to keep to the stack's skill.")
    if not checkout.skill_id:
        if checkout.endpoint:
            raise DeployError(
                "skill-package/skill.json has an earlier deployment's endpoint, which Amazon "
                "would refuse for a new skill: run `git restore skill-package/skill.json`"
            )
        checkout.deploy_skill("--target", "skill-metadata")
    if not (skill_id := checkout.skill_id):
        raise DeployError("`ask deploy` made no skill: run `npx ask configure`, and try again")
    print_line(skill_id)
    return skill_id


def _keep_opt_outs(table: Table) -> None:
    """A new stack has no keys yet, so it cannot have dialled."""
    missing = earlier_tables.opt_outs_missing_from(table)
    for phone, at in missing.items():
        Register(table).opt_out(phone, at)
    if missing:
        typer.echo(f"Copied {len(missing)} opt-out(s) from the table of an earlier stack.")


def _keys(cloud: Cloud, stack: Stack, model: str | None, *, asks_again: bool) -> Twilio:
    stored = {each: cloud.read_secret(stack.output(each.output)) for each in keys.SECRETS}
    is_first = any(keys.TWILIO.faults(stored[keys.TWILIO]))
    wanted = [each for each in stored if asks_again or is_first or any(each.faults(stored[each]))]
    typer.echo("Keys are not shown as you type." if wanted else "Stored. --keys changes them.")
    for secret in wanted:
        given = _accepted(secret, stored[secret], model)
        if given != stored[secret]:
            cloud.write_secret(stack.output(secret.output), given)
            stored[secret] = given
    if wanted and not is_first:
        show(note("A function that is warm keeps the old keys until Lambda retires it."))
    return Twilio(stored[keys.TWILIO] or {})


def _accepted(
    secret: keys.Secret, stored: Mapping[str, Any] | None, model: str | None
) -> dict[str, Any]:
    """A key that does not work never takes the place of the stored one."""
    for _ in range(_KEY_TRIES):
        given = secret.ask(stored)
        if (fault := _refusal(secret, given, model)) is None:
            return given
        typer.echo(f"{fault}.", err=True)
    raise DeployError(f"the {secret.title} secret was not changed: run `ambient setup --keys`")


def _refusal(secret: keys.Secret, given: Mapping[str, Any], model: str | None) -> str | None:
    if secret is keys.ANTHROPIC and given["api_key"]:
        return fault_in_model(given["api_key"], model)
    if secret is keys.TWILIO:
        twilio = Twilio(given)
        try:
            twilio.standing()
            return None if twilio.number().has_voice else f"{twilio.phone} cannot make calls"
        except DeployError as error:
            return str(error)
    return None


def _webhooks(twilio: Twilio, stack: Stack) -> None:
    number, ours = twilio.number(), (stack.output("IncomingCalls"), stack.output("IncomingTexts"))
    if number.is_on_a_trunk:
        raise DeployError(f"{twilio.phone} is on a SIP trunk: take it off in Twilio's console")
    present = (number.calls_go_to, number.texts_go_to)
    others = [to for to in present if to and to not in ours and not to.startswith(_TWILIOS_DEMO)]
    question = f"{twilio.phone} is answered by {' and '.join(others)}. Give it to Ambient?"
    if others and not typer.confirm(printable(question)):
        show(
            note("Its webhooks were left alone. A business that rings back will not reach Ambient.")
        )
        return
    if present != ours or not number.is_posted:
        twilio.point(number, *ours)
    typer.echo(f"Calls and texts to {twilio.phone} reach Ambient.")
