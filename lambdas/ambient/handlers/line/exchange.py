"""What the parts of the line function share."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from http import HTTPStatus

from ambient.call.record import Call
from ambient.handlers.entry import Json
from ambient.services.calls import Calls
from ambient.services.inbox import Inbox
from ambient.services.journal import UnknownRecordError
from ambient.services.phone.account import Account
from ambient.services.phone.line import PhoneLine
from ambient.services.phone.sockets import Sockets
from ambient.services.register import Register
from ambient.services.settings import Environment
from ambient.services.table import Table


class Exchange:
    def __init__(self, environment: Environment) -> None:
        self.environment, self.table = environment, Table.named_in(environment)
        self.account, self.inbox = Account.named_in(environment), Inbox.on(self.table)
        self.sockets, self.register = Sockets(self.table), Register(self.table)

    @cached_property
    def line(self) -> PhoneLine:
        return PhoneLine.named_in(self.environment)

    def live_call(self, call_id: str) -> Call | None:
        """None once its machine has hung up, or has given up before it knew of a dial."""
        try:
            call = Calls(self.table).load(call_id).record
        except UnknownRecordError:
            return None
        return None if call.phone.hung_up_at or call.result else call


@dataclass(frozen=True)
class Hook:
    """A request of Twilio's whose signature has been checked."""

    subject: str
    """The second part of its path, which is usually a call's id."""
    form: Mapping[str, str]
    at: datetime


Hooks = dict[str, Callable[[Exchange, Hook], str | None]]
"""By the first part of the path. Each returns TwiML, or nothing."""


def signature_of(event: Json) -> str:
    headers = {name.lower(): value for name, value in (event.get("headers") or {}).items()}
    return str(headers.get("x-twilio-signature", ""))


def status(code: HTTPStatus) -> Json:
    return {"statusCode": code.value}
