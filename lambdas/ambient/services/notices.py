"""Brings the owner news that belongs to no open call."""

from datetime import datetime

from ambient.call.record import Call
from ambient.services import aws
from ambient.services.activity import Notice
from ambient.services.households import Households
from ambient.services.settings import Environment, Setting
from ambient.services.table import Table


def give_notice(table: Table, environment: Environment, household: str, notice: Notice) -> None:
    """It is kept for the screen and for Alexa, and sent by every channel."""
    Households(table).note(household, lambda activity: activity.with_notice(notice))
    event = {"household": household, "notice": notice.id}
    aws.launch(Setting.ALERTS_FUNCTION.read(environment), event)


def failed_receipt(call: Call, now: datetime, *, is_sure: bool = True) -> Notice:
    fate = "didn't reach" if is_sure else "may not have reached"
    text = f"{call.title} asked for a text of what they agreed, and it {fate} them."
    return Notice(id=f"receipt {call.id}", business=call.title, text=text, at=now)
