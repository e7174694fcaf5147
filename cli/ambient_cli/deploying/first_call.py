"""Rings the owner's own phone through the deployed call machine, like any other call."""

import time
from collections.abc import Iterator
from secrets import token_hex

import typer

from ambient.call.brief import Business, PriceRule
from ambient.call.events import Choice
from ambient.call.goal import Inquire
from ambient.call.question import Matter
from ambient.owner.desk import Desk
from ambient.owner.refusal import RefusedError
from ambient.services.briefing import brief_for
from ambient.services.calls import Calls
from ambient.services.clock import system_clock
from ambient.services.exports import Export, export_call
from ambient.services.household import Household
from ambient.services.machine import Machine
from ambient.services.settings import Setting
from ambient_cli.deploying.assumptions import judge_line
from ambient_cli.deploying.cloud import Cloud
from ambient_cli.deploying.findings import DeployError, Finding
from ambient_cli.terminal import printable

# The second shows whether the carrier reports a figure in the words in which it was sent.
QUESTIONS = (
    "How well can you hear me",
    "Which is larger, one hundred forty-nine or ninety-nine",
    "What is the weather like today",
)
_POLL_SECONDS = 1
_LONGEST_SECONDS = 300


def ring_owner(cloud: Cloud, household: str | None) -> Iterator[Finding]:
    stack = cloud.deployed()
    desk = Desk(
        cloud.table(stack),
        Machine(cloud.client("stepfunctions")),
        {Setting.CALL_MACHINE.value: stack.call_machine},
        system_clock,
    )
    household, settings = _whose(desk, household)
    if settings.callback is None or settings.text_only:
        raise DeployError(f"{settings.name} has no callback number that takes calls")
    question = f"\nRing {settings.name} on {settings.callback} now? Answer yes only if it is yours"
    typer.confirm(printable(question), abort=True)
    brief = brief_for(
        settings,
        Business(name=settings.name, phone=settings.callback),
        job="test the line",
        goal=Inquire(questions=QUESTIONS),
        price_rule=PriceRule.NOT_NEEDED,
        # Calling hours protect other people, and the owner has just asked for this call.
        is_urgent=True,
    )
    try:
        call = desk.start(desk.look(household), brief, token_hex())
        typer.echo(f"Call {call.id}: let it finish each question, and answer in a few words.")
        _follow(desk, call.id)
    except RefusedError as error:
        cause = error.__cause__ or error.why.name.lower().replace("_", " ")
        raise DeployError(f"the call was refused: {cause}") from None
    yield from judge_line(Export.model_validate_json(export_call(Calls(desk.table), call.id)))


def _whose(desk: Desk, household: str | None) -> tuple[str, Household]:
    everyone = dict(desk.households.everyone())
    if household is None and len(everyone) == 1:
        return everyone.popitem()
    if household is not None and household in everyone:
        return household, everyone[household]
    if not everyone:
        raise DeployError("there is no phone to ring: open the skill, and set yourself up first")
    raise DeployError(f"give --household, as one of {', '.join(everyone)}")


def _follow(desk: Desk, call_id: str) -> None:
    deadline, is_allowed = time.monotonic() + _LONGEST_SECONDS, False
    while (call := Calls(desk.table).load(call_id).record).result is None:
        if call.question and call.question.matter is Matter.MOBILE and not is_allowed:
            desk.answer(call, call.question.number, Choice.ALLOW, None)
            is_allowed = True
        if time.monotonic() > deadline:
            raise DeployError(f"the call has not ended: see its execution, {call_id}, in AWS")
        time.sleep(_POLL_SECONDS)
