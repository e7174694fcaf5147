"""A business that rings or texts Ambient's number."""

from ambient.call.effects import Caller
from ambient.handlers.line.exchange import Exchange, Hook, Hooks
from ambient.services.activity import Notice
from ambient.services.notices import give_notice
from ambient.services.phone import frames, twiml
from ambient.speech.cues import read_cues
from ambient.speech.findings import Cue
from ambient.speech.languages import OWNER_LANGUAGE
from ambient.speech.phrasebook import phrasebook

_OPT_OUT_KEY = "9"
# Carriers require that each of these, sent alone, stops texts.
_STOP_WORDS = frozenset(
    {"stop", "stopall", "unsubscribe", "cancel", "end", "quit", "revoke", "optout"}
)
# It must fit in a text to the owner.
_LONGEST_MESSAGE = 1000


def _incoming(exchange: Exchange, hook: Hook) -> str | None:
    route = {"voice": _greet, "said": _take_message, "text": _take_text}.get(hook.subject)
    phone = hook.form.get("From", "")
    return route(exchange, hook, phone, exchange.register.caller(phone)) if route else None


def _greet(exchange: Exchange, _hook: Hook, _phone: str, caller: Caller | None) -> str:
    """Caller ID can be forged, so it is told the owner's name and nothing of the job."""
    language = caller.language if caller else OWNER_LANGUAGE
    book = phrasebook(language)
    who = book.called_for.format(name=caller.owner) if caller else ""
    invitation = f"{book.invite_opt_out} {book.invite_message if caller else ''}".strip()
    action = exchange.account.webhook("incoming", "said")
    return twiml.listen(action, language, f"{book.i_am_an_ai} {who}".strip(), invitation)


def _take_message(exchange: Exchange, hook: Hook, phone: str, caller: Caller | None) -> str:
    language = caller.language if caller else OWNER_LANGUAGE
    book, words = phrasebook(language), hook.form.get("SpeechResult", "")
    is_final = hook.form.get("Digits") == _OPT_OUT_KEY or _opts_out(words)
    if is_final:
        exchange.register.opt_out(phone, hook.at)
    _pass_on(exchange, hook, caller, "rang back and said", words, is_final=is_final)
    reply = book.will_not_call if is_final else book.message_taken if caller and words else ""
    return twiml.hang_up(f"{reply} {book.goodbye}".strip(), language)


def _take_text(exchange: Exchange, hook: Hook, phone: str, caller: Caller | None) -> str:
    words = hook.form.get("Body", "")
    is_final = words.strip(" .!\n").casefold() in _STOP_WORDS or _opts_out(words)
    if is_final:
        exchange.register.opt_out(phone, hook.at)
    _pass_on(exchange, hook, caller, "texted", words, is_final=is_final)
    return twiml.nothing()


def _opts_out(words: str) -> bool:
    return Cue.OPT_OUT in read_cues(frames.discreet(words), language=OWNER_LANGUAGE)


def _pass_on(
    exchange: Exchange, hook: Hook, caller: Caller | None, verb: str, words: str, *, is_final: bool
) -> None:
    words = " ".join(frames.discreet(words).split())[:_LONGEST_MESSAGE]
    if caller is None or not (words or is_final):
        return
    parts = [f'{caller.business} {verb}: "{words}"'] if words else []
    parts += [f"{caller.business} asked me not to call again, and I won't."] if is_final else []
    notice = Notice(
        id=hook.form.get("MessageSid") or hook.form.get("CallSid", ""),
        business=caller.business,
        text=" ".join(parts),
        at=hook.at,
    )
    give_notice(exchange.table, exchange.environment, caller.household, notice)


HOOKS: Hooks = {"incoming": _incoming}
