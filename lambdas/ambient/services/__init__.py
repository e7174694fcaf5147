"""Everything that does I/O: the store, the machine, the phone line and the brains."""
