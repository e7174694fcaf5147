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
    # "Una cita" is an article, "diez y cinco" a time, and a lone "mil gracias" no amount.
    kept=r"(?<!y )(?<!ciento )(?<!cientos )(?<!cientas )(?<!mil )"
    r"\buna?\b(?! dólar| euro| peso| libra| cent| céntimo)"
    r"|\b(?:unos|unas|cuartos?|segundos?|primeras?|centavos?|céntimos?)\b"
    r"|(?<=\bdiez )y\b|(?<=\bpor )ciento\b|(?<!\w )\bmil(?= gracias)",
    after={r"(?<=\d)[ºª]": ""},
)
