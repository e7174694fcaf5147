"""Reads a menu that gives keys with no verb: "Billing, 1. Appointments, 2." or "1 for billing".

A person gives prices and times in the same shape: "Labour, 80. Parts, 40." A menu differs in that
its keys count up from 1 and its labels name departments.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from ambient.speech.grammar import PAUSES

_MOST_LABEL_WORDS = 5  # "Change or cancel an appointment."
# "Service, 1. Labour, 2." names one department by chance.
_FEWEST_DEPARTMENTS = 2
_LAST_KEYS = frozenset("09*#")  # These follow any other.


class Key(NamedTuple):
    digit: str
    start: int
    end: int


class Entry(NamedTuple):
    label: range
    key: Key


@dataclass(frozen=True, kw_only=True)
class TerseMenu:
    words: Sequence[str]
    keys: Sequence[Key]
    """Everything that could be one, in order."""
    taken: set[int]
    """The places that can be in no label."""
    fillers: set[int]
    """The places of "for", "or" and the like, which are left off the front of a label."""
    departments: set[int]
    quantities: set[int]
    """The places of the words beside which a number is a time or a count."""

    def entries(self, known: set[str], *, is_expected: bool) -> list[Entry]:
        """`known` holds the keys that this menu has given already."""
        sides = (self._before, self._after, self._in_the_sentence_before)
        readings = [self._counting_up(side, known) for side in sides]
        # In "Acme. 1. Billing. 2. Sales." each key has words on both sides.
        best = max(readings, key=lambda entries: (self._named(entries), len(entries)))
        if known:
            return best
        if is_expected:
            return best if len(best) > 1 or self._named(best) else []
        return best if self._named(best) >= _FEWEST_DEPARTMENTS else []

    def _counting_up(self, side: Callable[[Key], range], known: set[str]) -> list[Entry]:
        entries: list[Entry] = []
        seen = set(known)
        for key in self.keys:
            entry = Entry(self._trimmed(side(key)), key)
            if not self._is_label(entry.label):
                continue
            is_next = key.digit.isdecimal() and str(int(key.digit) - 1) in {*seen, "0"}
            may_skip = key.digit in _LAST_KEYS or self._named([entry])
            if is_next or (seen and may_skip):
                entries.append(entry)
                seen.add(key.digit)
        return entries

    def _before(self, key: Key) -> range:
        has_comma = self.words[key.start - 1] == ","
        label = self._back_from(key.start - has_comma)
        is_apart = has_comma or key.end - key.start > 1 or not self._is_punctuated
        # "Billing 1. Sales 2." is a menu, and "Service One" is a name.
        is_listed = len(self.keys) > 1 and self._named_in(label)
        return label if self._ends_there(key) and (is_apart or is_listed) else range(0)

    def _in_the_sentence_before(self, key: Key) -> range:
        """A recogniser may hear the comma as a full stop."""
        is_cut = self.words[key.start - 1] in (".", "?") and self._ends_there(key)
        return self._back_from(key.start - 1) if is_cut else range(0)

    def _after(self, key: Key) -> range:
        first = key.end + (self.words[key.end] in (",", "."))
        opens = self.words[key.start - 1] in PAUSES or key.start - 1 in self.fillers
        is_apart = first > key.end or first in self.fillers or key.end - key.start > 1
        if not (is_apart and (opens or not self._is_punctuated)):
            return range(0)
        end = next((at for at in range(first, len(self.words)) if self._stops(at)), first)
        return range(first, end)

    def _back_from(self, end: int) -> range:
        return range(next((at for at in range(end, 0, -1) if self._stops(at - 1)), end), end)

    def _ends_there(self, key: Key) -> bool:
        """The number in "Service, one moment" is no key, and nor is that in "Billing, 1?"."""
        following = self.words[key.end]
        if following in PAUSES:
            return following != "?"
        has_more = key != self.keys[-1] or key.end in self.taken
        return key.end in self.fillers or (has_more and not self._is_punctuated)

    def _trimmed(self, label: range) -> range:
        kept = [at for at in label if at not in self.fillers]
        return range(kept[0], kept[-1] + 1) if kept else range(0)

    def _is_label(self, label: range) -> bool:
        are_words = all(self.words[at].isalpha() for at in label)
        return are_words and 0 < len(label) <= _MOST_LABEL_WORDS and not self.quantities & {*label}

    def _named(self, entries: Sequence[Entry]) -> int:
        return sum(self._named_in(entry.label) for entry in entries)

    def _named_in(self, label: range) -> bool:
        return not self.departments.isdisjoint(label)

    def _stops(self, at: int) -> bool:
        return self.words[at] in PAUSES or at in self.taken or at in self._key_places

    @cached_property
    def _key_places(self) -> set[int]:
        return {at for key in self.keys for at in range(key.start, key.end)}

    @cached_property
    def _is_punctuated(self) -> bool:
        return not PAUSES.isdisjoint(self.words[1:-1])
