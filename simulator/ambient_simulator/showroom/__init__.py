"""The demo in a browser: an Echo, the call beside it, and the state machine beneath."""
