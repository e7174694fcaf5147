"""Keeps a spreadsheet from running other people's words as a formula."""

import re

# A cell that begins with an apostrophe gets a second one, so that `from_text` can undo any cell.
_NEEDS_MARK = re.compile(r"[\t\r\n']|\s*[=+\-@\uff1d\uff0b\uff0d\uff20]")


def as_text(cell: str) -> str:
    return f"'{cell}" if _NEEDS_MARK.match(cell) else cell


def from_text(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _NEEDS_MARK.match(cell[1:]) else cell
