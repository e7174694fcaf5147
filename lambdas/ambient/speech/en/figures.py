"""How amounts, days and times are said in English. `vocabulary` explains each field."""

from ambient.speech.findings import PriceKind
from ambient.speech.vocabulary import NUMBER, Around, PriceWords, TimeWords, Vocabulary

_IS = "is|are|s|will be|would be|comes to|runs"
_ABOUT = "about|around|roughly|approximately|maybe|probably|like|just|only|still|now|actually"
_PER = "hour|hr|day|night|week|month|person|head|guest|visit|room|foot|unit|piece|item|mile|pop"
_EXTRAS = "parts?|labou?r|materials|call ?out|service call|trip|travel|diagnos\\w+|inspection|tax"
_FEES = "deposit|down ?payment|retainer|(?:cancell?ation|booking|no show|late) (?:fee|charge)"
_CANT = "cant|cannot|couldnt|wont|dont|not|never|no way (?:i|we) can|unable to"
_REFUSED = "too \\w+|not \\w+|no good|out of the question|impossible"

_PRICES = PriceWords(
    number=rf"(?P<whole>{NUMBER})(?: (?P<tail>\d\d)(?: (?P<pennies>\d\d))?(?! (?:am|pm|th|cents) )"
    r"| and (?:a|1) (?:(?P<quarter>quarter)|(?P<half>half)))?(?: (?P<thousands>grand|k))?",
    currencies={
        "USD": "(?:us )?dollars?|bucks?|usd",
        "CAD": "canadian dollars?",
        "EUR": "euros?|eur",
        "GBP": "quid|gbp|pounds? sterling|pounds(?= [.,?]| in total| and)",
        "MXN": "pesos?",
        "CHF": "francs?",
    },
    cents="cents?|pence|penny",
    and_cents="and",
    range="to|-|or",
    between=Around("between", "and"),
    sure=Around(
        "(?:costs?(?: you)?|charges?(?: you)?|pay|quoted?(?: you)?|runs? you|looking at"
        "|comes? (?:out )?to|plus|another|starts? at|starting at"
        f"|(?:total|price|cost|fee|rate|charge|bill|deposit|{_EXTRAS}) (?:{_IS}|of)|total)"
        f"(?: (?:{_ABOUT}))?",
        f"total|in total|all in|altogether|even(?! if| though)|flat|installed|out the door|plus"
        f"|(?:an?|per) (?:{_PER})|for (?:the )?(?:{_EXTRAS})|call ?out|{_FEES}|down|off",
    ),
    likely=rf"(?:[.,?]|thats|its|be|(?:that|it|which) is|and|but|so|then|take|accept|go to|down to"
    rf"|(?:do )?(?:it|that|this) for|(?:§+) for|meet you at|lowest is|can do is|need|yeah|yes|okay"
    rf"|§+|from|between|at least|up to)(?: (?:{_ABOUT}))*",
    either="do|how about|what about|make it|make that|lets say|say|i mean|i meant|i said",
    ends_phrase=r"[.,?]|§+|for|and|but|with|without|including|if|then|is|on|to \S+|-|or|i|we|ill"
    r"|thats|that|tops|max|at|next|this|ish|each|give or take|no|sorry|cash|because|so",
    kinds={
        PriceKind.FEE: Around(
            f"(?:{_FEES}) (?:{_IS}|of)",
            f"(?:non refundable )?(?:{_FEES})|down|up ?front|in advance|to (?:hold|reserve)"
            "|(?:fee |charge )?if you (?:cancel|miss)",
        ),
        PriceKind.DISCOUNT: Around(
            f"(?:knock|take) off|save(?: you)?|(?:discount|coupon|credit) (?:{_IS}|of)|down by",
            r"off|less|cheaper|(?:\w+ )?(?:discount|coupon|special|rebate|voucher)",
        ),
        PriceKind.RATE: Around(
            f"(?:hourly(?: rate)?|rate|(?:per|1 th) (?:{_PER})) (?:{_IS}|of)",
            f"(?:an?|per|/|each|every|for (?:each|every)) (?:square )?(?:{_PER})|per|each|hourly"
            r"|(?:for )?the (?:1 th|first) (?:\w+ )?(?:hours?|minutes)"
            "|apiece",
        ),
        PriceKind.RANGE: Around(
            "from|(?:starts?|starting) (?:at|from)|at least|up to|minimum(?: of| is)?|upwards of"
            "|over|more than|less than|under|as (?:low|much) as",
            "and up|or (?:more|less)|minimum|at least|to start|(?:at the )?most|tops|max",
        ),
        PriceKind.ESTIMATE: Around(
            r"(?:(?<!how )(?<!what )about|around|roughly|approximately|maybe|probably|likely"
            r"|ballpark|estimate|guess|should|might|(?:be|its|thats) like|typically|generally)"
            r"(?: (?:is|of|be|its|cost|run|like|,))?",
            "(?:, )?(?:or so|ish|give or take|more or less|roughly|ballpark|depending"
            "|assuming|unless|as long as"
            "|if(?! that| thats| you (?:like|want)| its (?:ok|okay|alright)))",
        ),
        PriceKind.TOTAL: Around(
            f"(?:total|altogether|all in)(?: (?:{_IS}|of|its|thats|,))?",
            "(?:, )?(?:total|in total|all in|altogether|out the door)(?! (?:, )?plus)",
        ),
        PriceKind.PART: Around(
            rf"(?:plus|\+|another|extra|additional|adds?)(?: an?| the)?"
            f"|(?<!with )(?<!including )(?<!with the )(?:{_EXTRAS})(?: fee| charge)? (?:{_IS}|of)",
            rf"(?:[,.] )?(?:plus|\+|before|without|excluding|not including|not counting)|extra|more"
            f"|on top|(?:just )?(?:for |in )?(?:the )?(?:{_EXTRAS})(?! (?:and \\w+ )?included)"
            "|(?:just )?to (?:come out|show up|look)",
        ),
    },
    withdrawn=Around(
        rf"(?:{_CANT})(?: (?:really|possibly|do|go|take|accept|match|it|that|for|to|as|low|down"
        r"|below|under|lower|than|be)){0,5}|instead of|rather than|down from|forget",
        f"(?:is|s|would be) (?:way |just |a bit )?(?:{_REFUSED})|(?:wont|doesnt|isnt) \\w+"
        r"|\? (?:no|nope)",
    ),
    former="was|i said|(?:normally|usually)(?: its| be| charge| costs)?",
)

_MONTHS = (
    *("january|jan", "february|feb", "march|mar", "april|apr", "may", "june|jun", "july|jul"),
    *("august|aug", "september|sept|sep", "october|oct", "november|nov", "december|dec"),
)
_MONTH = f"(?P<month>{'|'.join(_MONTHS)})"
_DAY = r"(?P<day>\d\d?)"
_YEAR = r"(?:(?: ,)? (?P<year>20\d\d))?"
_HOUR = r"(?P<hour>[01]?\d|2[0-4])"
_MINUTE = r"(?:[ :.]?(?P<minute>[0-5]\d))?"
_MERIDIEM = "(?:(?P<am>am)|(?P<pm>pm))"
_NOON = "(?P<noon>(?:12 )?(?:noon(?:ish)?|mid ?day))|(?P<midnight>(?:12 )?mid ?night)"
_AN_HOUR = f"(?:{_NOON}|{_HOUR}(?: oclock)?(?: {_MERIDIEM})?)"
_COUNTED = (
    "people|persons?|guests|of|minutes?|mins?|hours?|days?|weeks?|months?|years?|percent|%|th"
    r"|grand|k|and a (?:quarter|half)|/|(?!\d \d\d |\d{3} )\d\S*"
    r"|\||(?:\w+ ){1,2}(?:street|avenue|road|drive|lane|way)"
)

_TIMES = TimeWords(
    weekdays=(
        *("mondays?|mon", "tuesdays?|tues?", "wednesdays?|wed", "thursdays?|thu|thurs?"),
        *("fridays?|fri", "saturdays?", "sundays?"),
    ),
    months=_MONTHS,
    days_ahead={
        "(?:the )?day after tomorrow": 2,
        "tomorrows?": 1,
        "todays?|tonight|this (?:morning|afternoon|evening)": 0,
    },
    not_times=r"good (?:morning|afternoon|evening|night)|(?:a|per|each|every) night"
    r"|(?:help you|do for you|are you|calling|is your day going) today|(?:last|every) \w+day"
    r"|(?:open|hours are) (?:from )?\w+day (?:to|through) \w+day"
    r"(?: ,)?(?: from)?(?: [\d:]+(?: [ap]m)? (?:to|-|till|until) [\d:]+(?: [ap]m)?)?",
    dates=(
        rf"{_MONTH} (?:the )?{_DAY}(?: th)?(?! (?:people|am|pm) ){_YEAR}",
        f"(?:the )?{_DAY} (?:th )?(?:day )?(?:of )?{_MONTH}(?! (?:be|work|not) ){_YEAR}",
        f"(?:the )?{_DAY} (?:th )?(?:day )?(?:of )?"
        "(?:(?P<this_month>this|the)|(?P<next_month>next)) month",
        rf"(?P<month>1[0-2]|0?[1-9]) / {_DAY}(?: / (?P<year>(?:20)?\d\d))?",
        rf"(?:the |(?<=day )|(?<=day , )|(?<=mon )|"
        r"(?<=tue )|(?<=wed )|(?<=thu )|(?<=fri )|"
        rf"(?<= \. )){_DAY} th(?= (?:[.,?]|§+|at|from|between|around"
        r"|in the|for|or|and|is|works|then|if|would|please|instead|but|i|we|to|\d\S*) )",
    ),
    weeks_ahead={"(?:the )?week after next": 2, "next week": 1, "this week": 0},
    next_weekday=Around("next|following", "next"),
    this_weekday="this",
    spans={
        r"(?:in (?:about )?)(?P<count>\d{1,3}) (?:minutes?|mins?)": 1,
        "in half an hour": 30,
        r"in (?:about )?(?:an|(?P<count>\d\d?)) hours?": 60,
        r"(?:in |(?=\S+ days? from ))(?P<count>\d\d?) days?(?: from (?:now|today))?": 24 * 60,
        r"(?:in |(?=\S+ weeks? from (?:now|today)))(?:a|(?P<count>\d\d?)) weeks?"
        "(?: from (?:now|today))?": 7 * 24 * 60,
        "in a fortnights?": 14 * 24 * 60,
    },
    clocks=(
        "(?:(?P<half_past>half(?: past)?)|(?:a )?(?:(?P<quarter_past>quarter (?:past|after))"
        rf"|(?P<quarter_to>quarter (?:to|till|of|before)))|(?P<past>[1-5]?\d) (?:min\w* )?"
        rf"(?:past|after)|(?P<to>[1-5]?\d) min\w* (?:to|till|before)) {_AN_HOUR}",
        # "Ten to four" is as often a window as 3:50, so only "twenty to four" is read so.
        f"(?P<to>15|2[05]|5(?= to [1-5] )) (?:to|till) {_AN_HOUR}",
        f"{_HOUR}{_MINUTE}(?: oclock)? {_MERIDIEM}",
        f"{_HOUR} oclock",
        f"(?:{_NOON})(?P<hour>)",
    ),
    bare_clock=rf"(?<!\d ){_HOUR}(?:[ :](?P<minute>[0-5]\d))?",
    at=Around(
        "(?<!you )(?<!looking )(?<!starts )(?<!start )(?<!starting )at(?: about| around)?|by"
        "|§+ (?:, )?(?:around|about|say)|(?:come|there|over) (?:around|about)",
        "(?:on |next )?§+|sharp",
    ),
    before_count="for|of|number|table",
    after_count=_COUNTED,
    range="to|-|till|until|through",
    between=Around("between|from", "and"),
    parts_of_day={
        "morning": "(?:in the |this )?(?:early )?mornings?",
        "afternoon": "(?:in the |this )?afternoons?",
        "evening": "(?:in the |this )?evenings?|tonight",
        "night": "(?:in the |at )?night",
    },
    withdrawn=Around(
        rf"(?:{_CANT}|nothing|no (?:openings?|slots?|room|time|appointments?|availability)"
        "|vacation|away|booked(?: up| solid)|fully booked|full|closed|busy)"
        r"(?: (?:really|do|make|come|get|be|have|work|available|open|free|it|there|out|anything"
        r"|left|on|at|for|this|next)){0,4}|instead of|rather than|until|till"
        r"|(?:booked|solid|full|busy|away|closed) through"
        r"|(?:close|closes|opens|(?:we|they) open)(?: at| from)?|call(?: \w+)? back(?: at| on)?",
        r"(?:is|s|are|im|were|i am|we are) (?:\w+ )?(?:full|booked up|taken|out|gone|closed|busy"
        r"|no good|not (?!a problem|an issue|bad)\w+|impossible)|no good|is fully booked"
        r"|(?:wont|doesnt|does not) work|isnt \w+"
        "|(?:i|we) (?:cant|cannot)(?= [.,]| do [.,]| but)",
    ),
    alternative="or|otherwise",
    unread_time=r"at \d\d? \d\S*",
    unread=r"(?:days?|weeks?|months?) (?:from|after|before)(?! now| today)"
    "|week of|§+ week|§+ after that",
)

VOCABULARY = Vocabulary(
    prices=_PRICES,
    times=_TIMES,
    correction="sorry|i mean|i meant|actually|wait|make (?:it|that)|rather|scratch that"
    "|correction|no(?= [,.])|for you(?= ,| its| i)",
)
