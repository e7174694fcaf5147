"""Generated calls: a lying brain, a slippery business, a slow owner and a disorderly line.

Each player keeps its own notes of what it said and heard. `oracle` checks the promises against
those notes, and never against Ambient's reading of the call.
"""
