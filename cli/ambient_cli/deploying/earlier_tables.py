"""A stack that is destroyed leaves its table behind, and the opt-outs in it still hold."""

from datetime import datetime

from ambient.services.register import Register
from ambient.services.table import Table
from ambient_cli.deploying.cloud import STACK

# CloudFormation names a table after its stack and its logical id.
_PREFIX = f"{STACK}-StoreTable"


def _beside(table: Table) -> list[Table]:
    pages = table.client.get_paginator("list_tables").paginate()
    names = (name for page in pages for name in page["TableNames"] if name != table.name)
    return [Table(name, table.client) for name in names if name.startswith(_PREFIX)]


def opt_outs_missing_from(table: Table) -> dict[str, datetime]:
    earlier = {
        phone: at for each in _beside(table) for phone, at in Register(each).opt_outs().items()
    }
    return {phone: at for phone, at in earlier.items() if not Register(table).has_opted_out(phone)}
