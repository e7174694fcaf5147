"""Stores errands."""

from ambient.errand.move import Effect
from ambient.errand.record import Errand
from ambient.services.journal import Commit, Journal, Stored


class ErrandCommit(Commit):
    effects: tuple[Effect, ...] = ()


StoredErrand = Stored[Errand, ErrandCommit]


class Errands(Journal[Errand, ErrandCommit]):
    prefix, record_type, commit_type = "ERRAND", Errand, ErrandCommit
