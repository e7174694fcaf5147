"""How digits and letters are dictated in Spanish."""

from ambient.speech.dictation import Dictation

_SMALL = """
    cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince
    dieciseis diecisiete dieciocho diecinueve veinte veintiuno veintidos veintitres veinticuatro
    veinticinco veintiseis veintisiete veintiocho veintinueve
"""
_TENS = "treinta cuarenta cincuenta sesenta setenta ochenta noventa"
_HUNDREDS = """
    ciento doscientos trescientos cuatrocientos quinientos seiscientos setecientos ochocientos
    novecientos
"""
_LETTERS = "be:b ce:c efe:f ge:g hache:h jota:j ka:k ele:l eme:m ene:n pe:p cu:q erre:r uve:v"

DICTATION = Dictation(
    numbers={word: n for n, word in enumerate(_SMALL.split())}
    | {word: 10 * n for n, word in enumerate(_TENS.split(), 3)}
    | {word: 100 * n for n, word in enumerate(_HUNDREDS.split(), 1)}
    | {"cien": 100, "mil": 1000},
    repeats={"doble": 2, "triple": 3},
    ands=frozenset({"y"}),
    fillers=frozenset({"guion", "barra", "espacio", "eh", "mayuscula", "letra"}),
    letters={pair[:-2]: pair[-1] for pair in _LETTERS.split()} | {"equis": "x", "zeta": "z"},
    examples=frozenset({"de", "como", "como en"}),
    short_words=frozenset({*"aeouy", "be"}),
)
