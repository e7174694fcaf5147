"""What the label of a menu's option says, in German."""

from ambient.speech.choices import Kind

RULES = {
    "visit": "termin/termine/terminen/reservierung*/buchung*/tisch*",
    "recording": "aufzeichn*/aufgezeichnet/umfrage/befragung/gesprachsaufzeichnung",
    "declines": """
        (nicht/keine/ohne) ... <recording> | <recording> ... (nicht/widersprech*/ablehn*)
        | nicht (einverstanden/zustimm*)
    """,
    "change": "andern/verschieben/absagen/stornieren/umbuchen",
}

LANGUAGE = {"de": "deutsch/german/aleman"}

PHRASES = {
    Kind.BARRED: """
        <recording> | einverstanden/zustimm*/zuzustimmen/einwillig*/bestatig*/akzeptier*
        | notfall*/notdienst*/notruf/dringend*/gasgeruch | zahlung/zahlungen/bezahl*/zahlen
        | kaufen/bestellen/abschliessen/abonnieren | neue bestellung
        | bestellung aufgeben/aufzugeben
        | kundig*/sperrliste/abmelden/widerruf* | keine [weiteren] anrufe | nicht mehr angerufen
    """,
    Kind.DETOUR: """
        wiederhol*/hauptmenu/zuruck/ruckruf*/zuruckgerufen/mailbox/lieferant*/bewerb*
        | (erneut/nochmal | noch einmal) [zu] horen | nachricht [zu] hinterlassen | vorherige* menu
    """,
    Kind.DECLINES: "<declines>",
    Kind.BOOKING: "<visit> | terminvereinbarung*/terminvergabe/reservieren/buchen",
    Kind.CHANGING: "<visit> ... <change> | terminabsage*/terminanderung*/umbuchung*/stornierung*",
    Kind.SERVICE: "reparatur*/werkstatt/wartung/storung*/kundendienst",
    Kind.INFORMATION: "allgemeine* | (auskunft/informationen) .",
    Kind.COMPLAINTS: "beschwerde*/reklamation*/kundenservice",
    Kind.HOME: "privatkund*",
    Kind.BUSINESS: "geschaftskund*/firmenkund*/gewerbe*",
    Kind.NEW_CUSTOMER: "neukund*/neupatient* | noch (kein/nicht) kunde",
    Kind.EXISTING_CUSTOMER: "bestandskund* | (bereits/schon) (kunde/patient) | bestehende*",
    Kind.OPERATOR: """
        mitarbeiter*/zentrale/empfang/rezeption/berater/kundenberater/kundenservice/sonstige*
        | (andere/anderen/weiteren/weitere/ubrigen) (anliegen/fragen/themen)
        | alles (andere/weitere)
    """,
}

EXCEPTIONS = {
    Kind.BARRED: "<declines> | kein notfall | nicht dringend",
    Kind.BOOKING: "<visit> [zu] <change>",
}

SUBJECTS = {
    "plumbing": "sanitar*/rohr*/abfluss*",
    "climate": "heizung*/klima*",
    "electrical": "elektro/elektrik*",
    "appliances": "haushaltsgerat*/hausgerat*",
    "repairs": "reparatur*/storung*/technik/technische*/werkstatt",
    "billing": "rechnung*/abrechnung*/buchhaltung/erstattung*/ruckerstattung*",
    "refunds": "erstattung*/ruckerstattung*/retoure*/ruckgabe*/umtausch",
    "orders": "bestellung*/lieferung*/versand/paket*/sendung*",
    "hours": "offnungszeiten/sprechzeiten/anfahrt",
    "pharmacy": "rezept/rezepte/rezeptbestellung*/apotheke",
    "results": "befund*/labor*",
    "parts": "ersatzteil*",
    "claims": "garantie*/schaden*",
}
