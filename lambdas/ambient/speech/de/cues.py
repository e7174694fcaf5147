"""What a German line does, apart from its figures. A match that overlaps an exception is void."""

from ambient.speech.findings import Cue

RULES = {
    "we": "ich/wir",
    "can": "kann/konnen/konnte/konnten",
    "whose": "der/die/den/ihr/ihre/ihren/dein/deine/eine/einen",
    # The ways of asking for a fact, which is named next.
    "ask": """
        (wie/was) (ist/lautet/war) [denn/bitte] | (brauche/brauchte/benotige/brauchen) [<we>] [noch]
        | (geben/sagen/nennen) sie mir [bitte/noch] | haben sie [mir/noch]
        | <can> sie mir [bitte/noch]
    """,
    "moment": "moment/momentchen/augenblick/sekunde/sekundchen",
    "robot": "roboter/bot/maschine/computer/ki/automat/aufnahme/bandansage/band/alexa/kunstliche*",
    "human": "mensch/menschen/person/echt",
    "price": "preis/preise/festpreis/angebot/kostenvoranschlag/summe/betrag",
    "extra": """
        anfahrt*/material*/teile/ersatzteil*/mehrwertsteuer/mwst/steuer*/fahrtkosten/entsorgung
    """,
    "fee": """
        (absage/absagen/nichterscheinen) ... (berechne*/zahlen/kostet) | vorab (zahlen/uberweisen)
        | anzahlung/vorkasse/kaution/vorauszahlung/storno*/stornierungsgebuhr/ausfallgebuhr/anzahlen
        | reservierungsgebuhr/buchungsgebuhr/ausfallhonorar | im voraus
    """,
    "opening": ". [und/aber/ja/also/okay/gut/entschuldigung]",
}

PHRASES = {
    Cue.HOLD: """
        (einen/eine/ein/kleinen/kurzen/nen) <moment> | <opening> <moment> | <moment> mal/bitte
        | warten sie | warte mal/kurz | bitte warten | bleiben sie ... (dran/apparat/leitung)
        | ich (schaue/schau/gucke/guck/sehe/prufe/frage) (mal/kurz/nach/eben/schnell)
        | (lassen sie mich | muss [ich]) ... (nachsehen/nachschauen/schauen/gucken/prufen)
    """,
    Cue.TRANSFER: """
        (ich verbinde | verbinde sie) | (stelle/stell) sie ... durch
        | (gebe/geb/reiche/leite) sie ... weiter
        | ich (hole/hol) ... (chef*/meister/kolleg*/jemand*) | ich gebe ihnen (mal/den/meinen/meine)
    """,
    Cue.GREETING: """
        . hallo/moin/servus/gruezi | guten tag/morgen/abend | gruss gott | am apparat
        | . ja [,] bitte .
        | (was/wie) <can> <we> (fur sie tun | [ihnen] helfen/weiterhelfen) | sie sprechen mit
        | @start hier (ist/spricht)
    """,
    Cue.REPEAT: """
        wie bitte | @start (bitte/was/entschuldigung/wie) ? | . ha ? | wiederhol*
        | was haben sie gesagt
        | (nochmal | noch mal/einmal) (bitte/sagen) | . [bitte] (nochmal | noch mal/einmal) .
        | nicht [ganz/richtig] (verstanden/gehort) | (verstehe/hore) sie ... (schlecht/nicht)
        | langsamer
    """,
    Cue.ASKS_IF_ROBOT: """
        (sind sie | bist du | ist das/da
          | (spreche/rede) ich) [hier/da/etwa/jetzt/gerade/denn] [mit]
          [ein*] [echt*/richtig*] (<robot> | <human>)
        | sie sind [ja/doch] ein* <robot>
    """,
    Cue.ASKS_WHO: """
        wer (spricht/ruft | ist da/dran/denn | sind sie) | mit wem spreche | fur wen rufen
        | in wessen auftrag | (welche/welcher) firma
    """,
    Cue.ASKS_NAME: """
        (welchen/welchem/welcher) (namen/name) | <ask> <whose> (name/namen/nachname*) | wie heiss*
        | <opening> [<whose>] (name/nachname) (? | bitte | und) | und [<whose>] (name/namen)
        | fur wen (ist/soll/darf)
    """,
    Cue.ASKS_ADDRESS: """
        (welche/welcher) (adresse/anschrift/strasse) | <ask> <whose> [genaue] (adresse/anschrift)
        | <opening> [<whose>] (adresse/anschrift) (? | bitte | und)
        | und [<whose>] (adresse/anschrift)
        | wo (wohn*/ist/sind/genau/soll*/muss*) | wohin
    """,
    Cue.ASKS_PHONE: """
        (welche/welcher | <ask> <whose>
          | und [<whose>]) (nummer/telefonnummer/rufnummer/handynummer)
        | <opening> [<whose>] (telefonnummer/rufnummer) (? | bitte) | ruckrufnummer
        | wie ... (erreichen/erreiche/erreichbar)
    """,
    Cue.ASKS_JOB: """
        worum (geht/gehts/handelt) | um was (geht/gehts)
        | was ist [denn] (das problem | kaputt/los/defekt)
        | was (genau/brauchen/fehlt | fur ein*) | was (soll/muss) ... werden | wie viele personen
        | was <can> <we> fur sie tun | (wie <can> <we>) [ihnen] helfen
    """,
    Cue.ASKS_WHEN: """
        wann (passt/wurde/ware/soll*/mochte*/hatte*/haben/kann/konnen/wollen/sind/geht/denn/darf)
        | . [und/fur] wann ? | (welche/welcher/welchen/welchem) (tag/uhrzeit/termin/zeit/datum)
        | um wie viel uhr | vormittag* oder nachmittag*
    """,
    Cue.ASKS_BUDGET: """
        (<ask> <whose> | welches | haben sie ein | wie hoch ist ihr/das) (budget/limit/obergrenze)
        | (was | wie viel | wieviel) ... (ausgeben/zahlen/bezahlen) | preisvorstellung
    """,
    Cue.ASKS_CONSENT: """
        <opening> (passt/geht/ginge) (das/ihnen/es) | (ware/ist) das ... (ordnung/okay/ok/recht)
        | wurde [ihnen] das ... (passen/gehen) | (einverstanden/okay/ok | in ordnung) ?
        | (soll/sollen/darf) <we> ... (eintragen/buchen/reservieren)
        | sind sie [damit] einverstanden
    """,
    Cue.ASKS_IF_DONE: """
        sonst noch [etwas/was] | noch etwas ? | wars das
    """,
    Cue.QUESTION: """
        ? | <opening> (wer/was/wann/wo/wie/warum/wieso/welche*/wieviel) | oder .
        | <opening> (haben/sind/konnen/mochten/wollen/brauchen) sie | <opening> (ist/stimmt/war) das
        | wann (war/ist) das | sonst noch
    """,
    Cue.AGREES: """
        . [na/also] (ja/jawohl/okay/ok/gut/klar/gerne/gern/genau/sicher/naturlich/meinetwegen/passt)
        | einverstanden/abgemacht | in ordnung | alles klar | geht klar | kein problem/thema
        | von mir aus
        | das (geht/passt/klappt) | (<can> <we> | <we> <can> das) [so] machen | machen wir [so] .
    """,
    Cue.REFUSES: """
        . (nein/nee/ne) | (geht/klappt/passt) [das] [leider/so] nicht | leider nicht | unmoglich
        | (<can> <we> | <we> <can>) [das] [leider] nicht | nicht (moglich/machbar/verhandelbar/drin)
        | zu (wenig/niedrig) | auf keinen fall | letztes (wort/angebot) | preis (steht/ist) fest
    """,
    Cue.OBJECTS: """
        nicht (aufgezeichnet/aufgenommen/mitgeschrieben/aufzeichnen/mitschreiben)
        | keine aufzeichnung
        | (spreche/rede/sprechen/reden) [ich/wir] nicht mit [einem/einer]
          (roboter*/maschine*/ki/computer*)
        | lieber mit einem menschen
    """,
    Cue.CANNOT_HELP: """
        keine reservierungen
        | falsch verbunden | falsche nummer | verwahlt | nicht (helfen/weiterhelfen/zustandig)
        | (machen/reparieren/ubernehmen) wir [leider/gar] nicht | bieten wir [leider] nicht an
        | wir (machen/reparieren) [leider] keine _ | keine (neuen _ | neukunden/neupatienten)
        | ausserhalb unseres
    """,
    Cue.NO_PRICE: """
        (keinen/kein/keine) [genauen/festen] <price> | kommt ... (darauf/drauf) an
        | kommt auf ... an
        | hangt ... ab | nach aufwand | je nachdem | (preis/kosten/kostet) ... nicht (sagen/nennen)
        | erst ... (ansehen/anschauen/sehen | vor ort | gesehen)
        | nicht sagen [,] (was es | wie viel)
    """,
    Cue.EXTRA_CHARGE: """
        plus/zuzuglich/zzgl/aufpreis/aufschlag/zuschlag/obendrauf/exklusive/netto/extra/separat
        | (kommt/kommen) ... (dazu/hinzu/drauf) | (dazu/hinzu) (kommt/kommen) | ohne <extra>
        | nicht [mit] (inbegriffen/enthalten/inklusive/drin) | zusatzlich*
    """,
    Cue.ALL_INCLUSIVE: """
        alles [ist] (inklusive/inbegriffen/drin/dabei/enthalten)
        | (inklusive/inkl) (allem | <extra>)
        | <extra> [ist/sind] [schon] (inklusive/inbegriffen/enthalten)
        | endpreis/komplettpreis/pauschal
        | keine (weiteren/versteckten/zusatzlichen) kosten | kommt nichts [mehr] dazu | mit allem
        | mit <extra> ... (insgesamt/gesamt)
    """,
    Cue.FREE: """
        (ist/ware) [das] (kostenlos/gratis/umsonst) . | . kostenlos . | kostet [sie] nichts .
    """,
    Cue.FEE: "<fee>",
    Cue.MOVES_TIME: """
        termin ist [doch/schon/leider] (weg/vergeben/belegt) | (etwas/stunde) (spater/fruher)
        | verschieben
    """,
    Cue.DATE_OPEN: """
        nicht [sagen] [,] (welcher/welchen/welchem | welche woche) | kein [genaues/festes] datum
        | datum ... (offen | noch nicht)
    """,
    Cue.CALL_BACK: """
        (rufen/ruf/melden) [sie] ... (zuruck/spater/nochmal/wieder)
        | nicht [langer/so] [lange] warten
        | (muss/mussen) [jetzt] (auflegen/weiter) . | (spater/nochmal/wieder) anrufen
    """,
}

EXCEPTIONS = {
    Cue.HOLD: "(im/dem/diesem) moment",
    Cue.ASKS_WHEN: "(sagen/weiss/nicht) [,] (wann/welche*)",
    Cue.AGREES: "nicht [in] (einverstanden/ordnung) | (geht/passt/klappt) [leider/so] nicht | _ ?",
    Cue.REFUSES: "nicht warten",
    Cue.CANNOT_HELP: """
        (fur/unter/preis/#/montag*/dienstag*/mittwoch*/donnerstag*/freitag*/samstag*/sonntag*) ...
          nicht
        | keine (rabatt*/festpreis*/preis*/ausnahme*/termine/angebote) | (nicht/keine) ... aber
    """,
    Cue.EXTRA_CHARGE: """
        (nichts/kein*/ohne) [mehr/weiteren]
          (extra/dazu/hinzu/aufpreis/aufschlag/zuschlag/zusatzlich*)
    """,
    Cue.ALL_INCLUSIVE: "(nicht/kein*) (alles/inklusive/endpreis/pauschal)",
    Cue.FEE: """
        (kein*/ohne/nichts/dank/danke) <fee> | <fee> ... nicht (notig/erforderlich/notwendig)
    """,
    Cue.CALL_BACK: "(nicht/nie) (wieder/nochmal/zuruck) | wir (rufen/melden)",
}
