"""Spanish number words."""

from ambient.speech.utterance import Numerals

NUMERALS = Numerals(
    # Recognisers drop accents, and the library needs them.
    before={
        r"\bveintidos\b": "veintidós",
        r"\bveintitres\b": "veintitrés",
        r"\bveintiseis\b": "veintiséis",
        r"\bveinti[uú]n\b": "veintiuno",
        r"(?<=\d)\.?[º°]": "",
    },
    # "Una cita" is an article, and "diez y cinco" a time.
    kept=r"(?<!y )(?<!ciento )(?<!cientos )(?<!cientas )(?<!mil )"
    r"\buna?\b(?! dólar| euro| peso| libra| cent| céntimo)"
    r"|\b(?:unos|unas|cuartos?|segundos?|primera|centavos?|céntimos?)\b"
    r"|(?<=\bdiez )y\b|(?<=\bpor )ciento\b",
    after={r"(?<=\d)[ºª]": ""},
)
