"""The `ambient` command."""
