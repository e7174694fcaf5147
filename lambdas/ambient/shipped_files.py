"""Finds `statemachine/` and `skill-package/`, in a checkout, a wheel or a Lambda bundle."""

from pathlib import Path

_PACKAGE = Path(__file__).parent


def shipped(relative: str) -> Path:
    """The path of a file such as `skill-package/skill.json`."""
    in_checkout = _PACKAGE.parent.name == "lambdas"
    return (_PACKAGE.parents[1] if in_checkout else _PACKAGE / "shipped") / relative
