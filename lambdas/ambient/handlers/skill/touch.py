"""What the screen sends: its polls, and the owner's taps."""

from ask_sdk_model import Response

from ambient.call.events import Choice
from ambient.handlers.skill import screen
from ambient.handlers.skill.visit import Visit
from ambient.owner import cards, telling
from ambient.owner.dialogs.dialog import Reply


def on_event(visit: Visit) -> Response:
    match visit.request.arguments:
        case [screen.POLL, str(call_id), str(phase), str(watched)]:
            return _poll(visit, call_id, phase, watched.split())
        case [cards.REPLY, _, _, str(choice)]:
            return _reply(visit, choice)
        case [cards.CANCEL, *_]:
            return visit.begin("home")
        case [str(action), str(call), int(number) | float(number), str(value)]:
            if action in list(Choice):
                question = str(int(number))
                return visit.begin(
                    "answer", choice=action, call=call, question=question, shown=value
                )
            return _open(visit, action, call, value)
    raise ValueError("the screen sent an event that no button makes")


def _open(visit: Visit, action: str, call_id: str, phone: str) -> Response:
    if action == "home" and call_id:
        # Leaving a result's screen shows that it has been seen.
        home = visit.look([call_id])
        if call_id in home.calls:
            visit.desk.mark_heard(home, home.calls[call_id])
    return visit.begin(action, call=call_id, phone=phone)


def _reply(visit: Visit, choice: str) -> Response:
    progress = visit.memory.dialog
    if progress is None or progress.prompt is None:
        return visit.begin("home")
    choices = dict(enumerate(progress.prompt.choices))
    typed = str((visit.request.components or {}).get(screen.ENTRY) or "")
    return visit.reply(progress, choices.get(int(choice)) if choice else typed)


def _poll(visit: Visit, call_id: str, phase: str, watched: list[str]) -> Response:
    """Only a new question or a result is spoken."""
    if phase == "prompt":
        return visit.silence()
    home = visit.look([call_id, *watched])
    call = home.calls.get(call_id)
    if home.asking and not (call and call.question):
        return visit.show(home, Reply("", home.asking[0].id))
    card = cards.call_card(call, home.now) if call else cards.home_card(home)
    if card.phase != phase or not {*home.activity.watched} <= {call_id, *watched}:
        is_result = call and card.phase == "over" and phase != "over"
        words = telling.status(call, home.now) if call and is_result else ""
        return visit.show(home, Reply(words, call.id if call else None), is_shown=False)
    return visit.builder.add_directive(screen.refresh(card)).response if call else visit.silence()
