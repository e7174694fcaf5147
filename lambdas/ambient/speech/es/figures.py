"""How amounts, days and times are said in Spanish. `vocabulary` explains each field."""

from ambient.speech.findings import PriceKind
from ambient.speech.vocabulary import NUMBER, Around, PriceWords, TimeWords, Vocabulary

_IS = "es|son|seria|serian|sera|seran|queda en|es de|seria de"
_ABOUT = "unos|unas|como|aproximadamente|alrededor de|cerca de|mas o menos|solo"
_PER = "hora|dia|noche|semana|mes|persona|cabeza|metro|unidad|pieza"
_EXTRAS = "piezas|refacciones|materiale?s?|mano de obra|visita|desplazamiento|revision|iva"
_FEES = "deposito|anticipo|senal|enganche|adelanto|fianza|cargo por cancelacion"

_PRICES = PriceWords(
    number=rf"(?P<whole>{NUMBER})(?: con (?P<fraction>\d\d)(?! cent))?",
    currencies={
        "USD": "dolar|dolares|usd",
        "CAD": "dolar(?:es)? canadienses?",
        "EUR": "euros?|eur",
        "GBP": "libras?",
        "MXN": "pesos?",
        "CHF": "francos?",
    },
    cents="centavos?|centimos?|peniques?",
    and_cents="con|y",
    range="a|-|o",
    between=Around("entre", "y"),
    sure=Around(
        r"(?:cuestan?|costarian?|costaran?|cobr\w+|valen?|sal(?:e|en|dria) (?:en|a|por)|pagar"
        rf"|dej\w+ en|mas|(?:total|precio|costo|coste|tarifa|{_FEES}) (?:{_IS}|de)|total)"
        f"(?: (?:{_ABOUT}))?",
        f"en total|total|(?:con )?todo incluido|mas (?!o menos|tarde)\\w+"
        f"|(?:por|la|el|al) (?:{_PER})"
        f"|de (?:{_FEES}|{_EXTRAS})",
    ),
    likely=f"(?:[.,?]|{_IS}|y|pero|entonces|por|en|§+|desde|entre|si)(?: (?:{_ABOUT}))*",
    either="que tal|digamos|digo|mejor",
    ends_phrase=r"[.,?]|§+|por|para|y|pero|con|sin|si|el|a|o|-|es|cada|incluyendo|no|puedo",
    kinds={
        PriceKind.FEE: Around(
            f"(?:{_FEES}) (?:{_IS}|de)", f"(?:de|como) (?:{_FEES})|por adelantado|si cancela"
        ),
        PriceKind.DISCOUNT: Around(
            r"(?:descuento|rebaja|cupon) de|(?:rebaj|descont|descuent|quit)\w+",
            "de (?:descuento|rebaja)|menos",
        ),
        PriceKind.RATE: Around(
            f"(?:la|por|primera) (?:{_PER}) (?:{_IS}|cuesta)",
            f"(?:por|la|el|al|/) (?:la )?(?:primera )?(?:{_PER})|cada"
            r"|(?:por )?l[ao]s (?:\d+ primer[ao]s|primer[ao]s \d+) (?:horas|minutos)",
        ),
        PriceKind.RANGE: Around(
            "desde|a partir de|minimo|al menos|por lo menos|hasta|mas de|menos de",
            "o mas|(?:como )?(?:minimo|maximo)|en adelante|para arriba",
        ),
        PriceKind.ESTIMATE: Around(
            "unos|unas|como|aproximadamente|alrededor de|cerca de|mas o menos|quizas?|tal vez",
            "(?:, )?(?:mas o menos|aproximadamente|aprox|o asi|dependiendo|y pico|si (?:es|no))",
        ),
        PriceKind.TOTAL: Around(
            f"total(?: (?:{_IS}|de|,))?", "(?:, )?(?:en total|total|(?:con )?todo incluido)(?! mas)"
        ),
        PriceKind.PART: Around(
            f"mas|otros|(?<!con las )(?<!con la )(?<!con el )(?:{_EXTRAS}) (?:{_IS}|cuestan?)",
            "(?:[,.] )?(?:mas|sin (?:contar|incluir|iva|piezas)|aparte|extra|adicionales)"
            f"|(?:solo )?(?:de|por|la) (?:la |las |el )?(?:{_EXTRAS})",
        ),
    },
    withdrawn=Around(
        r"no(?: (?:le|se|lo|la|puedo|podemos|hacer\w*|dejar\w*|bajar\w*|aceptar"
        "|son|es|por|en|a)){0,5}"
        "|en (?:vez|lugar) de",
        "no(?= [.,]| puedo| me| es)|es (?:muy poco|imposible|demasiado)",
    ),
    former="normalmente(?: son| cuesta)?|eran?",
)

_MONTHS = (
    *("enero|ene", "febrero|feb", "marzo", "abril|abr", "mayo", "junio|jun", "julio|jul"),
    *("agosto", "sep?tiembre|sept?", "octubre|oct", "noviembre|nov", "diciembre|dic"),
)
_MONTH = f"(?P<month>{'|'.join(_MONTHS)})"
_DAY = r"(?P<day>\d\d?)"
_HOUR = r"(?P<hour>[01]?\d|2[0-4]|(?<=la )una)"
_MERIDIEM = "(?: (?:(?P<am>am)|(?P<pm>pm)))"
_MINUTES = (
    r"(?:(?:[:.]| , | (?:y|con) (?!las? )| )(?P<minute>[0-5]\d|(?<=y )5)(?! (?:de \w+o|dolares) )"
    r"| y (?:(?P<half_past>media)|(?P<quarter_past>cuarto)))?"
)
_LESS = r"(?: menos (?:(?P<quarter_to>cuarto)|(?P<to>[1-2]?\d)))?"
_MORNING = "(?:de|por|en|a) la (?:manana|madrugada)|esta manana|temprano"

_TIMES = TimeWords(
    weekdays=("lunes", "martes", "miercoles", "jueves", "viernes", "sabados?", "domingos?"),
    months=_MONTHS,
    days_ahead={
        "pasado manana": 2,
        "(?<! la )(?<!esta )manana": 1,
        "hoy|esta (?:manana|tarde|noche)": 0,
    },
    not_times=r"buen[oa]s (?:dias|tardes|noches)|(?:ayudar\w*|servir\w*) hoy|\w+ pasado(?! manana)",
    dates=(
        rf"(?:el )?(?:dia )?{_DAY} (?:de )?{_MONTH}(?: del? (?P<year>20\d\d))?",
        f"{_MONTH} {_DAY}",
        f"(?:el )?(?:dia )?{_DAY} (?:(?P<this_month>de este mes)"
        "|(?P<next_month>del (?:proximo mes|mes que viene)))",
        rf"{_DAY} / (?P<month>1[0-2]|0?[1-9])(?: / (?P<year>(?:20)?\d\d))?",
        rf"(?:d?el (?:dia )?|(?<=[st]es )|(?<=[vnl]es )|(?<=sabado )|(?<=domingo )){_DAY}"
        r"(?= (?:[.,?]|§+|a|por|de la|entre|en|o|y|esta|me|si) )(?<!\d\d\d)",
    ),
    weeks_ahead={"(?:la )?(?:proxima semana|semana (?:que viene|proxima|entrante))": 1},
    next_weekday=Around("proximo|siguiente", "proximo|que viene"),
    this_weekday="este",
    spans={
        r"(?:en|dentro de) (?P<count>\d{1,3}) minutos?": 1,
        "(?:en|dentro de) media hora": 30,
        r"(?:en|dentro de) (?:una|(?P<count>\d\d?)) horas?": 60,
        r"(?:en |dentro de |(?=\S+ dias a partir))(?P<count>\d\d?) dias?(?: a partir de hoy)?": 24
        * 60,
        r"(?:en|dentro de) (?:una|(?P<count>\d\d?)) semanas?": 7 * 24 * 60,
    },
    clocks=(
        rf"(?:un )?(?:(?P<quarter_to>cuarto)|(?P<to>[1-2]?\d)) para las? {_HOUR}",
        f"las? {_HOUR}(?= menos){_LESS}{_MERIDIEM}",
        f"las? {_HOUR}{_MINUTES}(?: horas| h| en punto)?{_MERIDIEM}?{_LESS}"
        "(?! (?:personas|piezas|primeras) )",
        rf"{_HOUR}(?:[:.](?P<minute>[0-5]\d))?{_MERIDIEM}",
        "(?<!del )(?:el )?(?P<noon>mediodia)|(?:la )?(?P<midnight>medianoche)(?P<hour>)",
    ),
    bare_clock=rf"(?<!\d ){_HOUR}(?:(?::| y (?=[134]))(?P<minute>[0-5]\d)"
    "| y (?:(?P<half_past>media)|(?P<quarter_past>cuarto)))?",
    at=Around("§+ (?:, )?a", "(?:d?el )?§+|en punto"),
    before_count="para|somos|numero",
    after_count=r"personas?|minutos?|horas?|dias?|semanas?|por ciento|%|veces|/|\d\S*",
    range="a|-|hasta",
    between=Around("entre|de|desde", "y"),
    parts_of_day={
        "morning": _MORNING,
        "afternoon": "(?:de|por|en|a) la tarde|esta tarde|del mediodia",
        "evening": "esta noche",
        "night": "(?:de|por|en|a) la noche",
    },
    withdrawn=Around(
        r"no(?: (?:puedo|podemos|tengo|tenemos|hay|ir|nada|lugar|trabajamos|abrimos"
        "|es|el|para|a)){0,4}"
        "|en (?:vez|lugar) del?|hasta(?: el)?|(?:cerramos|abrimos)(?: a| el)?",
        r"no(?= [.,]| pued| pode| teng| tene| hay| me| trabaj)|(?:esta|estoy|estamos) (?:llen|ocup"
        r"|cerr|complet)\w+|(?:es )?imposible",
    ),
    alternative="o|u|si no",
    unread_time=r"las \d\d? \d\S*",
    unread="§+ en (?:8|15)|a partir de (?:manana|el|§+)"
    "|(?:dias?|semanas?) (?:despues|antes)|semana del?",
)

VOCABULARY = Vocabulary(
    prices=_PRICES,
    times=_TIMES,
    correction="perdon|digo|mejor(?: dicho)?|quise decir|disculpe|espere|no(?= [,.])",
)
