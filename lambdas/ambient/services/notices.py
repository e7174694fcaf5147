"""Brings the owner news that belongs to no open call."""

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
