"""Which faults are tried, given the points of a clean run."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime

from ambient.call.move import Step
from bench.faults.points import DIAL, INVOKE, PARKED, WEBHOOK, Fault, Kind, Point

Passed = Mapping[Point, datetime]

_TASKS = ("steps", "think")
_FRAMES = ("setup", "partial", "speech", "clientSpeaking", "agentSpeaking", "tokensPlayed")
_EVERY_NTH_FRAME = 8
# An AWS client makes three attempts at a request, and the machine three at a task.
_PAST_THE_CLIENT, _PAST_THE_MACHINE = 3, 9
_PAST_THE_NEXT_TASK = 7
# Within the grace that frames are given, and beyond it.
_LATE_FRAME_SECONDS = (1.0, 6.0)
_INTO_A_WAIT_SECONDS = 1.0


def faults(passed: Passed) -> list[Fault]:
    makers = (_crashes, _lost_replies, _throttles, _webhooks, _frames, _cancels, _stops)
    return [fault for make in makers for fault in make(passed)]


def stride(planned: Sequence[Fault], every: int) -> list[Fault]:
    """Every nth fault, and one more for each sort of point, and each kind, that those miss."""
    chosen = dict.fromkeys(planned[::every])
    for turn, sort in enumerate(dict.fromkeys(fault.point.sort for fault in planned)):
        if all(fault.point.sort != sort for fault in chosen):
            there = [fault for fault in planned if fault.point.sort == sort]
            chosen[there[turn % len(there)]] = None
    kinds = {fault.kind for fault in chosen}
    return [*chosen, *{each.kind: each for each in planned if each.kind not in kinds}.values()]


def _last_of_each_sort(passed: Passed) -> list[Point]:
    """Most is at stake late in the call."""
    return list({point.sort: point for point in passed}.values())


def _crashes(passed: Passed) -> Iterator[Fault]:
    points = [point for point in passed if point.reaches_out]
    for kind in (Kind.CRASH_BEFORE, Kind.CRASH_AFTER):
        yield from (Fault(kind, point) for point in points)
    for kind in (Kind.RETRY_BEFORE, Kind.RETRY_AFTER):
        yield from (Fault(kind, point) for point in points if point.function in _TASKS)


def _lost_replies(passed: Passed) -> Iterator[Fault]:
    """An AWS client then sends its request again, so a write is doubled."""
    last = _last_of_each_sort(passed)
    for point in passed:
        if point.reaches_out and (point in last or point.function == "skill" or _dials(point)):
            yield Fault(Kind.LOST_REPLY, point)


def _dials(point: Point) -> bool:
    return point.occasion == Step.DIAL


def _throttles(passed: Passed) -> Iterator[Fault]:
    points = [each for each in _last_of_each_sort(passed) if each.request not in (WEBHOOK, PARKED)]
    # The client absorbs a single one, whatever the step.
    singles = {(point.function, point.request): point for point in points}.values()
    for point in points:
        is_task = point.function in _TASKS
        if point in singles or point.service in ("twilio", "lambda"):
            yield Fault(Kind.THROTTLE, point)
        if is_task and point.request == INVOKE:
            yield Fault(Kind.THROTTLE, point, _PAST_THE_NEXT_TASK)
        elif point.is_request:
            yield Fault(Kind.THROTTLE, point, _PAST_THE_CLIENT)
        if is_task and point.reaches_out and point.service == "dynamodb":
            yield Fault(Kind.THROTTLE, point, _PAST_THE_MACHINE + _PAST_THE_CLIENT)
            if point.request == "dynamodb.PutItem":
                yield Fault(Kind.HOT_KEY, point, _PAST_THE_MACHINE + _PAST_THE_CLIENT)


def _webhooks(passed: Passed) -> Iterator[Fault]:
    hooks = [point for point in passed if point.request == WEBHOOK]
    for point, following in zip(hooks, [*hooks[1:], hooks[-1]], strict=True):
        past_the_next = (passed[following] - passed[point]).total_seconds() + 1
        yield Fault(Kind.DROPPED, point)
        yield Fault(Kind.DOUBLED, point)
        yield Fault(Kind.DOUBLED, point, seconds=past_the_next)
        yield Fault(Kind.DELAYED, point, seconds=past_the_next)


def _frames(passed: Passed) -> Iterator[Fault]:
    """Every final transcript, and a sample of the rest."""
    for point in passed:
        is_frame = point.request == INVOKE and point.occasion in (*_FRAMES, "disconnect")
        if is_frame and (point.occasion == "speech" or point.nth % _EVERY_NTH_FRAME == 1):
            yield Fault(Kind.DROPPED, point)
            yield Fault(Kind.DOUBLED, point, seconds=_LATE_FRAME_SECONDS[-1])
            yield from (Fault(Kind.DELAYED, point, seconds=each) for each in _LATE_FRAME_SECONDS)


def _cancels(passed: Passed) -> Iterator[Fault]:
    """Between each step's read and its write, and as the dial and the booking are being made."""
    for point in passed:
        is_write = point.request in ("dynamodb.UpdateItem", DIAL)
        is_booking = point.occasion == Step.BOOK and point.reaches_out
        if point.function in _TASKS and (is_write or is_booking):
            yield Fault(Kind.CANCEL, point)


def _stops(passed: Passed) -> Iterator[Fault]:
    waits = [point for point in passed if point.request == PARKED]
    yield from (Fault(Kind.SOCKET, point, seconds=_INTO_A_WAIT_SECONDS) for point in waits)
    yield from (Fault(kind, point) for kind in (Kind.ABORT, Kind.TIME_OUT) for point in waits)
