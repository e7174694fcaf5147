"""Asks questions, and keeps their answers between requests."""

import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal, TypeVar
from zoneinfo import ZoneInfo

from ambient.call.record import Call
from ambient.frozen import Frozen
from ambient.owner import numbers, spending_code
from ambient.owner.desk import Desk
from ambient.owner.home import Home, Item
from ambient.owner.refusal import Refusal, RefusedError
from ambient.services.alexa_api import AlexaApi
from ambient.services.household import Household
from ambient.services.numbers import national

Value = TypeVar("Value")
Keyboard = Literal["normal", "phonePad", "decimalPad", "numberPad", "emailAddress"]

YES, NO, SKIP = "Yes", "No", "Skip"
YES_OR_NO = {
    YES: r"^(?:(?:yes|yeah|yep|sure|okay|ok|correct|that'?s (?:right|correct)|it is|please|do"
    r"|go ahead),? ?)+$",
    NO: r"^(?:(?:no|nope|wrong|(?:that|it)'?s (?:wrong|not right)|thanks|thank you|don'?t),? ?)+$",
}
_NEGATION = re.compile(r"\b(?:don'?t|do not|not|never)\b", re.IGNORECASE)
_SKIPPING = re.compile(r"skip|no\b|not now|later|(?:i'?d )?rather not|(?:i )?don'?t", re.IGNORECASE)
_LONGEST_NAME = 100
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")


class Prompt(Frozen):
    key: str
    text: str
    spoken: str | None = None
    """Set when it differs from the text, as a phone number does."""
    notice: str = ""
    """Why it is being asked again."""
    choices: tuple[str, ...] = ()
    keyboard: Keyboard | None = "normal"
    """None when only a choice will do."""
    is_secret: bool = False


class Progress(Frozen):
    """How far a dialog has come. It travels in the session's attributes."""

    name: str
    id: str
    """Of the request that began it. A call takes its id from this, so a repeat dials nothing."""
    answers: dict[str, str] = {}
    prompt: Prompt | None = None
    is_unlocked: bool = False


class UnansweredError(Exception):
    def __init__(self, prompt: Prompt) -> None:
        self.prompt = prompt


@dataclass(frozen=True)
class Reply:
    words: str
    call_id: str | None = None
    """The call or errand to show. With none, the home screen is shown."""
    is_question: bool = False
    permission: str | None = None
    """One that the owner must grant in the Alexa app."""
    audio: str | None = None
    """The address of a sound to play after the words."""


@dataclass
class Dialog:
    desk: Desk
    home: Home
    alexa: AlexaApi
    id: str
    answers: dict[str, str] = field(default_factory=dict)
    is_unlocked: bool = False

    @property
    def settings(self) -> Household:
        if self.home.settings is None:
            raise ValueError("the household is not set up")
        return self.home.settings

    @property
    def now(self) -> datetime:
        """On the household's clock."""
        return self.home.now.astimezone(ZoneInfo(self.settings.zone))

    def call(self, call_id: str) -> Call:
        if call_id not in self.home.calls:
            raise RefusedError(Refusal.NO_CALL)
        return self.home.calls[call_id]

    def item(self, item_id: str) -> Item:
        if (item := self.home.item(item_id)) is None:
            raise RefusedError(Refusal.NO_CALL)
        return item

    def save(self, change: Callable[[Household], Household]) -> None:
        self.desk.households.change(self.home.id, self.settings, change)

    def ask(self, prompt: Prompt, read: Callable[[str], Value | None], again: str) -> Value:
        """`read` gives None for words that it cannot use, and `again` then says why."""
        words = self.answers.get(prompt.key)
        if words is None:
            raise UnansweredError(prompt)
        if (value := read(words.strip())) is None:
            del self.answers[prompt.key]
            raise UnansweredError(prompt.but(notice=again))
        return value

    def name(self, key: str, text: str, *, may_skip: bool = False) -> str:
        """A short text. It is empty if it was skipped."""

        def read(words: str) -> str | None:
            if may_skip and _SKIPPING.match(words):
                return ""
            words = re.sub(r"^(?:it'?s|it is|my name is|i'?m) ", "", words, flags=re.IGNORECASE)
            is_usable = 0 < len(words) <= _LONGEST_NAME and words.isprintable()
            return (_capitalised(words) if words.islower() else words) if is_usable else None

        prompt = Prompt(key=key, text=text, choices=(SKIP,) * may_skip)
        return self.ask(prompt, read, "I need a few words for that.")

    def choose(
        self, key: str, text: str, patterns: Mapping[str, str], spoken: str | None = None
    ) -> str:
        """The choice whose label was tapped, or whose pattern alone fits the words."""

        def read(words: str) -> str | None:
            fits = [each for each, pattern in patterns.items() if re.search(pattern, words, re.I)]
            if words in patterns:
                return words
            # "Don't offer anything" holds the word "offer".
            is_clear = len(fits) == 1 and (fits == [NO] or not _NEGATION.search(words))
            return fits[0] if is_clear else None

        prompt = Prompt(key=key, text=text, spoken=spoken, choices=tuple(patterns), keyboard=None)
        return self.ask(prompt, read, "Sorry, I didn't get that.")

    def pick(self, key: str, question: str, names: Sequence[str], between: str = " or ") -> int:
        """The place of the one that is given by its ordinal, or by a word that it alone has."""
        names = names[: len(_ORDINALS)]
        labels = [n if names.count(n) == 1 else f"{n} ({at + 1})" for at, n in enumerate(names)]
        words = [set(re.findall(r"\w{3,}", name.lower())) for name in names]
        uses = Counter(word for own in words for word in own)
        patterns = {
            label: "|".join([ordinal, *(word for word in own if uses[word] == 1)])
            for label, own, ordinal in zip(labels, words, _ORDINALS, strict=False)
        }
        return labels.index(self.choose(key, f"{question}: {between.join(labels)}?", patterns))

    def confirm(self, key: str, text: str, spoken: str | None = None) -> bool:
        return self.choose(key, text, YES_OR_NO, spoken) == YES

    def number(self, key: str, text: str, *countries: str) -> str:
        """A phone number. It is read back before anything is done with it."""
        prompt = Prompt(key=key, text=text, keyboard="phonePad")
        again = "That isn't a full number that I may call."
        number = self.ask(prompt, lambda words: numbers.read_number(words, countries), again)
        shown, said = (f"{form(number)}. Is that right?" for form in (national, numbers.spoken))
        if not self.confirm(f"{key}?", shown, said):
            del self.answers[key], self.answers[f"{key}?"]
            raise UnansweredError(prompt.but(notice="Let's try again."))
        return number

    def unlock(self) -> None:
        """Asks for the spending code, if there is one. The code is not kept among the answers."""
        stored = self.settings.spending_code
        if stored is None or self.is_unlocked:
            return
        text = "What's the spending code?"
        prompt = Prompt(key="code", text=text, keyboard="numberPad", is_secret=True)
        if (words := self.answers.pop(prompt.key, None)) is None:
            raise UnansweredError(prompt)
        if not spending_code.check(self.desk, self.home, stored, numbers.read_digits(words) or ""):
            raise UnansweredError(prompt.but(notice="That's not the code."))
        self.is_unlocked = True


def _capitalised(words: str) -> str:
    """Alexa's transcripts have no capitals."""
    return " ".join(word[:1].upper() + word[1:] for word in words.split())
