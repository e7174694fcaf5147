"""`python -m bench.speed`: the cold start and a turn, each against its target."""
