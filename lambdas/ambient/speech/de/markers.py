"""Signs that German is being spoken. None of them is also a word of Ambient's other languages."""

NAMES = "german/aleman/deutsch"

REQUESTS = """
    (sprech*/sprich*/red*/kann/verstehe) [sie/ich/wir] [hier/leider/bitte] [nur/auch] <language>
    | <language> (bitte/sprechen/reden) | auf <language> | . [nur] <language> .
"""

REFUSALS = "(kein/nicht/niemand/keiner) [so] [gut/auf/hier] [spricht] <language>"

PHRASES = """
    guten tag/morgen/abend | gruss gott | grussgott/gruezi/moin | am apparat | wie bitte
    | einen moment/augenblick | vielen dank | auf wiederhoren | ja bitte | verstehe nicht
"""

WORDS = """
    ich/wir/sie/ihnen/ihr/ihre/uns/mir/das/der/ein/eine/einen/ist/sind/haben/habe/kann/konnen/macht
    | nicht/kein/keine/und/oder/aber/fur/mit/auf/zu/bei/von/noch/auch/nur/wer/wie/wann/wo/denn/hier
    | ja/nein/bitte/danke/hallo/genau/gerne/richtig/stimmt/passt/geht/leider/entschuldigung/helfen
    | montag/dienstag/mittwoch/donnerstag/freitag/samstag
    | morgen/heute/uhr/halb/kostet/termin/spricht
"""
