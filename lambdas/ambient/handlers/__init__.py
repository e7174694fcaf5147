"""Lambda entry points. Each parses its event, calls inward and renders the answer."""
