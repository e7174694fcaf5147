"""How digits and letters are dictated in German."""

from ambient.speech.dictation import Dictation

_SMALL = """
    null eins zwei drei vier funf sechs sieben acht neun zehn elf zwolf dreizehn vierzehn funfzehn
    sechzehn siebzehn achtzehn neunzehn
"""
_TENS = "zwanzig dreissig vierzig funfzig sechzig siebzig achtzig neunzig"
_ALPHABET = """
    anton berta casar dora emil friedrich gustav heinrich ida julius kaufmann ludwig martha nordpol
    otto paula richard samuel siegfried theodor ulrich viktor wilhelm xanthippe ypsilon zacharias
    zeppelin
"""
_UNITS = {"": 0, "einund": 1} | {f"{w}und": n for n, w in enumerate(_SMALL.split()[2:10], 2)}
_NUMBERS = {word: n for n, word in enumerate(_SMALL.split())} | {
    unit + ten: 10 * tens + units
    for tens, ten in enumerate(_TENS.split(), 2)
    for unit, units in _UNITS.items()
}

DICTATION = Dictation(
    numbers=_NUMBERS
    | {word.replace("funf", "fuenf"): n for word, n in _NUMBERS.items()}
    | {"zwo": 2, "zwoelf": 12, "hundert": 100, "tausend": 1000},
    repeats={"doppel": 2, "zweimal": 2, "dreimal": 3},
    ands=frozenset(),
    fillers=frozenset({"strich", "bindestrich", "schragstrich", "ahm", "ah"}),
    letters={word: word[0] for word in _ALPHABET.split()},
    examples=frozenset({"wie", "wie in"}),
    short_words=frozenset(),
)
