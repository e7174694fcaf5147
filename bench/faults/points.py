"""Where a fault can strike, and what it can be."""

from dataclasses import dataclass
from enum import StrEnum

INVOKE, WEBHOOK, PARKED = "lambda.Invoke", "webhook", "parked"
DIAL, HANG_UP = "twilio.Dial", "twilio.HangUp"
_READS = ("dynamodb.GetItem", "dynamodb.BatchGetItem", "dynamodb.Query")


@dataclass(frozen=True)
class Point:
    function: str
    occasion: str
    """The step, the kind of frame, the webhook or the owner's act."""
    request: str
    nth: int = 1
    """Counted among the points that have the same three names."""

    @property
    def sort(self) -> tuple[str, str, str]:
        return self.function, self.occasion, self.request

    @property
    def service(self) -> str:
        return self.request.partition(".")[0]

    @property
    def is_request(self) -> bool:
        """Whether a handler makes it."""
        return self.request not in (INVOKE, WEBHOOK, PARKED)

    @property
    def reaches_out(self) -> bool:
        """Whether it is a write, or a request to anything but the table."""
        return self.is_request and self.request not in _READS

    def __str__(self) -> str:
        return f"{'/'.join(self.sort)}#{self.nth}"


class Kind(StrEnum):
    CRASH_BEFORE = "crash-before"
    CRASH_AFTER = "crash-after"
    # The function dies, and Lambda reports a service error, which the machine retries.
    RETRY_BEFORE = "retry-before"
    RETRY_AFTER = "retry-after"
    LOST_REPLY = "lost-reply"
    THROTTLE = "throttle"
    # DynamoDB throttles one partition, and serves the rest.
    HOT_KEY = "hot-key"
    DROPPED = "dropped"
    DOUBLED = "doubled"
    DELAYED = "delayed"
    SOCKET = "socket"
    CANCEL = "cancel"
    ABORT = "abort"
    TIME_OUT = "time-out"


@dataclass(frozen=True)
class Fault:
    kind: Kind
    point: Point
    burst: int = 1
    """How many requests in a row the point's service, or its partition, throttles."""
    seconds: float = 0
    """How late a webhook or frame comes, or how far into a wait the socket drops."""

    def __str__(self) -> str:
        burst = f" x{self.burst}" if self.burst > 1 else ""
        late = f" +{self.seconds:g}s" if self.seconds else ""
        return f"{self.kind}{burst}{late} at {self.point}"
