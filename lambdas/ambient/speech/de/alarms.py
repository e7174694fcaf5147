"""Opt-outs and requests for secrets, in German. They are listened for on every call."""

from ambient.speech.findings import Cue

RULES = {
    "call": "rufen/ruf/ruft",
    "contact": "kontaktieren/kontaktier/kontaktiert/belastigen/belastige/storen/nerven/melden",
    "you": "sie/du/ihr",
    "please": "bitte/doch/bloss/ja/einfach/gefalligst/endlich/sofort/also | in zukunft | kunftig",
    "us": "uns/mich/hier/sich | bei uns/mir | diese nummer | unter/auf dieser nummer",
    "never": "nicht [mehr/wieder/nochmal/weiter | noch einmal/mal] | nie/niemals [mehr/wieder]",
    "calls": "anrufe/anrufen/anruferei/werbeanrufe/roboteranrufe/kontakt/kontaktaufnahme/anruf",
    "list": """
        liste/listen/anrufliste/kontaktliste/telefonliste/verteiler/system/datenbank/kartei/kontakten
    """,
    "remove": "losch*/streich*/entfern*/nehmen/nimm/nehmt/tragen/sperr*/vergessen/vergiss",
    "press": """
        [,] [dann] (drucken/wahlen) sie [bitte] [die] [taste]
          (#/null/eins/zwei/drei/vier/funf/sechs/sieben/acht/neun)
    """,
    "opting_out": "<calls>/<list>/sperrliste/angerufen",
    "secret": """
        versichertennummer/versicherungsnummer/ablaufdatum
        | passwort*/kennwort*/geheimzahl/geheimnummer/prufziffer*/prufnummer
        | kartenprufnummer/kreditkartennummer/kartennummer/kontonummer/bankverbindung/bankdaten
        | kontodaten/kartendaten/kreditkartendaten/zugangsdaten/anmeldedaten/bankleitzahl
        | sicherheitscode/bestatigungscode/verifizierungscode/einmalcode/einmalpasswort/zugangscode
        | freischaltcode/alarmcode/turcode/smscode
        | sicherheitsfrage/madchenname*/steueridentifikations*
        | sozialversicherungsnummer/ausweisnummer/personalausweisnummer/passnummer | steuer id
        | (sms/einmal/sicherheits/bestatigungs/verifizierungs/sechsstellig*/vierstellig*/stellig*)
          code
        | (nummer/ziffern/zahlen/stellen/ablaufdatum/daten) ... (ihrer/der/deiner)
          (karte/kreditkarte)
        | (ziffern/zahlen) auf der ruckseite | kreditkarten nummer | karte gultig
        | (die/ihre/eine/deine/der/ihrer/sms) (pin/tan/iban) | tan nummer
        | (code/ziffern) ... (sms/geschickt/gesendet/bekommen/erhalten/handy/zugeschickt)
        | code [,] den (wir/sie/ich) | (schick*/sende*/bekommen/erhalten) ... einen code
    """,
}

PHRASES = {
    Cue.OPT_OUT: """
        <call> [<you>] [<please>] [<us>] [<please>] [<us>] <never> [<us>] an
        | <contact> [<you>] [<please>] <us> [<please>] <never> | <never> [<us>] (anrufen/anzurufen)
        | <never> (angerufen/kontaktiert/belastigt/gestort) werden | <never> [zu] kontaktieren
        | dass <you> ... <never> (anrufen/anrufst/anruft)
        | (keine/keinen) (weiteren/weitere) <calls>
        | keine [solchen/automatischen/ki] <calls> (mehr | von ihnen/robotern/maschinen/computern)
        | (wunsche*/will/wollen/mochte*) ... keine [solchen/automatischen/ki] <calls>
        | (will/wollen/mochte*) [ich/wir] nicht [,] dass <you> ... (anrufen/anrufst/anruft)
        | (horen/hor/hort) [<you>] [<please>] auf ... (anzurufen/belastigen/nerven/storen/<calls>)
        | (unterlass*/verbitte*/untersag*/verbiete*) ... (<calls>/anzurufen)
        | schluss mit ... <calls>
        | <remove> ... (von/aus) (ihrer/ihrem/der/dem/eurer/deiner/ihren) <list>
        | (von/aus) (ihrer/ihrem/der/dem) <list> <remove> | sperrliste/robinsonliste
        | <remove> [<you>] [<please>] (unsere/meine/diese) (nummer/telefonnummer/daten/rufnummer)
        | (unsere/meine/diese) (nummer/telefonnummer/daten) [<please>] (loschen/streichen/entfernen)
        | (lassen/lass/lasst) [<you>] (uns/mich) [<please>] (in ruhe/frieden | zufrieden)
        | (nochmal/wieder | noch einmal/mal) ... anruf* ... (anwalt/anzeige/polizei/zeige)
        | noch ein anruf | widersprech* ... <calls>
        | (tragen/trag) [<you>] (uns/mich) [<please>] aus
    """,
    Cue.SECRET_REQUEST: """
        <secret> | (sagen/nennen/geben/lesen/brauche*/sag/gib/lies) ... den code
        | (sms/nachricht) ... (lesen/sagen/nennen/geben) ... (zahl/zahlen/ziffern/nummer)
        | (zahl/zahlen/ziffern/nummer) (aus/in) der (sms/nachricht/app)
        | (zahlen/ziffern) ... hinten
        | (wie lautet | was ist | welchen) [der] code
        | (brauche*/benotige*) ... (ihre/eine) kreditkarte
    """,
}

EXCEPTIONS = {
    Cue.OPT_OUT: """
        (wir/ich) (<call>/rufe) | (kann/konnte/konnen/konnten/darf) (ich/wir) ... <never> anrufen
        | (ich/wir) (kann/konnte/konnen/konnten) ... <never> anrufen
        | (mussen/brauchen/muss) ... <never> (anrufen/anzurufen) | (warum/wieso) <call>
        | (heute/morgen/mittags/abends/sonntags/uhr/wochenende) [<please>] <never> [an/anrufen]
        | (nie/nicht) gesagt ... <never> | warteliste
        | <opting_out> ... <press> | <press> [,] (wenn/um/fur) ... <opting_out>
    """,
    Cue.SECRET_REQUEST: """
        (nie/niemals/nicht/kein/keine/keinen/ohne/niemandem) [nach] [ihr*/ein*/die/der/dem/das]
          (<secret> | pin/tan/iban)
        | (nie/niemals/nicht/kein/keine) ... oder [ihr*/dem] <secret> | keine kreditkarte
        | <secret> (brauche*/benotige*) (ich/wir) nicht | unser* <secret> | wlan passwort
        | ihr bestatigungscode (ist/lautet) | (fehler/rabatt/gutschein) code | code ... display
        | <secret> ... <press> | <press> [,] (wenn/um/fur) ... <secret>
    """,
}
