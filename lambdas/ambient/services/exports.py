"""A call's log as a file that anyone can check with `ambient verify`."""

from typing import Literal

from ambient.call.log import Head, Link
from ambient.frozen import Frozen
from ambient.services.calls import Calls


class Export(Frozen):
    format: Literal[1]
    call_id: str
    head: Head
    links: tuple[Link, ...]


def export_call(calls: Calls, call_id: str) -> str:
    stored = calls.load(call_id)
    head = stored.record.log
    # The last commit's links are written just after it, and a live call may have moved on since.
    links = {link.number: link for link in (*stored.commit.links, *calls.read_log(call_id))}
    kept = tuple(links[number] for number in sorted(links) if number <= head.length)
    return Export(format=1, call_id=call_id, head=head, links=kept).model_dump_json(indent=1)
