"""Starting a call by voice."""

import hashlib
import re

from ask_sdk_model import Intent, IntentConfirmationStatus, Response, Slot, SlotConfirmationStatus
from ask_sdk_model.dialog import ElicitSlotDirective
from ask_sdk_model.ui import SimpleCard

from ambient.handlers.skill.visit import Visit
from ambient.owner import telling
from ambient.owner.request import Gap, JobFault, Request

CALL_INTENT, _SLOT = "CallIntent", "request"
# While a slot is being asked for, Alexa may put even these words into it.
_NEVER_MIND = re.compile(r"(?:stop|cancel|never ?mind|forget it|don'?t call)\W*", re.IGNORECASE)
_JOB_FAULTS: dict[JobFault | None, str] = {
    JobFault.SECRET: "I never say a code or a long number on a call. ",
    JobFault.MONEY: "I can take only one limit, as a total, and I'll ask for it next. ",
    JobFault.NOT_A_BOOKING: "I can make a new booking, but not move or cancel one. ",
}
_A_NEW_REQUEST = re.compile(r"^(?:call|phone|ring) ", re.IGNORECASE)


def start(visit: Visit) -> Response:
    household, words = visit.desk.households.get(visit.household), visit.slot(_SLOT)
    if household is None:
        return not_set_up(visit)
    if _NEVER_MIND.fullmatch(words):
        return visit.tell("Okay, I won't call.")
    request = visit.memory.request or Request()
    if _A_NEW_REQUEST.match(words):
        request, words = Request(), _A_NEW_REQUEST.sub("", words)
    request = request.hearing(words, household, visit.now)
    if request.gap:
        return _ask_for(visit, request, request.gap)

    # Alexa may deliver a request twice. Both then name the same call.
    call_id = hashlib.sha256(visit.request.request_id.encode()).hexdigest()[:24]
    call = visit.desk.start(visit.household, request.brief(household), call_id)
    hint = "" if visit.has_screen else " Ask me how it's going in a minute, in case I need you."
    return visit.show(call, telling.starting(call.brief, request.window, visit.now) + hint)


def not_set_up(visit: Visit) -> Response:
    steps = f"Your household's id is {visit.household}. Set it up with: ambient household put"
    visit.builder.set_card(SimpleCard("Set up Ambient", steps))
    return visit.tell("This household isn't set up yet. I've put its id in the Alexa app.")


def _ask_for(visit: Visit, request: Request, gap: Gap) -> Response:
    visit.remember(request=request, question=None)
    unconfirmed = Slot(name=_SLOT, confirmation_status=SlotConfirmationStatus.NONE)
    intent = Intent(CALL_INTENT, {_SLOT: unconfirmed}, IntentConfirmationStatus.NONE)
    visit.builder.add_directive(ElicitSlotDirective(intent, _SLOT))
    question = _question(request, gap)
    return visit.ask(question, question)


def _question(request: Request, gap: Gap) -> str:
    if request.contact is None:
        if request.candidates:
            return f"Do you mean {' or '.join(request.candidates)}?"
        unknown = (
            f"I have no contact named {request.unknown_name}. " if request.unknown_name else ""
        )
        return f"{unknown}Who should I call?"
    return {
        Gap.JOB: _JOB_FAULTS.get(request.job_fault, "")
        + f"What do you need from {request.contact.name}?",
        Gap.TIME: f"I couldn't work out {request.unclear_time}. When would suit you?",
        Gap.LIMIT: "What's the most you'd pay? You can also say no limit, or no price needed.",
    }[gap]
