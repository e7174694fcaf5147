"""Which call a socket belongs to. Only its handshake carries the token."""

from collections.abc import Callable
from datetime import datetime, timedelta
from functools import lru_cache

from ambient.frozen import Frozen
from ambient.services.table import Table, call_partition

# API Gateway closes a socket after two hours.
_KEPT_FOR = timedelta(hours=3)


class UnknownSocketError(LookupError):
    pass


class _Socket(Frozen):
    call_id: str
    connection: str


class Sockets:
    def __init__(self, table: Table) -> None:
        self._table = table
        self.call_of = lru_cache(maxsize=256)(self._call_of)

    def admit(
        self,
        call_id: str,
        session: str,
        connection: str,
        now: datetime,
        is_open: Callable[[str], bool],
    ) -> bool:
        """A token opens one socket at a time: another only once the last one has closed."""
        socket, until = _Socket(call_id=call_id, connection=connection), now + _KEPT_FOR

        def replace(last: _Socket) -> _Socket:
            return last if last != socket and is_open(last.connection) else socket

        key = call_partition(call_id), f"SOCKET{session}"
        if self._table.change(*key, socket, replace, until) != socket:
            return False
        self._table.put(f"SOCKET#{connection}", "CALL", socket, expires=until)
        return True

    def _call_of(self, connection: str) -> str:
        if socket := self._table.get(f"SOCKET#{connection}", "CALL", _Socket):
            return socket.call_id
        raise UnknownSocketError(connection)
