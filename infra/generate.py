"""`python -m infra.generate` rewrites the generated files. With `--check` it only compares."""

import json
import re
import sys
from pathlib import Path

from infra.asl import definition
from infra.diagram import diagram

ROOT = Path(__file__).parents[1]
_DIAGRAM = re.compile(r"(?<=<!-- diagram -->\n).*(?=<!-- /diagram -->)", re.DOTALL)


def wanted() -> dict[Path, str]:
    page = ROOT / "docs/architecture.md"
    return {
        ROOT / "statemachine/call.asl.json": json.dumps(definition(), indent=2) + "\n",
        ROOT / "statemachine/call.mmd": diagram(),
        page: _DIAGRAM.sub(lambda _: f"```mermaid\n{diagram()}```\n", page.read_text("utf-8")),
    }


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
