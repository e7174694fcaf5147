"""Twilio's requests about a call that Ambient placed. The call runs the TwiML that is returned."""

import hashlib
from contextlib import suppress
from email.utils import parsedate_to_datetime

from requests import RequestException
from twilio.base.exceptions import TwilioRestException

from ambient.call.brief import Fact
from ambient.call.effects import HangUp
from ambient.call.events import OwnerLeft, Progress
from ambient.call.record import Call
from ambient.handlers.line.exchange import Exchange, Hook, Hooks
from ambient.services import aws, numbers
from ambient.services.calls import Calls
from ambient.services.notices import failed_receipt, give_notice
from ambient.services.phone import frames, twiml
from ambient.services.settings import Setting


def _status(exchange: Exchange, hook: Hook) -> None:
    if (news := frames.from_status(hook.form, hook.at)) is None:
        return
    exchange.inbox.deliver(hook.subject, news)
    # The machine could not hang up a dial whose reply was lost, because it had no id for it.
    if isinstance(news, Progress) and exchange.live_call(hook.subject) is None:
        exchange.line.hang_up(HangUp(sid=news.sid, connection=None))


def _action(exchange: Exchange, hook: Hook) -> str:
    """A relay is over. The call outlives it, unless the business has hung up."""
    call, how = exchange.live_call(hook.subject), hook.form.get("SessionStatus")
    if call and call.phone.bridged_at and hook.form.get("HandoffData") == twiml.JOIN:
        return _bridge(exchange, call, hook)
    # Twilio reconnects a socket only five times, and a long hold needs more.
    if call and how == "failed" and call.phone.connection:
        return _new_relay(exchange, call, hook)
    exchange.inbox.deliver(hook.subject, frames.from_action(hook.form, hook.at))
    return twiml.hang_up()


def _bridge(exchange: Exchange, call: Call, hook: Hook) -> str:
    owner = call.brief.facts[Fact.PHONE]
    if numbers.country_of(owner) == call.brief.country and not exchange.register.has_opted_out(
        owner
    ):
        return twiml.bridge(exchange.account, call.id, owner)
    return _left(exchange, hook)


def _left(exchange: Exchange, hook: Hook) -> str:
    """The owner has hung up, or never picked up."""
    call, form = exchange.live_call(hook.subject), hook.form
    if call is None or form.get("CallStatus") == "completed":
        exchange.inbox.deliver(hook.subject, frames.from_action(form, hook.at))
        return twiml.hang_up()
    answered = form.get("DialCallStatus") == "completed"
    had_joined = answered and form.get("DialBridged") != "false"
    left = OwnerLeft(id=f"left-{_session(hook)}", at=hook.at, had_joined=had_joined)
    exchange.inbox.deliver(call.id, left)
    if call.brief.records:
        with suppress(TwilioRestException, RequestException):  # It then stays paused.
            exchange.line.set_recording(form.get("CallSid", ""), is_on=True)
    return _new_relay(exchange, call, hook)


def _recording(exchange: Exchange, hook: Hook) -> None:
    form = hook.form
    if form.get("RecordingStatus") == "completed":
        began = parsedate_to_datetime(form["RecordingStartTime"]).isoformat()
        event = {"recording": form["RecordingSid"], "began": began, "call_id": hook.subject}
        aws.launch(Setting.ALERTS_FUNCTION.read(exchange.environment), event)


def _receipt(exchange: Exchange, hook: Hook) -> None:
    if hook.form.get("MessageStatus") in ("failed", "undelivered"):
        call = Calls(exchange.table).load(hook.subject).record
        give_notice(
            exchange.table, exchange.environment, call.household, failed_receipt(call, hook.at)
        )


def _new_relay(exchange: Exchange, call: Call, hook: Hook) -> str:
    return twiml.relay(exchange.account, call.id, call.language, _session(hook))


def _session(hook: Hook) -> str:
    """The same for each delivery of one request."""
    leg = hook.form.get("DialCallSid") or hook.form.get("SessionId", "")
    return hashlib.sha256(leg.encode()).hexdigest()[:12]


HOOKS: Hooks = {
    "status": _status,
    "action": _action,
    "whisper": lambda exchange, hook: twiml.whisper(exchange.account, hook.subject),
    "joining": lambda _exchange, _hook: twiml.nothing(),
    "left": _left,
    "recording": _recording,
    "receipt": _receipt,
}
