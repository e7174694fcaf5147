"""Finds `statemachine/` and `skill-package/`, in a checkout, a wheel or a Lambda bundle."""

import json
from pathlib import Path

INTERACTION_MODEL = "skill-package/interactionModels/custom/en-US.json"

_PACKAGE = Path(__file__).parent


def shipped(relative: str) -> Path:
    """The path of a file such as `skill-package/skill.json`."""
    in_checkout = _PACKAGE.parent.name == "lambdas"
    return (_PACKAGE.parents[1] if in_checkout else _PACKAGE / "shipped") / relative


def invocation_name() -> str:
    model = json.loads(shipped(INTERACTION_MODEL).read_bytes())
    return str(model["interactionModel"]["languageModel"]["invocationName"])
