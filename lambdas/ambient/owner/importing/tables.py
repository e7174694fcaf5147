"""Reads and writes contacts as CSV."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from ambient.owner.importing.entry import Entry, NotContactsError, Number, Problem, folded
from ambient.owner.importing.headings import NAMING, Column, column
from ambient.owner.spreadsheet import as_text, from_text
from ambient.services.household import Contact

_DELIMITERS = ",;\t|"
_MOST_TITLE_ROWS = 20
_A_NUMBER = re.compile(r"[ '+(]*(?:\d[ ()./-]{0,3}){7,15}")
_NOT_CONTACTS = (
    "this is neither a vCard file nor a CSV file with a column of names and one of numbers: "
    'head them "Name" and "Phone"'
)

_Row = tuple[int, list[str]]


@dataclass(frozen=True)
class _Layout:
    delimiter: str
    header_line: int
    headings: Sequence[str]
    columns: Sequence[Column | None]


def write_contacts(contacts: Iterable[Contact]) -> str:
    """Consent to check-ins is left out, because no import may give it."""
    out = io.StringIO()
    # Unquoted, a spreadsheet that splits at semicolons could find a formula inside a cell.
    writer = csv.writer(out, quoting=csv.QUOTE_ALL)
    writer.writerow(("Name", "Phone", "Language", "Aliases", "Groups"))
    for each in contacts:
        cells = (each.name, each.phone, each.language, _joined(each.aliases), _joined(each.groups))
        writer.writerow(map(as_text, cells))
    return out.getvalue()


def entries(text: str) -> Iterator[Entry | Problem]:
    layouts = [found for each in _DELIMITERS if (found := _headed(text, each))]
    layouts = layouts or [found for each in _DELIMITERS if (found := _bare(text, each))]
    if not layouts:
        raise NotContactsError(_NOT_CONTACTS)
    layout = max(layouts, key=lambda each: sum(kind is not None for kind in each.columns))
    for row in _rows(text, layout.delimiter):
        if isinstance(row, Problem):
            yield row
        elif row[0] > layout.header_line and row[1] != layout.headings:
            yield _entry(*row, layout)


def _rows(text: str, delimiter: str) -> Iterator[_Row | Problem]:
    """Each row that holds something, with the line on which it begins."""
    lines, at = io.StringIO(text).readlines(), 0
    while at < len(lines):
        cells, length = _row(lines, at, delimiter)
        if cells is None:
            yield Problem(line=at + 1, reason="a quotation mark is not closed")
        elif any(cell.strip() for cell in cells):
            yield at + 1, [from_text(cell.strip()) for cell in cells]
        at += length


def _row(lines: Sequence[str], at: int, delimiter: str) -> tuple[list[str] | None, int]:
    """A row with a stray quotation mark is kept to one line, lest it swallow those after it."""
    rest = (lines[each] for each in range(at, len(lines)))
    reader = csv.reader(rest, delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        return next(reader), reader.line_num
    except csv.Error:
        if lines[at].count('"') % 2 or len(lines[at]) > csv.field_size_limit():
            return None, 1
        return next(csv.reader([lines[at]], delimiter=delimiter, skipinitialspace=True)), 1


def _first_rows(text: str, delimiter: str) -> list[_Row]:
    rows = islice(_rows(text, delimiter), _MOST_TITLE_ROWS)
    return [row for row in rows if not isinstance(row, Problem)]


def _headed(text: str, delimiter: str) -> _Layout | None:
    for line, cells in _first_rows(text, delimiter):
        columns = [column(cell) for cell in cells]
        if Column.PHONE in columns and NAMING.intersection(columns):
            return _Layout(delimiter, line, cells, columns)
    return None


def _bare(text: str, delimiter: str) -> _Layout | None:
    """Without headings, only two columns leave no doubt about which is the name."""
    rows = [cells for _, cells in _first_rows(text, delimiter)]
    pairs = [cells for cells in rows if len(cells) == 2]
    for at, columns in enumerate(([Column.PHONE, Column.NAME], [Column.NAME, Column.PHONE])):
        if 2 * sum(bool(_A_NUMBER.fullmatch(cells[at])) for cells in pairs) > len(rows):
            return _Layout(delimiter, 0, ("", ""), columns)
    return None


def _entry(line: int, cells: Sequence[str], layout: _Layout) -> Entry:
    row = list(zip(layout.columns, layout.headings, cells, strict=False))

    def first(wanted: Column) -> str:
        return next((cell for kind, _, cell in row if kind is wanted and cell), "")

    # Google's "Phone 1 - Label" comes just before its "Phone 1 - Value".
    labels = ["", *(cell if kind is Column.PHONE_LABEL else "" for kind, _, cell in row)]
    numbers = tuple(
        Number(f"{heading} {label}", cell)
        for (kind, heading, cell), label in zip(row, labels, strict=False)
        if kind is Column.PHONE and cell
    )
    name, company = first(Column.NAME), first(Column.COMPANY)

    def lacking(wanted: Column) -> str:
        """The heading "Name" is the surname beside "Vorname", and "Nombre" the given name."""
        part = first(wanted)
        return "" if f" {folded(part)} " in f" {folded(name)} " else part

    whole = f"{lacking(Column.GIVEN)} {lacking(Column.MIDDLE)} {name} {lacking(Column.FAMILY)}"
    return Entry(
        line=line,
        name=whole.strip() or company or first(Column.PERSON),
        company=company,
        numbers=numbers,
        language=first(Column.LANGUAGE),
        aliases=_split(first(Column.ALIASES)),
        groups=_split(first(Column.GROUPS)),
    )


def _joined(names: Iterable[str]) -> str:
    return "; ".join(re.sub(r"[\\;,]|:(?=::)", r"\\\g<0>", name) for name in names)


def _split(cell: str) -> tuple[str, ...]:
    names = re.findall(r"((?:\\.?|(?!:::)[^\\;,])*)(?:[;,]|:::|$)", cell)
    return tuple(re.sub(r"\\(.)", r"\1", name) for name in names)
