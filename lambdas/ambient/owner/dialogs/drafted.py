"""Approving a call that was drafted by an assistant, or on the command line."""

from ambient.owner import errand_telling
from ambient.owner.dialogs.dialog import Dialog, Reply
from ambient.owner.drafts import Drafts


def approve(dialog: Dialog) -> Reply:
    home, drafts = dialog.home, Drafts(dialog.desk, dialog.home)
    if "draft" not in dialog.answers and not home.drafts:
        return Reply("No draft is waiting.")
    draft = drafts.get(dialog.answers.setdefault("draft", home.drafts[0].id if home.drafts else ""))
    words = errand_telling.starting(draft.plan, draft.plan.brief.window, home.now)
    if not dialog.confirm("go", f"Here's the draft. {words} Shall I go ahead?"):
        if draft.started:
            return Reply(
                "It was confirmed elsewhere meanwhile. To stop it, say hang up.", draft.started
            )
        drafts.discard(draft)
        return Reply("Okay, I've dropped that draft.")
    dialog.unlock()
    return Reply("Okay, that's under way.", drafts.confirm(draft))
