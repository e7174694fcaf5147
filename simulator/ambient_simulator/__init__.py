"""Local mode: the real machine and handlers, with stand-ins for the services around them."""
