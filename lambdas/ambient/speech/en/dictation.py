"""How digits and letters are dictated in English."""

from ambient.speech.dictation import Dictation

_SMALL = """
    zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
    sixteen seventeen eighteen nineteen
"""
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"

DICTATION = Dictation(
    numbers={word: n for n, word in enumerate(_SMALL.split())}
    | {word: 10 * n for n, word in enumerate(_TENS.split(), 2)}
    | {"oh": 0, "nought": 0, "niner": 9, "hundred": 100, "thousand": 1000},
    repeats={"double": 2, "triple": 3, "treble": 3},
    ands=frozenset({"and"}),
    fillers=frozenset({"dash", "hyphen", "slash", "space", "uh", "um", "er", "capital", "then"}),
    letters={"zed": "z", "zee": "z"},
    examples=frozenset({"as in", "for", "like", "like in"}),
    short_words=frozenset("ai"),
)
