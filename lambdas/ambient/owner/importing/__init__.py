"""Contacts from the vCard and CSV files that phones, mail programs and spreadsheets save."""

from ambient.owner.importing.entry import NotContactsError, Problem
from ambient.owner.importing.merging import Merge, Skipped, merged
from ambient.owner.importing.reading import Imported, read_contacts
from ambient.owner.importing.tables import write_contacts

__all__ = [
    "Imported",
    "Merge",
    "NotContactsError",
    "Problem",
    "Skipped",
    "merged",
    "read_contacts",
    "write_contacts",
]
