"""Ambient phones a business for its owner. `docs/architecture.md` is the map."""
