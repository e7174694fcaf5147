"""Stub."""

REPEATED = ""
RULES = {"invites_message": "zzz", "refuses_messages": "zzz", "picks_up": "zzz"}
PHRASES: dict[str, str] = {"": "zzzz"}
EXCEPTIONS = PHRASES
