"""Draws the flow table in Mermaid."""

from ambient.call.flow import FLOW, START, Task, Wait
from ambient.call.move import Step


def diagram() -> str:
    lines = ["flowchart TD", f"    start(( )) --> {START}"]
    for step, row in FLOW.items():
        node = f"{step}([{step}])" if isinstance(row, Wait) else f"{step}[{step}]"
        following = row.next if isinstance(row, Task) else (row.next,)
        # Nearly every step yields to newer speech. Those edges would hide the rest.
        left_out = (None, Step.HEAR) if isinstance(row, Task) else (None,)
        shown = [str(each) for each in following if each not in left_out]
        lines.append(f"    {node} --> {' & '.join(shown)}" if shown else f"    {node}")
    return "\n".join(lines) + "\n"
