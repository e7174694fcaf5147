"""How amounts, days and times are said in German. `vocabulary` explains each field."""

from ambient.speech.findings import PriceKind
from ambient.speech.vocabulary import NUMBER, Around, PriceWords, TimeWords, Vocabulary

_IS = "ist|sind|ware|waren|betragt|liegt bei|kostet|kosten"
_ABOUT = "etwa|ungefahr|circa|ca|ca \\.|rund|so|um die|nur|dann|insgesamt|sie|das"
_PER = "stunde|tag|nacht|woche|monat|person|kopf|meter|quadratmeter|stuck"
_EXTRAS = "anfahrt\\w*|material\\w*|teile|ersatzteile|arbeitszeit|mehrwertsteuer|diagnose"
_FEES = "anzahlung|kaution|vorkasse|stornogebuhr|ausfallgebuhr"

_PRICES = PriceWords(
    number=rf"(?P<whole>{NUMBER})(?: (?P<tail>\d\d)(?! (?:uhr|th|cent) ))?",
    currencies={
        "USD": "(?:us )?dollars?",
        "CAD": "kanadische dollar",
        "EUR": "euros?|eur",
        "GBP": "pfund",
        "MXN": "pesos?",
        "CHF": "franken",
    },
    cents="cents?|pence|rappen",
    and_cents="und",
    range="bis|-|oder",
    between=Around("zwischen", "und"),
    sure=Around(
        r"(?:kostet|kosten|macht|berechnen?|zahlen|nehmen?|plus|zuzuglich|insgesamt|kommt auf"
        rf"|(?:\w*preis|summe|{_FEES}) (?:{_IS}|von))(?: (?:{_ABOUT}))*",
        f"insgesamt|gesamt|komplett|pauschal|glatt|alles inklusive|plus|zuzuglich|netto|brutto"
        f"|(?:pro|die|je) (?:{_PER})|(?:fur die )?(?:{_EXTRAS}|{_FEES})",
    ),
    likely=rf"(?:[.,?]|{_IS}|und|aber|also|fur|auf|§+|ab|zwischen|ja)(?: (?:{_ABOUT}))*",
    either="sagen wir|ich meine|wie ware es mit|lieber",
    ends_phrase=r"[.,?]|§+|fur|und|aber|mit|ohne|inklusive|wenn|am|bis|oder|-|ist|machen|ich|wir",
    kinds={
        PriceKind.FEE: Around(
            f"(?:{_FEES}) (?:{_IS}|von)", f"(?:als )?(?:{_FEES})|im voraus|vorab|bei absage"
        ),
        PriceKind.DISCOUNT: Around(
            "(?:rabatt|nachlass|gutschein) von",
            "rabatt|nachlass|gutschein|weniger|gunstiger|runter",
        ),
        PriceKind.RATE: Around(
            f"(?:stundensatz|(?:pro|die|1 th|1 [.]) (?:{_PER})) (?:{_IS}|von)",
            f"(?:pro|die|je|/) (?:{_PER})|am tag|pro|stundlich|fur die 1 (?:th|[.]) stunde"
            r"|fur die (?:1 (?:th|[.])|ersten) \d+ (?:stunden|minuten)",
        ),
        PriceKind.RANGE: Around(
            "ab|mindestens|hochstens|maximal|bis zu|uber|unter|(?:mehr|weniger) als",
            "oder mehr|aufwarts|mindestens",
        ),
        PriceKind.ESTIMATE: Around(
            r"etwa|ungefahr|circa|ca|ca \.|rund|um die|vielleicht|wahrscheinlich|schatzungsweise",
            "(?:, )?(?:oder so|ungefahr|in etwa|circa|je nach\\w*|wenn (?:es|nur|nichts))",
        ),
        PriceKind.TOTAL: Around(
            f"(?:insgesamt|gesamtpreis|festpreis|endpreis)(?: (?:{_IS}|von|es))*",
            "(?:, )?(?:insgesamt|gesamt|komplett|alles inklusive)(?! plus| zuzuglich)",
        ),
        PriceKind.PART: Around(
            f"plus|zuzuglich|zzgl|weitere|zusatzlich|(?<!mit )(?:{_EXTRAS}) (?:{_IS}|von)",
            "(?:[,.] )?(?:plus|zuzuglich|zzgl|ohne|netto|extra|mehr|dazu|obendrauf)"
            f"|(?:nur )?(?:fur (?:die|das) )?(?:{_EXTRAS})(?! inklusive)",
        ),
    },
    withdrawn=Around(
        "nicht(?: fur| auf| unter)?|keine|statt|anstatt",
        r"(?:geht|reicht|reichen|kann ich|konnen wir|schaffe ich)(?: \w+){0,2} nicht"
        "|(?:ist|sind) (?:\\w+ )?zu wenig",
    ),
    former=r"(?:normalerweise|sonst|eigentlich)(?: \w+){0,2}",
)

_MONTHS = (
    *("januar|jan|janner", "februar|feb", "marz|maerz", "april|apr", "mai", "juni", "juli"),
    *("august|aug", "september|sept?", "oktober|okt", "november|nov", "dezember|dez"),
)
_DAY = r"(?P<day>\d\d?)"
_HOUR = r"(?P<hour>[01]?\d|2[0-4])"
_WEEKDAYS = ("montag", "dienstag", "mittwoch", "donnerstag", "freitag", "(?:samstag|sonnabend)")

_TIMES = TimeWords(
    weekdays=tuple(f"{name}s?" for name in (*_WEEKDAYS, "sonntag")),
    months=_MONTHS,
    days_ahead={
        "ue?bermorgen": 2,
        "(?<!heute )(?<! am )(?<!tag )(?<!woch )morgen": 1,
        "heute": 0,
    },
    not_times=r"gute[n]? (?:morgen|abend|nacht)|schonen abend|letzte[nr]? \w+|pro nacht",
    dates=(
        rf"(?:den |der )?{_DAY} (?:th |\. )?(?P<month>{'|'.join(_MONTHS)})(?: (?P<year>20\d\d))?",
        rf"(?:(?<=am )|den |der ){_DAY}\.(?P<month>1[0-2]|0?[1-9])(?:\.(?P<year>(?:20)?\d\d)| \.)?",
        rf"{_DAY}\.(?P<month>1[0-2]|0?[1-9])\.(?P<year>(?:20)?\d\d)",
        rf"(?:den |der )?{_DAY} th(?: (?P<month>1[0-2]|[1-9]) \.)?(?! (?:stock|etage|termin) )",
    ),
    weeks_ahead={
        r"ubernachste\w? woche": 2,
        r"(?:nachste|naechste|kommende)\w? woche": 1,
        r"diese\w? woche": 0,
    },
    next_weekday=Around(r"nae?chste\w?", "nachster woche"),
    this_weekday=r"diese\w?",
    spans={
        r"in (?P<count>\d{1,3}) minuten": 1,
        "in einer halben stunde": 30,
        r"in (?:einer|(?P<count>\d\d?)) stunden?": 60,
        r"in (?P<count>\d\d?) tagen": 24 * 60,
        r"(?:heute )?in (?:einer|(?P<count>\d\d?)) wochen?": 7 * 24 * 60,
    },
    clocks=(
        r"(?:(?P<past>[12]?\d) (?:minuten )?nach |(?P<to>[12]?\d) (?:minuten )?vor )?"
        f"(?P<half_to>halb) {_HOUR}(?: uhr)?",
        "(?:(?P<quarter_past>viertel nach)|(?P<quarter_to>viertel vor|dreiviertel|3 viertel)"
        rf"|(?P<past>[12]?\d) (?:minuten )?nach|(?P<to>[12]?\d) (?:minuten )?vor) {_HOUR}(?: uhr)?",
        rf"{_HOUR}[:.](?P<minute>[0-5]\d) uhr",
        rf"{_HOUR} uhr(?: (?:(?<!zwischen \d uhr )(?<!zwischen \d\d uhr )und )?"
        r"(?P<minute>[0-5]?\d)(?! (?:uhr|th) ))?",
        "(?:(?<=um )|(?<=gegen ))(?P<noon>mittag)|(?P<midnight>mitternacht)(?P<hour>)",
    ),
    bare_clock=rf"(?<!\d ){_HOUR}(?:[ :.](?P<minute>[0-5]\d))?",
    at=Around("um|gegen|§+ (?:, )?ab", "(?:am )?§+"),
    before_count="fur|nummer",
    after_count=r"personen|leute|minuten?|stunden?|tage\w?|wochen?|prozent|%|th|/|\d\S*",
    range="bis|-",
    between=Around("zwischen|von", "und"),
    parts_of_day={
        "morning": "morgens|(?:(?<=heute )|am |(?<=tag )|(?<=woch ))morgen|(?:am )?vormittags?"
        "|(?:in der )?frue?he?",
        "afternoon": "(?:am )?(?:nach)?mittags?",
        "evening": "(?:am )?abends?",
        "night": "(?:in der )?nachts?",
    },
    withdrawn=Around(
        "nicht(?: am| um| vor)?|(?:an)?statt(?: am| um)?|bis(?: zum)?|(?:schliessen|offnen) um",
        r"(?:geht|klappt|passt|kann ich|konnen wir|habe ich|haben wir|ist|sind wir|bin ich)"
        r"(?: \w+){0,2} (?:nicht|nichts|voll|ausgebucht|zu|geschlossen|belegt|schlecht)|nicht",
    ),
    alternative="oder|sonst",
    unread_time=r"um \d\d? \d\S*|viertel (?:\d+|§+)",
    unread="(?:tage?|wochen?) (?:nach|vor|spater)|woche (?:vom|im)",
)

VOCABULARY = Vocabulary(
    prices=_PRICES,
    times=_TIMES,
    correction="entschuldigung|ich meine|lieber|besser|moment|quatsch|doch|(?:nein|nee)",
)
