"""What German recordings say, and what a person says on picking up."""

from ambient.speech.machines import Sign

REPEATED = "ja nein genau gut hallo danke doch moment"

RULES = {
    "tone": "ton/signalton/piep/piepton/pfeifton/signal",
    "mailbox": "mailbox/anrufbeantworter/sprachbox/mobilbox",
    "staff": "mitarbeiter*/leitung*/platz/platze/berater*/kundenberater*/kolleg*",
    "now": "zurzeit/derzeit/momentan/gerade/aktuell/leider | zur zeit | im moment",
    "robot": "roboter/bot/maschine/computer/automat/robocall/ki | automati* (anruf*/system)",
    "no_robot": "(sie/du) (ein [echter] mensch | eine echte person | (kein/keine) <robot>)",
    "asks_for_number": """
        (hinterlassen sie | hinterlasse/hinterlass) ... (name/namen/nummer/rufnummer/telefonnummer)
    """,
    "invites_message": """
        nach dem <tone> | (hinterlassen sie | hinterlasse/hinterlass/hinterlasst) ... nachricht
        | sprechen sie ... (nachricht | aufs/auf band)
    """,
    "refuses_messages": """
        <mailbox> ... (voll | nicht (eingerichtet/aktiviert))
        | keine (nachricht/nachrichten) (hinterlassen/aufnehmen/entgegen*/aufgezeichnet/annehmen)
    """,
    "offers_help": """
        (wie/womit) (kann/darf) ich [ihnen/dir] helfen | was (kann/darf) ich fur (sie/dich) tun
    """,
    "picks_up": """
        (wie/womit) (kann/darf) ich [ihnen/dir] (helfen/weiterhelfen/behilflich)
        | was (kann/darf) ich fur (sie/dich) tun | am apparat | mein name ist _ | sie sprechen mit _
        | hallo ? | sind sie noch (da/dran) | horen sie [mich] [noch] ?
        | (da bin ich | bin) wieder .
        | ich bin wieder da
        | (habe/hab) [jetzt/mal/gerade] (nachgeschaut/nachgesehen/nachgefragt) | . ja bitte .
        | (entschuldigung | entschuldigen sie) [fur] (die wartezeit | das warten)
    """,
}

PHRASES = {
    Sign.VOICEMAIL: """
        <invites_message> | <asks_for_number> | (buro/telefon/praxis) ... nicht besetzt
        | (hier ist | dies ist | sie sind mit | verbunden mit) (die/der/dem) <mailbox>
        | (teilnehmer/gesprachspartner/person) ... nicht (erreichbar | zu erreichen)
        | (sind/bin) [wir/ich] <now> [<now>] nicht (erreichbar | zu erreichen)
        | anruf ... nicht [personlich] entgegennehmen
    """,
    Sign.NO_MESSAGES: """
        <refuses_messages> | kein anschluss unter
        | (nummer/rufnummer) ... (nicht vergeben | ungultig)
        | rufen [<now>] ausserhalb (unserer/der) | <now> (ist/sind) ... geschlossen . bitte
        | wegen (urlaub*/betriebsferien/betriebsurlaub/fortbildung) ... [.] [_] geschlossen
        | rufen sie ... (wahrend/innerhalb/zu) (unserer/der/unseren/den)
          (offnungszeiten/geschaftszeiten/sprechzeiten)
    """,
    Sign.SCREENER: """
        anruffilter*/anrufprufung/anrufscreening | ihren namen und den (grund/anrufgrund)
        | ihren namen und [sagen sie] [,] warum sie anrufen | ob diese person (verfugbar/erreichbar)
        | (anruf/anrufe) (wird/werden) [automatisch] (gefiltert/gepruft/uberpruft) | anrufassistent*
        | sagen sie [bitte] [,] wer sie sind [,] und (warum/worum/weshalb)
    """,
    Sign.CHALLENGE: """
        (beweis*/bestatig*/nachweis*/nachzuweisen/zeig*/sicherzustellen/sicherzugehen/pruf*) ...
          dass (<no_robot> | (dies/das/es) kein <robot>)
        | (wenn/falls) <no_robot> | weisen sie [bitte] nach [,] dass <no_robot>
        | (sagen sie | sag/sage) [bitte] [,] ich bin (ein mensch | kein <robot>)
        | sind sie (ein [echter] mensch | kein <robot>) [?] [dann] [bitte] (drucken/wahlen)
        | (schutz vor | schutzt vor | blockiert) (robocalls/spamanrufe* | automati* anrufe*)
    """,
    Sign.QUEUE: """
        (nachste/nachsten) (freie/freien/verfugbare*) <staff> | ihr anruf ist uns [sehr] wichtig
        | <staff> ... (im gesprach | belegt/besetzt) . bitte | alle [unsere] <staff> (sind/befinden)
        | (voraussichtliche/geschatzte/aktuelle) wartezeit | warteschlange/warteschleife
        | sie sind (anrufer | an position)
        | bitte (bleiben sie in der leitung | legen sie nicht auf)
        | bitte haben sie [noch] (einen moment | etwas) geduld | wir sind gleich fur sie da
        | wussten sie [schon] | vor ihnen ... (anrufer/anrufende) | (anrufer/anrufende) vor ihnen
        | sie werden (gleich/sofort/umgehend | in kurze) ... (verbunden/bedient)
        | besuchen sie (uns (im/auf/online/unter) | unsere web*/home*/internet*)
        | fragen sie nach unser* | hohen/erhohten anrufaufkommen*
    """,
    Sign.ANNOUNCEMENT: """
        (gesprach/gesprache/anruf) ... (aufgezeichnet/aufzeichnen/mitgeschnitten)
        | zu (qualitats*/schulungs*/trainings*) | zur qualitatssicherung
        | (menu/auswahl) ... geandert
        | (notfall/notfallen) ... (112 | eins eins zwei | notruf) | wahlen sie aus [den] folgenden
    """,
    Sign.INVALID_CHOICE: """
        (ungultige/falsche | keine gultige) (eingabe/auswahl)
        | (eingabe/auswahl) ... (ungultig | nicht (erkannt/verstanden/gultig/korrekt))
        | keine (eingabe/auswahl) (erhalten/erkannt/getroffen)
    """,
    Sign.ASKS_REASON: """
        in (wenigen/kurzen | ein paar) (worten/stichworten)
        | (nennen/beschreiben/schildern) sie [mir/uns] [bitte] kurz (ihr anliegen | den grund)
    """,
    Sign.MUSIC: "ich liebe dich | mein herz (schlagt/brennt) | @start musik @end",
    Sign.PERSON: """
        <picks_up> | @start [ja] [,] (hallo | guten tag/morgen/abend) @end | danke furs warten
        | hier (ist/spricht) [herr/frau] _ [_] . | @start _ [_] [,] guten tag/morgen @end
    """,
}

EXCEPTIONS = {
    Sign.VOICEMAIL: "(mochten/wollen/konnen) sie ... hinterlassen",
    Sign.PERSON: "hier ist (es/das/nichts/alles/kein/keine/viel/niemand)",
}
