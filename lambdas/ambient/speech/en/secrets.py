"""The English words around a secret's value, and around numbers that are no secret."""

from ambient.speech.secrets import SecretWords

WORDS = SecretWords(
    secret="(?:pin|code|otp|cvv|cvc|c v [vc]|ssn|s s n|iban|combination|combo|social(?: security)?"
    "|national insurance|tax id|passport)(?: number)?|pins|codes|(?:ni|routing|long) number"
    "|(?<!by )(?:card|visa|mastercard|amex)(?: number|(?= is$| end| start))"
    "|(?:digits|numbers?) on the back|last (?:four|4)",
    password="pass ?(?:word|code|phrase)s?",
    harmless="(?:zip|postal|post|area|country|dial(?:l?ing)?|error|fault|promo|discount|coupon"
    "|building|up to|confirmation|booking|reservation|reference|order|ticket|case|tracking) code"
    "|(?:ticket|case|order|booking|reservation|confirmation|reference|ref|account|invoice|claim"
    "|tracking|serial|model|policy|member|customer|job|phone|telephone|cell|mobile|fax|callback)"
    "(?: number| id| no)?|zip|postcode|extension|address|suite|apartment|unit|room"
    "|(?:our|my|direct|office) (?:number|line)|(?:call|reach|text|ring) \\w+(?: back)? (?:at|on)"
    "|price|total|cost|fee|charge|deposit|balance|bill|rate|quote|limit",
    is_="is the word|is|=|was|its|thats|be|reads|says|are|(?:set|changed|reset)(?: it)? to",
    link="the|a|number|it|that|uh|um|er|oh|okay|ok|so|well|yes|yeah|sure|just|now|like|will|would"
    "|should|ends|ending|starts|starting|begins|in|with|digits|star|pound|hash|then|and|let|me|see",
    no_value="not|no|never|required|needed|necessary|wrong|incorrect|invalid|correct|right|expired"
    "|the|an|on|in|at|for|to|too|that|this|it|what|something|case|your|my|our|their|his|her|being|been"
    "|going|still|only|also|sent|reset|changed|private|secret|confidential|missing|locked|fine|you"
    "|i|we|they|printed|written|usually|used|set|is|was|optional|there|and|or|but|please"
    "|e?mailed|texted|provided|shared|given|stored|saved",
    new_clause="and|but|so|then|if|when|which|okay|ok|please|thanks|thank|you|youll|we|ill|can|for",
    before_figure="at|by|until|till|around|about|costs?|pay|january|february|march|april|june|july"
    "|august|september|october|november|december",
    after_figure="dollars?|bucks|cents?|euros?|pounds|quid|percent|[ap] ?m|[ap] \\. m|o ?clock|th"
    "|st|nd|rd|minutes?|hours?|days?|weeks?|months?|years?|miles?|digits?|characters|people|total"
    "|in total|plus (?:tax|parts)|(?:an|per) hour|in the (?:morning|afternoon|evening)"
    r"|(?:\w+ ){1,2}(?:street|st|avenue|ave|road|rd|drive|lane|way|boulevard|blvd|court|place)",
)
