"""`python -m infra.generate` rewrites the generated files. With `--check` it only compares."""

import json
import re
import sys
from pathlib import Path
from typing import Any

from ambient.call import flow as call_flow
from ambient.call.chart import Chart
from ambient.errand import flow as errand_flow
from infra.asl import definition
from infra.diagram import diagram

ROOT = Path(__file__).parents[1]
CHARTS: tuple[Chart[Any], ...] = (call_flow.CHART, errand_flow.CHART)


def wanted() -> dict[Path, str]:
    page = ROOT / "docs/architecture.md"
    files = {page: page.read_text("utf-8")}
    for chart in CHARTS:
        drawn, stem = diagram(chart), ROOT / "statemachine" / chart.name
        files[stem.with_suffix(".asl.json")] = json.dumps(definition(chart), indent=2) + "\n"
        files[stem.with_suffix(".mmd")] = drawn
        place = rf"(?<=<!-- {chart.name} diagram -->\n).*?(?=<!-- /diagram -->)"
        files[page] = re.sub(place, f"```mermaid\n{drawn}```\n", files[page], flags=re.DOTALL)
    return files


def main(arguments: list[str]) -> int:
    stale = {
        path: text
        for path, text in wanted().items()
        if not path.exists() or path.read_text("utf-8") != text
    }
    for path, text in stale.items():
        if arguments == ["--check"]:
            print(f"{path.relative_to(ROOT)} is stale: run `make generate`", file=sys.stderr)
        else:
            path.write_text(text, "utf-8")
    return int(bool(stale) and arguments == ["--check"])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
