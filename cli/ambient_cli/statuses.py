"""The exit statuses. docs/commands.md promises them to scripts."""

NOT_DONE = 1
"""A call did not succeed, or an expectation, a promise or a check was not met."""
BAD_INPUT = 2
"""Typer gives the same for a bad option."""
UNREACHABLE = 3
"""The server cannot be reached, or refuses the token."""
INTERRUPTED = 130
