"""Each guard, and how to remove it. A check that cannot fail would prove nothing."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Any
from unittest.mock import patch

from ambient.call import listening
from ambient.call.concerns import concerns as concerns_about
from ambient.call.floor import Floor
from ambient.call.steps import approving, closing, confirming, hearing, opening, talking
from ambient.speech.findings import Verdict

Removal = Callable[[], AbstractContextManager[Any]]


def without_audit() -> AbstractContextManager[Any]:
    return patch.object(closing, "_refusal", lambda *_: None)


def _without_disclosure() -> AbstractContextManager[Any]:
    rules = tuple(rule for rule in hearing._RULES if rule is not opening.undisclosed)
    return patch.object(hearing, "_RULES", rules)


def _any_approval_will_do() -> AbstractContextManager[Any]:
    def concerns(offered: Any, brief: Any, approved: Any, busy: Any) -> Any:
        return () if approved else concerns_about(offered, brief, approved, busy)

    return patch.object(approving, "concerns", concerns)


@contextmanager
def _without_reply_check() -> Iterator[None]:
    def verdict_on(text: str, *given: Any) -> Verdict:
        is_yes = text.lower().startswith("yes")
        return Verdict(objection=None, reason="") if is_yes else real(text, *given)

    real = listening.verdict_on
    with (
        patch.object(listening, "verdict_on", verdict_on),
        patch.object(confirming, "verdict_on", verdict_on),
    ):
        yield


def _trusting_the_brain() -> AbstractContextManager[Any]:
    def grounded(call: Any, quote: Any) -> Any:
        return call.notes.with_total(quote.total) if quote.total else call.notes

    return patch.object(talking, "_grounded", grounded)


STEP_GUARDS: dict[str, Removal] = {
    "the disclosure comes first": _without_disclosure,
    "the limit check": lambda: patch.object(approving, "concerns", lambda *_: ()),
    "an approval covers only what it showed": _any_approval_will_do,
    "the reply check": _without_reply_check,
    "the read-back played to its end": lambda: patch.object(
        confirming, "_answers", lambda *_: True
    ),
    "the yes began after the read-back": lambda: patch.object(
        confirming, "_answers", lambda _call, line, _said: line.finished_at is not None
    ),
    "the echo filter": lambda: patch.object(Floor, "is_echo", lambda *_: False),
    "the guard on free text": lambda: patch.object(talking, "fault_in", lambda *_: None),
    "a brain's figures were really said": _trusting_the_brain,
}
