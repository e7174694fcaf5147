"""Draws a flow table in Mermaid."""

from typing import Any

from ambient.call.chart import Chart, Task, Wait
from ambient.call.move import Step


def diagram(chart: Chart[Any]) -> str:
    lines = ["flowchart TD", f"    start(( )) --> {chart.start}"]
    for step, row in chart.flow.items():
        node = f"{step}([{step}])" if isinstance(row, Wait) else f"{step}[{step}]"
        following = row.next if isinstance(row, Task) else (row.next,)
        # Nearly every step of a call yields to newer speech. Those edges would hide the rest.
        left_out = (None, Step.HEAR) if isinstance(row, Task) else (None,)
        shown = [str(each) for each in following if each not in left_out]
        lines.append(f"    {node} --> {' & '.join(shown)}" if shown else f"    {node}")
    return "\n".join(lines) + "\n"
