"""Which request goes where."""

from collections.abc import Callable
from functools import partial

from ask_sdk_core.handler_input import HandlerInput
from ask_sdk_core.response_helper import ResponseFactory
from ask_sdk_core.skill_builder import SkillBuilder
from ask_sdk_core.utils import get_request_type, is_intent_name, is_request_type
from ask_sdk_model import Response

from ambient.call.events import Choice
from ambient.handlers.skill import answering, screen, starting
from ambient.handlers.skill.visit import Visit
from ambient.owner import telling
from ambient.owner.desk import Desk, RefusedError
from ambient.services.logs import logger

Route = Callable[[Visit], Response]

_EXAMPLE = "For example, say: call Joe's Plumbing to fix the sink, under 150 dollars."


def _launch(visit: Visit) -> Response:
    if visit.desk.households.get(visit.household) is None:
        return starting.not_set_up(visit)
    call = visit.desk.latest(visit.household)
    if call and call.result is None and not call.is_lost(visit.now):
        return visit.show_status(call)
    return visit.ask("Who should I call, and what for?", _EXAMPLE)


def _status(visit: Visit) -> Response:
    return visit.show_status(visit.desk.latest(visit.household))


def _help(visit: Visit, preface: str) -> Response:
    call = visit.desk.latest(visit.household)
    if call and call.question:
        return visit.show(call, preface)
    visit.remember(request=None)
    offer = f"{_EXAMPLE} During a call, ask how it's going, or say hang up. What would you like?"
    return visit.ask(f"{preface} {offer}", _EXAMPLE)


def _stop(visit: Visit) -> Response:
    call = visit.desk.latest(visit.household)
    if call and call.ending is None and not call.is_lost(visit.now):
        return visit.tell("Okay. The call goes on. To end it, ask me to hang up.")
    return visit.tell("Okay.")


INTENTS: dict[str, Route] = {
    starting.CALL_INTENT: starting.start,
    "StatusIntent": _status,
    "BookIntent": partial(answering.by_voice, choice=Choice.BOOK),
    "OfferIntent": partial(answering.by_voice, choice=Choice.OFFER),
    "DeclineIntent": partial(answering.by_voice, choice=Choice.DECLINE),
    "HangUpIntent": answering.hang_up,
    "AMAZON.YesIntent": partial(answering.by_voice, choice=Choice.BOOK),
    "AMAZON.NoIntent": partial(answering.by_voice, choice=Choice.DECLINE),
    "AMAZON.HelpIntent": partial(_help, preface="I phone a business and book for you."),
    "AMAZON.FallbackIntent": partial(_help, preface="Sorry, I didn't get that."),
    "AMAZON.StopIntent": _stop,
    "AMAZON.CancelIntent": _stop,
    "AMAZON.NavigateHomeIntent": _stop,
}
_REQUESTS: dict[str, Route] = {
    "LaunchRequest": _launch,
    "Alexa.Presentation.APL.UserEvent": answering.by_touch,
    "SessionEndedRequest": Visit.silence,
}


def register(builder: SkillBuilder, desk: Desk) -> None:
    def add(can_handle: Callable[[HandlerInput], bool], route: Route) -> None:
        builder.request_handler(can_handle)(lambda request: _follow(route, Visit(request, desk)))

    for name, route in INTENTS.items():
        add(is_intent_name(name), route)
    for name, route in _REQUESTS.items():
        add(is_request_type(name), route)
    add(is_request_type("IntentRequest"), INTENTS["AMAZON.FallbackIntent"])
    builder.request_handler(lambda _request: True)(_pass_over)
    builder.exception_handler(lambda _request, _error: True)(_apologise)


def _follow(route: Route, visit: Visit) -> Response:
    try:
        return route(visit)
    except RefusedError as refused:
        call = visit.desk.latest(visit.household)
        why = telling.REFUSALS[refused.why]
        return visit.show_status(call, why) if call else visit.tell(why)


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
