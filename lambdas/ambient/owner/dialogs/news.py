"""What has happened, and what is coming."""

from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from ambient.call.record import Call
from ambient.errand.record import Errand
from ambient.owner import errand_telling, telling
from ambient.owner.dialogs.answering import which
from ambient.owner.dialogs.dialog import Dialog, Reply
from ambient.services.alexa_api import REMINDERS_PERMISSION, NotPermittedError
from ambient.services.clips import Clips
from ambient.services.links import Links

_BEFOREHAND = timedelta(hours=1)
# For a booking whose time is open.
_START_OF_DAY = time(9)
_MOST_LISTED = 5
# Alexa refuses a reply of more than 8,000 characters, escapes included.
_LONGEST_SPEECH = 4000
_NO_BOOKING = "My last call made no booking."


def welcome(dialog: Dialog) -> Reply:
    home = dialog.home
    if home.open or home.asking or home.unheard or "call" in dialog.answers:
        return status(dialog)
    if home.notices:
        return messages(dialog)
    return Reply("Who should I call? Say call, then the business and the job.", is_question=True)


def status(dialog: Dialog) -> Reply:
    """An open question comes first, then a call in progress, then a result not yet heard."""
    home = dialog.home
    if "call" in dialog.answers:
        item = dialog.item(dialog.answers["call"])
    elif items := home.asking or home.live or home.unheard[:1] or home.items[:1]:
        item = which(dialog, items)
    else:
        return Reply(telling.NO_CALL_YET)
    shown = home.subject(item.id) or item
    words = "" if shown.question else errand_telling.status(shown, home)
    is_news = item in home.unheard
    dialog.desk.mark_heard(home, item)
    booked = next((call for call in home.calls_of(item) if _reminder_time(call, home.now)), None)
    if booked and ("remind" in dialog.answers or is_news):
        dialog.answers["call"] = booked.id
        wanted = dialog.confirm("remind", f"{words} Would you like a reminder?")
        return remind(dialog) if wanted else Reply("Okay.", item.id)
    return Reply(words, item.id)


def errands(dialog: Dialog) -> Reply:
    home = dialog.home
    waiting = [
        errand_telling.status(each, home) for each in home.under_way if isinstance(each, Errand)
    ]
    how = " To end one, ask me to cancel an errand."
    return Reply(" ".join(waiting)[:_LONGEST_SPEECH] + how if waiting else telling.NO_ERRAND)


def messages(dialog: Dialog) -> Reply:
    """Those not yet heard, or else the latest."""
    home = dialog.home
    notices = home.notices[::-1] or home.activity.notices[:1]
    dialog.desk.mark_notices_heard(home)
    return Reply(
        " ".join(notice.text for notice in notices)[:_LONGEST_SPEECH] or "You have no messages."
    )


def remind(dialog: Dialog) -> Reply:
    call, now = dialog.call(dialog.answers["call"]), dialog.home.now
    at = _reminder_time(call, now)
    if at is None or call.booking is None:
        return Reply("There's no time ahead to remind you of.", call.id)
    try:
        is_set = dialog.alexa.remind(telling.booking(call.booking, at.date()), at, now)
    except NotPermittedError:
        words = "Please allow reminders in the Alexa app, and then ask me to set a reminder."
        return Reply(words, call.id, permission=REMINDERS_PERMISSION)
    return Reply("I'll remind you an hour before." if is_set else "I couldn't set it.", call.id)


def remind_of_the_latest(dialog: Dialog) -> Reply:
    if (booked := _latest_booked(dialog)) is None:
        return Reply(_NO_BOOKING)
    dialog.answers["call"] = booked.id
    return remind(dialog)


def hear_the_yes(dialog: Dialog) -> Reply:
    """From the call's own sound if it was recorded, and otherwise in Alexa's voice."""
    given, home, desk = dialog.answers.get("call"), dialog.home, dialog.desk
    call = dialog.call(given) if given else _latest_booked(dialog)
    proof = call.result.proof if call and call.result else None
    if call is None or proof is None:
        return Reply(_NO_BOOKING)
    if call.brief.records and Clips(desk.table).has(call.id):
        link = Links.named_in(desk.environment).to(home.id, call.id, home.now)
        return Reply("Here's the recording.", call.id, audio=f"{link}?clip")
    return Reply(f"I said: {proof.read_back} They said: {proof.reply}", call.id)


def bookings(dialog: Dialog) -> Reply:
    coming = dialog.desk.bookings(dialog.home)
    today = dialog.now.date()
    listed = " ".join(telling.booking(booking, today) for booking in coming[:_MOST_LISTED])
    more = f" And {len(coming) - _MOST_LISTED} more." if len(coming) > _MOST_LISTED else ""
    return Reply(f"Coming up. {listed}{more}" if coming else "You have no bookings coming up.")


def _latest_booked(dialog: Dialog) -> Call | None:
    return next((call for call in dialog.home.watched if call.booking), None)


def _reminder_time(call: Call, now: datetime) -> datetime | None:
    when = call.booking.proof.terms.when if call.booking else None
    if when is None or when.day is None:
        return None
    start = datetime.combine(when.day, when.start or _START_OF_DAY, ZoneInfo(call.brief.zone))
    return start - _BEFOREHAND if start - _BEFOREHAND > now else None
