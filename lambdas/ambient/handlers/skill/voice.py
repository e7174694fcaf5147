"""What each intent does."""

import re
from collections.abc import Callable
from functools import partial

from ask_sdk_model import Response

from ambient.call.events import Choice
from ambient.handlers.skill.visit import EXAMPLE, REPLY_INTENT, Visit
from ambient.owner.dialogs.dialog import Reply

Route = Callable[[Visit], Response]

# While a slot is being asked for, Alexa may put even these words into it.
_NEVER_MIND = re.compile(r"(?:stop|cancel|never ?mind|forget it|don'?t call)\W*", re.IGNORECASE)
_ABOUT_THE_QUOTE = re.compile(r"(?:it|that|this|the appointment)\b|[$\d]", re.IGNORECASE)
_HELP = re.compile(r"(?:help|repeat|say that again)\W*", re.IGNORECASE)
_A_NEW_REQUEST = re.compile(r"(?:call|phone|ring) (?=.+ (?:to|for|about) )", re.IGNORECASE)
_OTHER_ANSWERS = {"book it": Choice.BOOK, "decline": Choice.DECLINE, "no": Choice.DECLINE}


def _starts(name: str) -> Route:
    return lambda visit: visit.begin(name, words=visit.words)


def _answer(visit: Visit, choice: Choice, words: str = "", plain: str = "") -> Response:
    call, number = visit.memory.question or ("", "")
    given = {"call": call, "question": str(number), "words": words, "plain": plain}
    return visit.begin("answer", choice=choice, **given)


def _book(visit: Visit) -> Response:
    """Both "book 180" and "book a table at Luigi's" come here."""
    # It loads with the dialogs, which a screen's poll never needs.
    from ambient.owner.amounts import is_only_an_amount

    if not visit.words or is_only_an_amount(visit.words):
        return _answer(visit, Choice.BOOK, visit.words)
    if visit.memory.question or _ABOUT_THE_QUOTE.match(visit.words):
        return _help(visit, "I can book only what they offered, so nothing has changed.")
    return visit.begin("call", words=visit.words)


def _yes_or_no(visit: Visit, word: str, choice: Choice) -> Response:
    if progress := visit.memory.dialog:
        return visit.reply(progress, word)
    return _answer(visit, choice, plain=word)


def _decline(visit: Visit) -> Response:
    progress = visit.memory.dialog
    if progress and progress.prompt and "Decline" in progress.prompt.choices:
        return visit.reply(progress, "Decline")
    return _answer(visit, Choice.DECLINE, plain="no")


def _tell(visit: Visit, prefix: str) -> Response:
    call, number = visit.memory.question or ("", "")
    words = visit.words and prefix + visit.words
    return visit.begin("tell", call=call, question=str(number), words=words)


def _reply(visit: Visit) -> Response:
    progress, words = visit.memory.dialog, visit.words
    if progress is None:
        return _help(visit, "Sorry, I didn't get that.")
    if _NEVER_MIND.fullmatch(words):
        return _stop(visit)
    if progress.name == "answer" and progress.prompt and progress.prompt.keyboard == "decimalPad":
        # Time is short, so the other answers still work while an amount is being asked for.
        question = {name: progress.answers.get(name, "") for name in ("call", "question")}
        if words in _OTHER_ANSWERS:
            return visit.begin("answer", choice=_OTHER_ANSWERS[words], **question)
        if words == "hang up":
            return visit.begin("hang up", **question)
    if progress.name == "call" and (verb := _A_NEW_REQUEST.match(words)):
        return visit.begin("call", words=words[verb.end() :])
    return visit.reply(progress, None if _HELP.fullmatch(words) else words)


def _help(visit: Visit, preface: str) -> Response:
    if progress := visit.memory.dialog:
        return visit.reply(progress, None)
    home = visit.look()
    if home.settings is None:
        return visit.begin("welcome")
    if home.asking:
        return visit.show(home, Reply(preface, home.asking[0].id))
    during = "Ask how it's going, say tell them or ask them and your words, or say hang up."
    idle = f"{EXAMPLE} You can also save a contact, ask for your bookings, or set up alerts."
    words = f"{preface} {during if home.open else idle} What would you like?"
    return visit.show(home, Reply(words, home.open[0].id if home.open else None, is_question=True))


def _stop(visit: Visit) -> Response:
    goes_on = " The call goes on. To end it, ask me to hang up." if visit.look().open else ""
    return visit.tell(f"Okay.{goes_on}")


INTENTS: dict[str, Route] = {
    "CallIntent": _starts("call"),
    "QuotesIntent": _starts("call around"),
    "MoveIntent": _starts("move"),
    "CallOffIntent": _starts("call off"),
    "InquireIntent": _starts("inquire"),
    "ChaseIntent": _starts("chase"),
    "CheckOnIntent": _starts("check on"),
    "AgainIntent": _starts("again"),
    "KeepTryingIntent": _starts("keep trying"),
    "TakeItIntent": _starts("take it"),
    "ErrandsIntent": _starts("errands"),
    "CancelErrandIntent": _starts("cancel errand"),
    "RecallIntent": _starts("recall"),
    "EraseIntent": _starts("erase"),
    "GroupIntent": _starts("group"),
    "StopCheckingIntent": _starts("stop checking"),
    "DraftIntent": _starts("draft"),
    "DeleteDataIntent": _starts("delete my data"),
    "StatusIntent": _starts("status"),
    "BookingsIntent": _starts("bookings"),
    "HearYesIntent": _starts("hear the yes"),
    "RemindIntent": _starts("remind of the latest"),
    "BookIntent": _book,
    "OfferIntent": lambda visit: _answer(visit, Choice.OFFER, visit.words),
    "DeclineIntent": _decline,
    "TellIntent": partial(_tell, prefix=""),
    "AskIfIntent": partial(_tell, prefix="ask if "),
    "AskIntent": partial(_tell, prefix="ask "),
    "WithholdIntent": partial(_answer, choice=Choice.WITHHOLD),
    "JoinIntent": partial(_answer, choice=Choice.JOIN),
    "AllowIntent": partial(_answer, choice=Choice.ALLOW),
    "PressIntent": lambda visit: _answer(visit, Choice.PRESS, visit.words),
    "MessagesIntent": _starts("messages"),
    "SaveFactIntent": _starts("save fact"),
    "ListFactsIntent": _starts("list facts"),
    "ForgetFactIntent": _starts("forget fact"),
    "TextOnlyIntent": _starts("text only"),
    "HangUpIntent": _starts("hang up"),
    "SaveContactIntent": _starts("save contact"),
    "ListContactsIntent": _starts("list contacts"),
    "ForgetContactIntent": _starts("forget contact"),
    "SetUpIntent": _starts("set up"),
    "SettingsIntent": _starts("settings"),
    "AddressIntent": _starts("address"),
    "RingBackIntent": _starts("ring back"),
    "AlertsIntent": _starts("alerts"),
    "TestAlertsIntent": _starts("test alerts"),
    "SpendingCodeIntent": _starts("spending code"),
    REPLY_INTENT: _reply,
    "AMAZON.YesIntent": partial(_yes_or_no, word="yes", choice=Choice.BOOK),
    "AMAZON.NoIntent": partial(_yes_or_no, word="no", choice=Choice.DECLINE),
    "AMAZON.HelpIntent": partial(_help, preface="I phone a business and book for you."),
    "AMAZON.FallbackIntent": partial(_help, preface="Sorry, I didn't get that."),
    "AMAZON.StopIntent": _stop,
    "AMAZON.CancelIntent": _stop,
    "AMAZON.NavigateHomeIntent": _stop,
}
