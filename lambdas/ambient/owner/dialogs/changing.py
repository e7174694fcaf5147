"""Moving or cancelling a booking."""

import re

from ambient.call.noting import likely_hours
from ambient.call.result import Booking
from ambient.owner import plans, telling
from ambient.owner.contacts import kin, take_contact
from ambient.owner.dialogs import answering
from ambient.owner.dialogs.dialog import Dialog, Prompt, Reply
from ambient.owner.dialogs.starting import start
from ambient.owner.new_time import SAME, read_new_time, read_times
from ambient.owner.times import UnclearTimeError, take_window
from ambient.speech.values import Window
from ambient.speech.written import write_when

# "Dentist" and "Dental" share this many letters, and so do words that have nothing in common.
_DOUBTFUL_STEM = 4
_NO_BOOKING = re.compile(
    r"\b(?:calls?|errands?|follow[- ]?ups?|check[- ]?ins?|quotes)\b", re.IGNORECASE
)


def move(dialog: Dialog, words: str | None = None) -> Reply:
    what, when = _what_and_when(dialog, dialog.answers.get("words", "") if words is None else words)
    if not isinstance(booking := _which(dialog, what.strip(), "move"), Booking):
        return booking
    if when:
        dialog.answers.setdefault("when", when)
    old, likely = booking.proof.terms.when, Window(hours=likely_hours(booking.job))
    wished = dialog.ask(
        Prompt(key="when", text="When should I move it to?", choices=("Any time",)),
        lambda said: read_new_time(said, old, dialog.now, likely),
        "I couldn't work that time out.",
    )
    return start(dialog, plans.to_move(dialog.settings, booking, wished), wished)


def call_off(dialog: Dialog, words: str | None = None) -> Reply:
    what = dialog.answers.get("words", "") if words is None else words
    if _NO_BOOKING.search(what):
        return answering.cancel_errand(dialog)
    if not isinstance(booking := _which(dialog, what, "cancel"), Booking):
        return booking
    return start(dialog, plans.to_call_off(dialog.settings, booking))


def _what_and_when(dialog: Dialog, words: str) -> tuple[str, str]:
    """The words for the booking, and those for its new time if there are any."""
    if same := SAME.search(words):
        what, to, when = f" {words[: same.start()]}".rpartition(" to ")
        return (what, when + words[same.start() :]) if to else (when, words[same.start() :])
    what, _, when = f" {words}".rpartition(" to ")
    is_a_time = what and read_times(when, dialog.now, Window()) is not None
    return (what, when) if is_a_time else (f"{what} {when}", "")


def _which(dialog: Dialog, what: str, verb: str) -> Booking | Reply:
    """It goes ahead unasked only when the words name exactly one booking."""
    coming, today = dialog.desk.bookings(dialog.home), dialog.now.date()
    if not coming:
        return Reply(f"You have no booking coming up, so there's nothing to {verb}.")
    sure, likely = _fitting(dialog, what, coming)
    if len(sure) == 1:
        return sure[0]
    if not (choices := sure or likely):
        return Reply(f"I have no booking that fits {what}, so I haven't called anyone.")
    if len(choices) == 1:
        text = f"{telling.booking(choices[0], today)} Shall I {verb} that one?"
        return choices[0] if dialog.confirm("that one", text) else Reply("Okay, I haven't called.")
    labels = [f"{each.business}, {write_when(each.proof.terms.when, today)}" for each in choices]
    return choices[dialog.pick("booking", "Which one", labels, ", or ")]


def _fitting(
    dialog: Dialog, what: str, coming: list[Booking]
) -> tuple[list[Booking], list[Booking]]:
    """Those that the words name, and those that they may mean."""
    try:
        old_time, what = take_window(what, dialog.now, Window())
    except UnclearTimeError:
        return [], coming
    coming = [each for each in coming if old_time.allows(each.proof.terms.when)]
    contacts, rest = take_contact(what.strip(" ,"), dialog.settings.contacts)
    if contacts:
        theirs = [each for each in coming if each.phone in {c.phone for c in contacts}]
        return [each for each in theirs if _names_only(rest, each)], theirs
    if not kin(what, what):
        return [], coming  # "Move it", or "my appointment".
    return (
        [each for each in coming if kin(what, each.business) and _names_only(what, each)],
        [each for each in coming if kin(what, f"{each.business} {each.job}", _DOUBTFUL_STEM)],
    )


def _names_only(words: str, booking: Booking) -> bool:
    """In "Joe's birthday dinner", two words have nothing to do with Joe's Plumbing."""
    return all(
        kin(word, f"{booking.business} {booking.job}") for word in words.split() if kin(word, word)
    )
