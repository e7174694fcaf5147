"""Puts a tap on every request that botocore and `requests` send.

It sits below the SDKs' own retries, so each attempt passes through it.
"""

import re
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from io import BytesIO
from types import SimpleNamespace
from typing import Any
from unittest.mock import patch

import requests
from botocore import endpoint
from botocore.awsrequest import AWSResponse
from botocore.exceptions import ReadTimeoutError
from moto.core.botocore_stubber import MockRawResponse
from moto.stepfunctions.parser.asl.component.common.retry import retrier_decl

from bench.faults.points import DIAL, HANG_UP

_THROTTLES = {
    "dynamodb": (400, "ProvisionedThroughputExceededException"),
    "apigatewaymanagementapi": (429, "LimitExceededException"),
}
_PARTITION = re.compile(rb'"(?:pk|:p)": ?\{"S": ?"([^"]+)"')
_TWILIO = {
    "/Calls.json": DIAL,
    "/Calls/": HANG_UP,
    "/Messages": "twilio.Text",
    "/v2/": "twilio.Lookup",
}


@dataclass(frozen=True)
class Attempt:
    """One request, and each way in which its client can hear of it."""

    name: str
    body: bytes
    send: Callable[[], Any]
    throttled: Callable[[], Any]
    timed_out: Callable[[], Any]

    @property
    def partition(self) -> str:
        """The key of the partition that a request to the table is for."""
        found = _PARTITION.search(self.body)
        return found[1].decode() if found else ""


@contextmanager
def tapped(tap: Callable[[Attempt], Any]) -> Iterator[None]:
    """The pauses between retries are skipped: the simulated clock stands still in them."""
    to_aws, to_web = vars(endpoint.Endpoint)["_do_get_response"], requests.Session.send

    def aws(self: Any, request: Any, operation: Any, context: Any) -> Any:
        service = operation.service_model.service_name
        return tap(
            Attempt(
                f"{service}.{operation.name}",
                request.body or b"",
                lambda: to_aws(self, request, operation, context),
                lambda: (_aws_throttle(service, request.url), None),
                lambda: (None, ReadTimeoutError(endpoint_url=request.url)),
            )
        )

    def web(self: Any, request: Any, **options: Any) -> Any:
        name = next((name for part, name in _TWILIO.items() if part in request.url), "web.Request")
        return tap(
            Attempt(name, b"", lambda: to_web(self, request, **options), _too_many, _time_out)
        )

    no_pause = SimpleNamespace(**vars(time) | {"sleep": lambda _seconds: None})
    with (
        patch.object(endpoint.Endpoint, "_do_get_response", aws),
        patch.object(requests.Session, "send", web),
        patch.object(endpoint, "time", no_pause),
        patch.object(retrier_decl, "time", no_pause),
    ):
        yield


def _aws_throttle(service: str, url: str) -> tuple[AWSResponse, dict[str, Any]]:
    status, code = _THROTTLES.get(service, (400, "ThrottlingException"))
    no_headers: Any = {}
    parsed = {
        "Error": {"Code": code, "Message": "Rate exceeded"},
        "ResponseMetadata": {"HTTPStatusCode": status, "HTTPHeaders": no_headers},
    }
    return AWSResponse(url, status, no_headers, MockRawResponse(b"{}")), parsed


def _too_many() -> Any:
    reply = requests.Response()
    reply.status_code = 429
    reply.raw = BytesIO(b'{"code": 20429, "message": "Too Many Requests", "status": 429}')
    return reply


def _time_out() -> None:
    raise requests.ReadTimeout
