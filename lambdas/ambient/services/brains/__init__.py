"""The two brains. Each returns one proposal a turn, and decides nothing."""
