"""How a business asks in German for a text message, and gives its number."""

from ambient.speech.receipts import Phrase

PLUS = "plus"

RULES = {
    "text": "(eine/die/ne) (sms/nachricht/textnachricht/bestatigung) | [das/es] per sms",
    "please": "bitte/gern/gerne/einfach/doch",
}

PHRASES = {
    Phrase.COURTESY: """
        ja/gern/gerne/bitte/klar/okay/ok/gut/super/prima/genau/naturlich/tschuss/ahm/also
        | danke [schon/sehr] | vielen dank | in ordnung | auf wiederhoren | alles klar
        | sehr gern/gerne
    """,
    Phrase.ASKS_FOR_TEXT: """
        ((schicken/senden/schreiben) sie | schick/schreib) [mir/uns] [<please>] <text>
        | (konnen/konnten) sie (mir/uns) [<please>] <text> (schicken/senden) | sms bitte
        | <text> (bitte | ware (gut/nett/super)) | (bitte/gern/gerne) <text> | schreiben sie mir
    """,
    Phrase.LEAD_IN: """
        die/an/unter | das ist | (meine/die/unsere) (nummer/handynummer/mobilnummer) [ist/lautet]
    """,
}
