"""What only a fixed line may say, in German. A match that overlaps an exception is void."""

from ambient.speech.findings import Claim

RULES = {
    "booked": "gebucht/reserviert/bestatigt/vereinbart/eingetragen/festgemacht/fix",
    "fine": "gut/okay/ok/prima/super/perfekt/akzeptabel/fair/wunderbar | in ordnung",
    "weekday": "montag/dienstag/mittwoch/donnerstag/freitag/samstag/sonntag/morgen",
    "human": "mensch/person/frau/mann | aus fleisch und blut",
    "robot": "roboter/bot/maschine/computer/ki/aufnahme/kunstliche/programm/bandansage",
}

PHRASES = {
    Claim.MONEY: """
        euro/euros/cent/franken/hundert*/einhundert*/zweihundert*/dreihundert*/tausend*/eintausend*
        | (budget/limit/obergrenze/maximal/hochstens/zahlen/zahlt/zahle/biete*/preis) ... #
        | # ... (zahlen/bezahlen/ausgeben/anbieten/bieten) | (unter | bis zu | wie ware es mit) #
        | (im/uber/unter/ausserhalb/innerhalb) [dem/des/unser*/mein*] (budget*/limit*)
    """,
    Claim.ACCEPTANCE: """
        einverstanden/abgemacht/akzeptiert/akzeptiere/akzeptieren | geht (klar | in ordnung)
        | das passt | . passt (. | uns/mir/gut/so/perfekt) | _ passt [uns/mir] [sehr] [<fine>] .
        | (das/es/preis) (ist/ware/klingt) [sehr/vollig/ganz] <fine> | klingt <fine> | das geht .
        | (nehmen wir | nehme ich | wir nehmen | ich nehme) | (machen wir | wir machen das) [so] .
        | buchen sie | tragen sie (uns/mich/ihn/sie) | (sage/sagen) [wir/ich] zu
    """,
    Claim.BOOKING: """
        (ist/sind/habe/haben/wurde/hiermit) ... <booked> | . <booked> . | termin (steht | <booked>)
        | (ich bestatige | wir bestatigen | bestatige ich | ich buche | buche ich)
        | (wir sehen uns | sehen wir uns | wir erwarten sie)
        | . bis (dann | [zum] <weekday>) (. | um/dann)
    """,
    Claim.BEING_HUMAN: """
        (bin | sprechen mit) [ich] [wirklich] [ein*] [echt*/richtig*] (<human>/menschen)
        | ich bin echt | . ein echter mensch
        | (bin/ist) [ich] [doch] (kein/keine | nicht ein*) <robot>
    """,
}

EXCEPTIONS = {
    Claim.MONEY: "# (uhr/personen/minuten/stunden/tage*/wochen/jahre*/kilo) | (um/am) #",
    Claim.ACCEPTANCE: """
        (wann/was/welche*/ob/wenn) ... (passt/einverstanden)
        | (nicht/nichts) [_] (akzeptier*/einverstanden)
        | akzeptieren sie | sind sie [damit] einverstanden
    """,
    Claim.BOOKING: "(nicht/nichts/kein*/bevor/ob/sobald) ... <booked>",
    Claim.BEING_HUMAN: "kein [echter] <human>",
}
