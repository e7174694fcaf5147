"""What can be wrong with a German reply to a read-back."""

from ambient.speech.findings import Objection

# Every word of these is agreeable, and the whole is not.
TRAPS = {
    Objection.HEDGE: """
        @start ja [,] ja [[,] (klar/sicher/genau)] @end | na ja | ach [,] ja
        | na (toll/super/prima) @end
        | @start [ja] [,] passt schon [,] danke @end
    """,
    Objection.OTHER_FIGURE: "gut @total | @total und @time",
    Objection.NEGATION: "@start @day ist gebucht/reserviert",
    # A verb that comes first asks: "stimmt das", "passt Dienstag".
    Objection.QUESTION: """
        @start ja [,] bitte @end
        | (passt/stimmt) (@day/@time/@total) @end | (passt/stimmt) das (passt/stimmt)
        | @start ist (alles/so) (richtig/korrekt) @end | @start machen wir das so @end
    """,
}

# These only choose the follow-up. A reply that none of them fits still does not book.
PHRASES = {
    Objection.CHARGE: """
        plus/zuzuglich/zzgl/extra/zusatzlich*/aufpreis/aufschlag/zuschlag/gebuhr*/netto/dazu/obendrauf
        | anfahrt*/material*/mehrwertsteuer/mwst/ersatzteile/teile
        | anzahlung/vorkasse/kaution/trinkgeld
    """,
    Objection.RATE: "pro/je/jeweils/stundlich/stundensatz | die stunde | das stuck | am tag",
    Objection.CONDITION: """
        wenn/falls/sofern/solange/sobald/vorausgesetzt/aber/allerdings/jedoch/ausser/nur/vorbehalt*
        | es sei denn
    """,
    Objection.NEGATION: """
        nein/ne/nee/no/nicht/nichts/kein*/nie/niemals/falsch*/leider/unmoglich/sondern/stornier*
    """,
    Objection.HEDGE: """
        vielleicht/wahrscheinlich/vermutlich/eventuell/voraussichtlich/ungefahr/etwa/circa/ca/rund
        | glaube/denke/wohl/sollte/musste/durfte/eigentlich/jein/hoffentlich/versuch*/mindestens
        | mal sehen/schauen | im prinzip | weiss nicht | nicht sicher
    """,
}

EXCEPTIONS = {Objection.NEGATION: "weiss nicht | nicht sicher"}
