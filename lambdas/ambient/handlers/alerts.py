"""The function that reaches the owner, and tidies up after a call. Nothing waits for it."""

from datetime import datetime
from functools import cached_property
from typing import Any

from ambient.call.events import Paged
from ambient.call.move import Step
from ambient.call.record import Call
from ambient.handlers.entry import Handler, Json, lazily
from ambient.owner import messages
from ambient.owner.home import Home
from ambient.services.activity import Notice
from ambient.services.calls import Calls
from ambient.services.channels import Channels, Message
from ambient.services.clock import Clock
from ambient.services.erasing import erase
from ambient.services.household import Alerts
from ambient.services.households import Households
from ambient.services.inbox import Inbox, journal_of
from ambient.services.links import Links
from ambient.services.logs import concern
from ambient.services.machine import id_in
from ambient.services.notices import failed_receipt
from ambient.services.phone.aftermath import Aftermath
from ambient.services.settings import Environment
from ambient.services.table import Table

_TEST = "This is a test. This is how I'll reach you when I need your word."


class _Alerts:
    def __init__(self, environment: Environment, clock: Clock) -> None:
        self._environment, self._clock, self._table = (
            environment,
            clock,
            Table.named_in(environment),
        )
        self._households, self._channels = Households(self._table), Channels(environment)

    @cached_property
    def _links(self) -> Links:
        return Links.named_in(self._environment)

    @cached_property
    def _aftermath(self) -> Aftermath:
        return Aftermath(self._environment)

    def handle(self, event: Json, _context: Any) -> Json:
        now = self._clock()
        match event:
            case {"test": household}:
                self._send(
                    household, Message(f"{household} {now}", "A test", _TEST, _TEST, False, now)
                )
            case {"erase": household}:
                erase(self._table, household, now)
            case {"notice": notice_id, "household": household}:
                for notice in self._households.activity(household).notices:
                    if notice.id == notice_id:
                        self._give(household, notice)
            case {"recording": recording, "began": began, "call_id": call_id}:
                concern(call_id)
                call = Calls(self._table).load(call_id).record
                self._aftermath.keep_only_the_yes(call, recording, datetime.fromisoformat(began))
            case _:
                self._for_a_step(event["step"], id_in(event["state"]), now)
        return {}

    def _for_a_step(self, step: str, record_id: str, now: datetime) -> None:
        concern(record_id)
        household = journal_of(self._table, record_id).load(record_id).record.household
        home = Home.of(household, self._households.look(household, [record_id]), now)
        if home.settings is None and step == Step.SEND_RESULT:
            erase(self._table, household, now)
            return
        item, link = home.item(record_id), self._links.to(household, record_id, now)
        if isinstance(item, Call) and step == Step.PAGE_OWNER:
            is_delivered = self._send(household, messages.page(item, home, link))
            paged = Paged(id="paged", at=self._clock(), is_delivered=is_delivered)
            Inbox.on(self._table).deliver(item.id, paged)
        elif item and step == Step.SEND_RESULT:
            self._send(household, messages.result(item, home, link))
            if isinstance(item, Call):
                self._text_receipt(item, now)
        elif item:
            self._send(household, messages.question(item, home, link))

    def _text_receipt(self, call: Call, now: datetime) -> None:
        proof, calls = call.result.proof if call.result else None, Calls(self._table)
        if not (proof and call.receipt):
            return
        aftermath = self._aftermath  # It reads a secret, and a failure there can still be retried.
        is_first_try = calls.note_receipt(call, "BEGUN")
        is_sent = is_first_try and aftermath.text_receipt(call, proof)
        if calls.note_receipt(call, "DONE") and not is_sent:
            notice = failed_receipt(call, now, is_sure=is_first_try)
            self._households.note(call.household, lambda activity: activity.with_notice(notice))
            self._give(call.household, notice)

    def _give(self, household: str, notice: Notice) -> None:
        subject, words = f"News from {notice.business}", notice.text
        self._send(household, Message(notice.id, subject, words, words, False, self._clock()))

    def _send(self, household: str, message: Message | None) -> bool:
        """Whether any channel took it."""
        if message is None:
            return False
        settings, activity = self._households.get(household), self._households.activity(household)
        working = self._channels.send(
            message, settings.alerts if settings else Alerts(), activity.notified
        )
        if working != activity.working:
            self._households.note(household, lambda latest: latest.but(working=working))
        return any(working.values())


def build(environment: Environment, clock: Clock) -> Handler:
    return _Alerts(environment, clock).handle


handler = lazily(build)
