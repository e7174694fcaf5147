"""Stub."""

KEYS: dict[str, str] = {}
OPENERS = ""
RULES = KEYS
PHRASES = KEYS
