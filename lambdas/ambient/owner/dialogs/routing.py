"""Many kinds of request begin with "call". What follows the name says which this is."""

import re

from ambient.owner.contacts import take_contact
from ambient.owner.dialogs import again, calling, calling_around, changing, interviews
from ambient.owner.dialogs.dialog import Dialog, Reply
from ambient.owner.later import take_call_time

_THE_SAME = re.compile(r"(?:(?:them|him|her) )?(?:(?:again|back) )?", re.IGNORECASE)
_CHANGE = re.compile(
    r"(?:(?:to|and) )?(?:(cancel)|reschedule|postpone|move|change)"
    r"(?: (?:it|(?:my|the|our) (?:\w+ )?(?:appointment|booking|reservation|table))\b|$)",
    re.IGNORECASE,
)
_CHECK = re.compile(r"(?:to|and) check (?:in )?on (?:her|him|them)$", re.IGNORECASE)


def call(dialog: Dialog) -> Reply:
    words, contacts = dialog.answers.get("words", ""), dialog.settings.contacts
    is_by_touch = dialog.answers.keys() & {"phone", "call"} and "again" not in dialog.answers
    if not words or is_by_touch:
        return calling.call(dialog)
    found, rest = take_contact(words, contacts)
    at, left = take_call_time(when := _THE_SAME.sub("", words, count=1), dialog.now)
    if not found and at and not left:
        dialog.answers["again"] = "yes"
        return again.again(dialog, when)
    if len(calling_around.take_names(words, contacts)[0]) > 1:
        return calling_around.call_around(dialog)
    rest = rest if found else words.removeprefix(rest).strip(" ,")
    return _by_the_job(dialog, words.removesuffix(rest), take_call_time(rest, dialog.now)[1])


def _by_the_job(dialog: Dialog, name: str, job: str) -> Reply:
    if change := _CHANGE.match(job):
        return (changing.call_off if change[1] else changing.move)(
            dialog, name.strip() + job[change.end() :]
        )
    if interviews.A_QUESTION.match(job):
        return interviews.inquire(dialog)
    if interviews.A_CASE.match(job):
        return interviews.chase(dialog)
    return interviews.check_on(dialog) if _CHECK.match(job) else calling.call(dialog)
