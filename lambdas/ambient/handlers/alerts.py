"""The function that reaches the owner. It is only ever launched, so nothing waits for it."""

from datetime import datetime
from functools import cache
from typing import Any

from ambient.call.move import Step
from ambient.call.record import Call
from ambient.handlers.entry import Handler, Json, lazily
from ambient.owner import telling
from ambient.services.calls import Calls
from ambient.services.channels import Channels, Message
from ambient.services.clock import Clock
from ambient.services.household import Alerts
from ambient.services.households import Households
from ambient.services.links import Links
from ambient.services.settings import Environment
from ambient.services.table import Table
from ambient.shipped_files import invocation_name


def build(environment: Environment, clock: Clock) -> Handler:
    table, channels = Table.named_in(environment), Channels(environment)
    households, links = Households(table), cache(lambda: Links.named_in(environment))

    def send(household: str, message: Message) -> None:
        settings, activity = households.get(household), households.activity(household)
        working = channels.send(
            message, settings.alerts if settings else Alerts(), activity.notified
        )
        if working != activity.working:
            households.note(household, lambda latest: latest.but(working=working))

    def handle(event: Json, _context: Any) -> Json:
        now = clock()
        if "test" in event:
            words = "This is a test. This is how I'll reach you when I need your word."
            send(
                event["test"], Message(f"{event['test']} {now}", "A test", words, words, False, now)
            )
            return {}
        if "notice" in event:
            notices = households.activity(event["household"]).notices
            for notice in (each for each in notices if each.id == event["notice"]):
                subject, words = f"News from {notice.business}", notice.text
                send(event["household"], Message(notice.id, subject, words, words, False, now))
            return {}
        call = Calls(table).load(event["state"]["call_id"]).call
        # A question that has been answered already needs no alert.
        if call.question or event["step"] == Step.SEND_RESULT:
            send(call.household, _about(call, links().to(call.household, call.id, now), now))
        return {}

    return handle


def _about(call: Call, link: str, now: datetime) -> Message:
    business, words, asked = call.brief.business.name, telling.status(call, now), call.question
    if asked is None:
        return Message(call.id, f"Your call to {business}", f"{words} {link}", words, False, now)
    seconds = int((asked.deadline - now).total_seconds())
    return Message(
        id=f"{call.id} {asked.number}",
        subject=f"Your call to {business} needs your answer",
        written=f"{words} Answer within {seconds} seconds: {link}",
        spoken=f"{words} To answer, open {invocation_name()}.",
        is_urgent=True,
        at=now,
    )


handler = lazily(build)
