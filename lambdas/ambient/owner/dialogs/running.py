"""Runs a dialog as far as its answers go."""

from collections.abc import Callable
from dataclasses import replace

from ambient.owner.desk import Desk
from ambient.owner.dialogs import (
    again,
    alerting,
    answering,
    calling_around,
    changing,
    contact_book,
    drafted,
    facts,
    interviews,
    news,
    remembering,
    routing,
    setting_up,
    settings,
)
from ambient.owner.dialogs.dialog import Dialog, Progress, Reply, UnansweredError
from ambient.owner.home import Home
from ambient.owner.reasons import REFUSALS
from ambient.owner.refusal import RefusedError
from ambient.services.alexa_api import AlexaApi

DIALOGS: dict[str, Callable[[Dialog], Reply]] = {
    "welcome": news.welcome,
    "home": lambda _dialog: Reply(""),
    "status": news.status,
    "messages": news.messages,
    "bookings": news.bookings,
    "remind": news.remind,
    "remind of the latest": news.remind_of_the_latest,
    "hear the yes": news.hear_the_yes,
    "errands": news.errands,
    "call": routing.call,
    "call around": calling_around.call_around,
    "move": changing.move,
    "call off": changing.call_off,
    "inquire": interviews.inquire,
    "chase": interviews.chase,
    "check on": interviews.check_on,
    "again": again.again,
    "keep trying": again.keep_trying,
    "ring back": again.ring_back,
    "take it": again.take_it,
    "cancel errand": answering.cancel_errand,
    "recall": remembering.recall,
    "erase": remembering.erase,
    "group": remembering.group,
    "stop checking": remembering.stop_checking,
    "answer": answering.answer,
    "tell": answering.tell,
    "hang up": answering.hang_up,
    "save contact": contact_book.save,
    "list contacts": contact_book.list_all,
    "forget contact": contact_book.forget,
    "save fact": facts.save,
    "list facts": facts.list_all,
    "forget fact": facts.forget,
    "text only": settings.set_text_only,
    "draft": drafted.approve,
    "delete my data": settings.delete_everything,
    "set up": setting_up.set_up,
    "settings": settings.menu,
    "address": settings.set_address,
    "alerts": alerting.set_alerts,
    "test alerts": alerting.test_alerts,
    "spending code": settings.set_code,
}
# After any other, the household is read again, so that the screen shows what has changed.
READ_ONLY = frozenset({"welcome", "home", "status", "bookings", "hear the yes", "list contacts"})


def run(progress: Progress, desk: Desk, home: Home, alexa: AlexaApi) -> Reply | Progress:
    """The dialog's last word, or its progress with the next thing to ask."""
    dialog = Dialog(desk, home, alexa, progress.id, dict(progress.answers), progress.is_unlocked)
    if progress.name != "delete my data" and not desk.admits(home.id, is_new=home.settings is None):
        return Reply(f"This Ambient isn't open to your account. Its id is {' '.join(home.id)}.")
    preface = ""
    try:
        if home.settings is None and progress.name not in ("set up", "delete my data"):
            if not dialog.confirm("begin", "Welcome to Ambient. Shall we set you up first?"):
                return Reply("Okay. Open me again when you're ready.")
            preface = setting_up.set_up(dialog).words
            dialog.home = desk.look(home.id)
        reply = DIALOGS[progress.name](dialog)
    except RefusedError as refused:
        return Reply(REFUSALS[refused.why], refused.call_id)
    except UnansweredError as unanswered:
        prompt = unanswered.prompt.but(notice=f"{preface} {unanswered.prompt.notice}".strip())
        return progress.but(answers=dialog.answers, prompt=prompt, is_unlocked=dialog.is_unlocked)
    return replace(reply, words=f"{preface} {reply.words}".strip())
