"""Which request goes where."""

from collections.abc import Callable

from ask_sdk_core.handler_input import HandlerInput
from ask_sdk_core.response_helper import ResponseFactory
from ask_sdk_core.skill_builder import SkillBuilder
from ask_sdk_core.utils import get_request_type, is_intent_name, is_request_type
from ask_sdk_model import Response

from ambient.handlers.skill import screen, touch
from ambient.handlers.skill.visit import Visit
from ambient.handlers.skill.voice import INTENTS, Route
from ambient.owner.desk import Desk
from ambient.services.activity import Activity, AlexaUser, Channel
from ambient.services.deployment import Deployment
from ambient.services.logs import logger


def _notifications_changed(visit: Visit) -> Response:
    """Amazon accepts a notification even when it is switched off, so only this event tells."""
    is_on = bool(visit.request.body and visit.request.body.subscriptions)
    user = AlexaUser(user_id=visit.system.user.user_id, api_endpoint=visit.system.api_endpoint)

    def change(activity: Activity) -> Activity:
        working = {**activity.working, Channel.NOTIFICATION: False}
        return activity.but(notified=user if is_on else None, working=working)

    visit.desk.households.note(visit.household, change)
    if is_on:
        visit.desk.test_alerts(visit.household)
    return visit.silence()


def _disabled(visit: Visit) -> Response:
    visit.desk.erase(visit.household)
    Deployment(visit.desk.table).give_up(visit.household)
    return visit.silence()


_REQUESTS: dict[str, Route] = {
    "LaunchRequest": lambda visit: visit.begin("welcome"),
    screen.USER_EVENT: touch.on_event,
    "AlexaSkillEvent.ProactiveSubscriptionChanged": _notifications_changed,
    "AlexaSkillEvent.SkillDisabled": _disabled,
    "SessionEndedRequest": Visit.silence,
    "IntentRequest": INTENTS["AMAZON.FallbackIntent"],
}


def register(builder: SkillBuilder, desk: Desk) -> None:
    def add(can_handle: Callable[[HandlerInput], bool], route: Route) -> None:
        builder.request_handler(can_handle)(lambda request: route(Visit(request, desk)))

    for name, route in INTENTS.items():
        add(is_intent_name(name), route)
    for name, route in _REQUESTS.items():
        add(is_request_type(name), route)
    builder.request_handler(lambda _request: True)(_pass_over)
    builder.exception_handler(lambda _request, _error: True)(_apologise)


def _pass_over(request: HandlerInput) -> Response:
    logger.warning("A request was passed over", request_type=get_request_type(request))
    return request.response_builder.response


def _apologise(request: HandlerInput, error: Exception) -> Response:
    logger.error("A request failed", exc_info=error)
    arguments = getattr(request.request_envelope.request, "arguments", None)
    if arguments and arguments[0] == screen.POLL:
        return Response()  # The screen asks again in a moment.
    words = "Sorry, something went wrong. Ask me how it's going, to hear where things stand."
    return ResponseFactory().speak(words).set_should_end_session(True).response
