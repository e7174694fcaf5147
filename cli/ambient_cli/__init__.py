"""The `ambient` command.

`main` imports every command to list them, and `--help` must answer at once. So a command imports
`ambient`, `ambient_simulator` and any library but Typer inside its function.
"""
