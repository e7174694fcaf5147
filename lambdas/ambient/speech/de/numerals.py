"""German number words."""

from ambient.speech.utterance import Numerals

_MONTH = "jan|feb|m[aä]e?r|apr|mai|jun|jul|aug|sep|okt|nov|dez"

NUMERALS = Numerals(
    # Recognisers drop umlauts, and the library needs them.
    before={
        r"fue?nf": "fünf",
        r"zwoe?lf": "zwölf",
        r"(?<=tag|och)(morgen|vormittag|mittag|nachmittag|abend)": r" \1",
    },
    # "Ein Termin" is an article, and "acht und zwanzig" in three words is two numbers.
    kept=r"\beine?\b(?! uhr| euro| dollar| cent| hundert| tausend)|(?<!hundert )\bund\b|\berst\b",
    after={
        r"\b(am|den|der|dem|zum|vom) (\d{1,2})\.(?!\d)": r"\1 \2th",
        rf"(?<![\d.])(\d{{1,2}})\. ?(?={_MONTH})": r"\1th ",
    },
)
