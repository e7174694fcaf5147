"""What the screen sends: its polls, and the owner's taps."""

from ask_sdk_model import Response

from ambient.call.events import Choice
from ambient.call.record import Call
from ambient.handlers.skill import screen
from ambient.handlers.skill.visit import Visit
from ambient.owner import errand_telling
from ambient.owner.cards import card as cards
from ambient.owner.cards.household import card_of, home_card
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


def _open(visit: Visit, action: str, call_id: str, value: str) -> Response:
    if action == "home" and call_id:
        # Leaving a result's screen shows that it has been seen.
        home = visit.look([call_id])
        if item := home.subject(call_id):
            visit.desk.mark_heard(home, item)
    return visit.begin(action, call=call_id, **{"draft" if action == "draft" else "phone": value})


def _reply(visit: Visit, choice: str) -> Response:
    progress = visit.memory.dialog
    if progress is None or progress.prompt is None:
        return visit.begin("home")
    choices = dict(enumerate(progress.prompt.choices))
    typed = str((visit.request.components or {}).get(screen.ENTRY) or "")
    return visit.reply(progress, choices.get(int(choice)) if choice else typed)


def _poll(visit: Visit, shown: str, phase: str, watched: list[str]) -> Response:
    """Only a new question or a result is spoken."""
    if phase == "prompt":
        return visit.silence()
    home = visit.look([shown, *watched])
    item = home.subject(shown)
    # A question that can wait for days does not take the screen from anything else.
    urgent = [each for each in home.asking if isinstance(each, Call)]
    if urgent and not (item and item.question):
        return visit.show(home, Reply("", urgent[0].id))
    card = card_of(item, home) if item else home_card(home)
    if (card.call_id, card.phase) != (shown, phase) or not {*home.ids} <= {shown, *watched}:
        is_result = card.phase == "over" and phase != "over"
        words = errand_telling.status(item, home) if item and is_result else ""
        return visit.show(home, Reply(words, item.id if item else None), is_shown=False)
    return visit.builder.add_directive(screen.refresh(card)).response if item else visit.silence()
