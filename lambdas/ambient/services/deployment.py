"""What holds for every household on a stack: the switch, and who may set themselves up."""

from ambient.frozen import Frozen
from ambient.services.households import Households
from ambient.services.table import Table

ANYONE = "*"
_PARTITION = "DEPLOYMENT"


class _Switch(Frozen):
    is_dialling: bool


class _First(Frozen):
    account: str
    """Empty once that account has disabled the skill."""


def allowed_accounts(listed: str) -> list[str]:
    return [each.strip() for each in listed.split(",") if each.strip()]


class Deployment:
    def __init__(self, table: Table) -> None:
        self._table = table

    @property
    def is_dialling(self) -> bool:
        switch = self._table.get(_PARTITION, "SWITCH", _Switch)
        return switch is None or switch.is_dialling

    def set_dialling(self, *, is_on: bool) -> None:
        self._table.put(_PARTITION, "SWITCH", _Switch(is_dialling=is_on))

    def admits_as_the_first(self, household: str) -> bool:
        """With no list of accounts, the stack belongs to whoever sets themselves up first."""
        first = self._table.get(_PARTITION, "FIRST", _First)
        if first is None and next(Households(self._table).everyone(), None):
            return False
        if first is None or not first.account:
            ours = _First(account=household)
            first = self._table.change(
                _PARTITION, "FIRST", ours, lambda it: it if it.account else ours
            )
        return first.account == household

    def give_up(self, household: str) -> None:
        """An account that enables the skill again has a new id, and must find the place free."""
        if self._table.get(_PARTITION, "FIRST", _First) == _First(account=household):
            self._table.put(_PARTITION, "FIRST", _First(account=""))
