"""Stub."""

RULES: dict[str, str] = {}
LANGUAGE = PHRASES = EXCEPTIONS = SUBJECTS = RULES
