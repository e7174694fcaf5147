"""The choice of brain that `ambient demo` and `ambient eval` share."""

import os
from enum import StrEnum, auto

from ambient_cli.terminal import fail


class Brain(StrEnum):
    RULES = auto()
    CLAUDE = auto()


def claude_account() -> tuple[str, str | None]:
    """The user's key, and the API's address if they have changed it."""
    if not (key := os.environ.get("ANTHROPIC_API_KEY")):
        fail("--brain claude needs your key in ANTHROPIC_API_KEY")
    return key, os.environ.get("ANTHROPIC_BASE_URL")
