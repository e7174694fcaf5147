"""The one logger. It writes JSON to standard error, which Lambda collects.

An error's message may quote what caused it: pydantic's quote their input, and Twilio's a number.
So an error is logged as its kind and its place in the code.
"""

import logging
import sys
import traceback
from collections.abc import Iterator
from contextvars import ContextVar
from pathlib import PurePath

from aws_lambda_powertools import Logger
from botocore.exceptions import ClientError

from ambient.services.machine import id_key
from ambient.services.settings import SettingError

_record_id: ContextVar[str | None] = ContextVar("record_id", default=None)


class DiscreetError(Exception):
    """Its message is only the kind of another error, so it may leave the function."""


def concern(record_id: str) -> None:
    """Each later line of this request carries the id of this call or errand."""
    _record_id.set(record_id)


def _make_discreet(record: logging.LogRecord) -> bool:
    fields = vars(record)
    if record_id := _record_id.get():
        fields.setdefault(id_key(record_id), record_id)
    if record.exc_info and (error := record.exc_info[1]):
        fields["errors"] = [_described(each) for each in _chain(error)]
    record.exc_info = None
    return True


def _chain(error: BaseException | None) -> Iterator[BaseException]:
    seen = set()
    while error is not None and id(error) not in seen:
        seen.add(id(error))
        yield error
        error = error.__cause__ or error.__context__


def _described(error: BaseException) -> dict[str, object]:
    places = [
        f"{'/'.join(PurePath(frame.f_code.co_filename).parts[-2:])}:{line}"
        for frame, line in traceback.walk_tb(error.__traceback__)
    ]
    described: dict[str, object] = {"kind": type(error).__name__, "at": places}
    if isinstance(error, ClientError):
        code = error.response.get("Error", {}).get("Code")
        described["detail"] = f"{error.operation_name}: {code}"
    elif isinstance(error, SettingError):
        described["detail"] = str(error)  # It names the setting, and never its value.
    return described


logger = Logger(service="ambient", stream=sys.stderr)
logger.addFilter(_make_discreet)
