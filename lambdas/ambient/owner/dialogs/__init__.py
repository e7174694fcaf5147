"""The conversations with the owner, which are the same by voice and by touch.

Each is a plain function that asks its questions in order. A skill keeps nothing between requests,
so the function is run again from its start with every answer so far, until it reaches a question
that has none. It must therefore change nothing before its last question.
"""
