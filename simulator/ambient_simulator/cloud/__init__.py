"""Local AWS: the committed state machine and the real handlers, on moto."""
