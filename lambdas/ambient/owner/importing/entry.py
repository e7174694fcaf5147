"""What a card or a row says, before it is checked."""

import re
import unicodedata
from dataclasses import dataclass

from ambient.frozen import Frozen


class NotContactsError(ValueError):
    pass


class Problem(Frozen):
    line: int
    reason: str

    def __str__(self) -> str:
        return f"line {self.line}: {self.reason}"


@dataclass(frozen=True)
class Number:
    label: str
    written: str


@dataclass(frozen=True)
class Entry:
    line: int
    name: str
    numbers: tuple[Number, ...]
    company: str = ""
    language: str = ""
    aliases: tuple[str, ...] = ()
    groups: tuple[str, ...] = ()


def tidy(text: str) -> str:
    """One line, without control codes or the direction marks that phones put around numbers."""
    spaced = re.sub(r"\s", " ", unicodedata.normalize("NFC", re.sub(r"\x1b\[[\d;]*m", "", text)))
    shown = (c for c in spaced if unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    return " ".join("".join(shown).split())


def folded(text: str) -> str:
    """Words alone, so that case, accents and punctuation make no difference."""
    letters = unicodedata.normalize("NFKD", tidy(text)).casefold()
    plain = "".join(c for c in letters if not unicodedata.combining(c) and c not in "'\u2019")
    return " ".join(re.findall(r"[^\W_]+", plain))
