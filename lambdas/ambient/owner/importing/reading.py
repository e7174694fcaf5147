"""Turns a file into contacts, and names each entry that could not become one."""

import codecs
import re
from collections.abc import Iterable, Sequence

from pydantic import ValidationError

from ambient.frozen import Frozen
from ambient.owner.importing import tables, vcards
from ambient.owner.importing.entry import Entry, NotContactsError, Problem, folded, tidy
from ambient.owner.importing.phones import best_number
from ambient.services.household import Contact
from ambient.speech.languages import OWNER_LANGUAGE, check_language

_ARCHIVES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_LANGUAGE_NAMES = {
    **dict.fromkeys(("english", "ingles", "englisch"), "en"),
    **dict.fromkeys(("spanish", "espanol", "castellano", "spanisch"), "es"),
    **dict.fromkeys(("german", "aleman", "deutsch"), "de"),
}
# Google and Android put these on contacts themselves.
_SYSTEM_GROUP = re.compile(r"\* .*|my ?contacts|starred(?: in android)?", re.IGNORECASE)


class Imported(Frozen):
    contacts: tuple[Contact, ...]
    problems: tuple[Problem, ...]


def read_contacts(data: bytes, *, countries: Sequence[str]) -> Imported:
    """`countries` are those that may be called, the household's own first."""
    text = re.sub(r"\r\r?\n|\r", "\n", _decoded(data)).replace("\ufeff", "")
    if not text.strip():
        raise NotContactsError("the file is empty")
    entries = vcards.entries(text) if vcards.is_vcard(text) else tables.entries(text)
    read = [each if isinstance(each, Problem) else _checked(each, countries) for each in entries]
    return Imported(
        contacts=tuple(each for each in read if isinstance(each, Contact)),
        problems=tuple(each for each in read if isinstance(each, Problem)),
    )


def _decoded(data: bytes) -> str:
    if data.startswith(_ARCHIVES):
        raise NotContactsError("this is a workbook or an archive: save the contacts as CSV")
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    if encoding is None and data.count(0) > len(data) // 4:
        encoding = "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"
    if encoding:
        text = data.decode(encoding, errors="replace")
    else:
        # Line by line, because a file that was joined from two exports can hold both.
        text = "".join(map(vcards.utf8_or_windows, data.splitlines(keepends=True)))
    text = text.rstrip("\0\x1a")
    if "\0" in text:
        raise NotContactsError("this is not a text file: export the contacts as vCard or CSV")
    return text


def _checked(entry: Entry, countries: Sequence[str]) -> Contact | Problem:
    name = tidy(entry.name) or tidy(entry.company)
    if not name:
        return Problem(line=entry.line, reason="there is no name")
    language = (folded(entry.language) or OWNER_LANGUAGE).split()[0]
    try:
        return Contact(
            name=name,
            phone=best_number(entry.numbers, countries),
            language=check_language(_LANGUAGE_NAMES.get(language, language)),
            aliases=tuple(a for a in _distinct((*entry.aliases, entry.company)) if a != name),
            groups=tuple(g for g in _distinct(entry.groups) if not _SYSTEM_GROUP.fullmatch(g)),
        )
    except ValidationError as error:
        first = error.errors()[0]
        reason = f"{first['loc'][0]}: {first['msg']}"
    except ValueError as error:
        reason = str(error)
    return Problem(line=entry.line, reason=f"{name[:40]}: {reason}")


def _distinct(names: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(filter(None, map(tidy, names))))
