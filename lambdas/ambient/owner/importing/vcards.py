"""Reads vCard 2.1, 3.0 and 4.0.

Only a few properties matter here, and each card must stand or fall alone, with its line. vobject
stops at the first fault in a file, so the lines are unfolded here.
"""

import quopri
import re
from collections.abc import Iterator
from dataclasses import dataclass

from ambient.owner.importing.entry import Entry, Number, Problem

_BEGIN = re.compile(r"^[ \t]*BEGIN:[ \t]*VCARD[ \t]*$", re.IGNORECASE | re.MULTILINE)
_PROPERTY = re.compile(r'\s*(?:([\w-]+)\.)?([\w-]+)((?:;(?:"[^"]*"|[^:"])*)?):(.*)', re.DOTALL)
_QUOTED_PRINTABLE = re.compile(r"[^:]{0,200}QUOTED-PRINTABLE", re.IGNORECASE)
_CUT_SHORT = "the card has no END:VCARD, so it may be cut short"


@dataclass(frozen=True)
class _Property:
    group: str
    name: str
    parameters: str
    value: str

    def parts(self, separator: str) -> list[str]:
        found = re.findall(rf"((?:\\.?|[^\\{separator}])*){separator}?", self.value)
        return [_unescaped(part) for part in found]


def is_vcard(text: str) -> bool:
    return _BEGIN.search(text) is not None


def utf8_or_windows(data: bytes) -> str:
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def entries(text: str) -> Iterator[Entry | Problem]:
    began, card = 0, list[_Property]()
    for line, content in _unfolded(text):
        if _BEGIN.match(content):
            if began:
                yield Problem(line=began, reason=_CUT_SHORT)
            began, card = line, []
        elif began and (found := _property(content)):
            if found.name == "END":
                yield _entry(began, card)
                began = 0
            card.append(found)
    if began:
        yield Problem(line=began, reason=_CUT_SHORT)


def _unfolded(text: str) -> Iterator[tuple[int, str]]:
    began, pieces = 1, [""]
    for number, line in enumerate(text.split("\n"), start=1):
        is_edge = line.strip().upper() in ("BEGIN:VCARD", "END:VCARD")
        if not is_edge and pieces[-1].endswith("=") and _QUOTED_PRINTABLE.match(pieces[0]):
            pieces[-1:] = [pieces[-1][:-1], line]
        elif not is_edge and line.startswith((" ", "\t")):
            pieces.append(line[1:])
        else:
            yield began, "".join(pieces)
            began, pieces = number, [line]
    yield began, "".join(pieces)


def _property(content: str) -> _Property | None:
    if (found := _PROPERTY.match(content)) is None:
        return None
    group, name, parameters, value = found.groups("")
    if _QUOTED_PRINTABLE.match(parameters):
        data = quopri.decodestring(value.encode())
        charset = re.search(r"CHARSET=([\w-]+)", parameters, re.IGNORECASE)
        try:
            value = data.decode(charset[1] if charset else "utf-8")
        except (LookupError, ValueError):
            value = utf8_or_windows(data)
    return _Property(group.lower(), name.upper(), parameters, value)


def _entry(line: int, card: list[_Property]) -> Entry:
    def parts(name: str, separator: str) -> list[str]:
        return [part for each in card if each.name == name for part in each.parts(separator)]

    def first(name: str) -> str:
        return next((_unescaped(each.value) for each in card if each.name == name), "")

    # Apple keeps a number's label in a second property of the same group.
    labels = {each.group: each.value for each in card if each.name == "X-ABLABEL" and each.group}
    family, given, middle, *_ = *parts("N", ";"), "", "", ""
    return Entry(
        line=line,
        name=first("FN").strip() or f"{given} {middle} {family}",
        company=next(iter(parts("ORG", ";")), ""),
        numbers=tuple(
            Number(f"{each.parameters} {labels.get(each.group, '')}", _unescaped(each.value))
            for each in card
            if each.name == "TEL"
        ),
        language=first("LANG"),
        aliases=tuple(parts("NICKNAME", ",")),
        groups=tuple(parts("CATEGORIES", ",")),
    )


def _unescaped(text: str) -> str:
    return re.sub(r"\\(.)", lambda found: " " if found[1] in "nN" else found[1], text)
