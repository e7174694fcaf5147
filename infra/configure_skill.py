"""`python -m infra.configure_skill`: writes what is yours into `skill-package/`."""

import argparse
import json
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from ambient.shipped_files import INTERACTION_MODEL

_NOTIFICATIONS = {"name": "alexa::devices:all:notifications:write"}


def set_name(root: Path, name: str) -> None:
    def in_model(model: Any) -> None:
        model["interactionModel"]["languageModel"]["invocationName"] = name

    def in_examples(skill: Any) -> None:
        listing = skill["manifest"]["publishingInformation"]["locales"]["en-US"]
        listing["examplePhrases"] = [
            f"Alexa, open {name}",
            f"Alexa, ask {name} to call Joe's Plumbing to fix the sink",
            f"Alexa, ask {name} how it's going",
        ]

    _edit(root / INTERACTION_MODEL, in_model)
    _edit(root / "skill-package/skill.json", in_examples)


def set_endpoint(root: Path, arn: str) -> None:
    """Amazon accepts events only with an endpoint, which exists only once the stack does."""

    def change(skill: Any) -> None:
        manifest = skill["manifest"]
        manifest["apis"]["custom"]["endpoint"] = {"uri": arn}
        manifest["events"] = {
            "endpoint": {"uri": arn},
            "publications": [{"eventName": "AMAZON.MessageAlert.Activated"}],
            "subscriptions": [
                {"eventName": "SKILL_PROACTIVE_SUBSCRIPTION_CHANGED"},
                {"eventName": "SKILL_DISABLED"},
            ],
        }
        if _NOTIFICATIONS not in manifest["permissions"]:
            manifest["permissions"].append(_NOTIFICATIONS)

    _edit(root / "skill-package/skill.json", change)


def _edit(path: Path, change: Callable[[Any], None]) -> None:
    content = json.loads(path.read_bytes())
    change(content)
    path.write_text(json.dumps(content, indent=2, ensure_ascii=False) + "\n", "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--name", help="the invocation name, such as 'ambient caller'")
    parser.add_argument("--endpoint", help="the stack's SkillEndpoint output")
    given, root = parser.parse_args(), Path(__file__).parents[1]
    if given.name and not re.fullmatch(r"[a-z][a-z.' ]{1,49}", given.name):
        parser.error("an invocation name has 2 to 50 lower-case letters, spaces and apostrophes")
    if given.endpoint and not given.endpoint.startswith("arn:"):
        parser.error("the endpoint is the skill function's ARN")
    if given.name:
        set_name(root, given.name)
    if given.endpoint:
        set_endpoint(root, given.endpoint)


if __name__ == "__main__":
    main()
