"""How a German phone menu gives its options."""

from ambient.speech.menus import Piece

KEYS = {"stern": "*", "sterntaste": "*", "raute": "#", "rautetaste": "#", "rautentaste": "#"}
OPENERS = "ein eine einen mein meine neuer neue technischer"

RULES = {
    "digit": "#/null/eins/zwei/zwo/drei/vier/funf/fuenf/sechs/sieben/acht/neun",
    "key": "[die/den] [taste/ziffer] (<digit> | stern/sterntaste/raute/rautetaste/rautentaste)",
    "press": """
        [dann/so] [bitte] ((drucken/druecken/wahlen/waehlen) sie | drucke/druck/wahle)
          [bitte/jetzt] [bitte/jetzt]
    """,
}

PHRASES = {
    Piece.PRESS: "<press> <key> | [bitte] <key> drucken | bitte die <digit>",
    Piece.NEXT_KEY: "die [taste] <digit>",
    Piece.SAY: "sagen sie [bitte]",
    Piece.SAY_LIST: ". [bitte] sagen sie [bitte] [zum beispiel] [,] | sagen sie zum beispiel [,]",
    Piece.LEAD: "fur/fuer/um/bei/zur/zum | (wenn/falls) sie | . (mochten/haben/wollen/sind) sie",
    Piece.OR: "oder | , und",
    Piece.BARE_KEY: "[die] [taste/ziffer/option] <digit> | sterntaste/raute/rautetaste",
    Piece.DEPARTMENT: """
        buchhaltung/rechnung*/abrechnung/verkauf/vertrieb/werkstatt/reparaturen/ersatzteile/technik
        | termine/terminverg*/terminverein*/reservierung*/bestellung*/versand/reklamation*/storung*
        | rezept*/befunde/uberweisung*/notfalle/notdienst/empfang/zentrale/rezeption/anmeldung
        | kundendienst/kundenservice/mitarbeiter/auskunft/offnungszeiten/sprechzeiten/sonstige*
        | deutsch/englisch/privatkunden/geschaftskunden | alles (andere/weitere)
    """,
    Piece.QUANTITY: """
        montag*/dienstag*/mittwoch*/donnerstag*/freitag*/samstag*/sonntag*/heute/morgen
        | vormittag*/nachmittag*/abend*/arbeit*/material/anfahrt/preis/kostet/erwachsene/kinder
        | ist/sind/habe/hatte/haben/bis/gegen/ab/halb/nur/noch/ja/nein/gut/hallo/danke
        | zimmer/schritt
    """,
    Piece.BREAK: """
        (dank/danke) fur (ihren/ihre) _ | willkommen (bei/beim/in/im) | zur qualitatssicherung
        | wahlen sie [bitte] die (112/110)
    """,
    Piece.VOID: """
        <key> (am | an der | im) (tor/tur/klingel/aufzug/sprechanlage/eingang/gerat)
        | die (112/110) | die <digit> (euro/uhr/tage*/stunden/minuten/personen/wochen/prozent)
        | sagen sie [bitte] [,] (mir/uns/mal/ihren/ihre/das/es/ihm/ihr/bescheid/einfach/wann/was/ob)
        | (was/wie/das) sagen sie
    """,
}
