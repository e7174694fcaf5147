"""What an owner can do, whichever door they come through."""
