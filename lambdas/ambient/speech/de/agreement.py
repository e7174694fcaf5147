"""Everything that a German reply to a read-back may be made of. A word outside it does not book.

`@total`, `@day`, `@time` and `@service` stand for exact echoes of the terms, and `@mention` for the
name or one word of the service. Numbers are in digits.

A phrase opens with a verb and then its subject only in set answers such as "machen wir", since that
is how a question sounds without its question mark: "ist das richtig".
"""

RULES = {
    "it": "das/dat/des/es/alles | das alles | die angaben/daten",
    "very": "sehr/ganz/vollig/absolut/vollkommen/genau/alles/so/soweit/total | 100 prozent",
    "right": "richtig/korrekt/exakt/zutreffend",
    "good": """
        gut/prima/super/perfekt/wunderbar/bestens/ausgezeichnet/klasse/top/toll/hervorragend
        | okay/ok/einwandfrei | in ordnung
    """,
    "so": "[alles] [ganz] [genau] [so] [schon/scho]",
    "fits": "(passt/stimmt) [mir/uns | fur/bei mich/uns/mir] <so> [[sehr] <good>]",
    "booking": "[der/ihr/die/ihre] termin/tisch/reservierung/buchung/auftrag",
    "booked": """
        gebucht/bestatigt/eingetragen/notiert/reserviert/vereinbart/abgemacht/gemacht/erledigt/fix
    """,
    "i_have": "ich habe/hab | wir haben | habe/hab ich | haben wir",
    "when": "[fur] @day [[,] @time] | [fur] @time",
    "term": "@day/@time/@total/@service",
    "extras": "[der/die/das] anfahrt/material/mehrwertsteuer/teile/ersatzteile/steuer",
    "meet": """
        wir sehen uns | (dann | <when>) sehen wir uns | wir erwarten sie | ich komme | wir kommen
    """,
}

YES = """
    ja/jawohl/jawoll/jo/joa/jep/jup/jupp/jap/freilich/selbstverstandlich/naturlich/absolut
    | gewiss/definitiv/einverstanden/abgemacht/hundertprozentig | [na/aber] (klar/sicher)
    | [das] haut hin | das tut es | auf jeden fall | in der tat | selbst verstandlich
    | [ganz] genau [so] | so ist es | so isses
    | [<very>] <right> | <very> <good> | [<it>] <fits> | so <fits> | so (passt/stimmt) es/das
    | (<it> ist/sind | ist) [<very>] [<very>] <right>/<good> [so] | so ist (es/das) <right>/<good>
    | [<it>] (klingt [<very>] <good>/<right> | hort sich [<very>] <good> an)
    | [<it>] geht [so] (klar | in ordnung) | <it> (geht/klappt) [so]
    | (sie haben | da haben sie) [<very>] recht | [das] haben sie <right> (verstanden/notiert) @end
    | [<it> ist] [ja] genau [das] [,] was wir (ausgemacht/besprochen/vereinbart/gesagt) haben
    | sie haben [<it>] <right> (verstanden/notiert) | sie sagen es
    | (ich bin | wir sind) einverstanden
    | [das/so/dann] machen wir [das/es] [so] | wir machen das [so] | wird gemacht
    | so verbleiben wir
    | (ich bestatige | wir bestatigen) [das/es | den termin] | [das] kann ich [so] bestatigen
    | [<it> ist | <booking> ist | ist | sie sind | alles | hiermit] [hiermit/fest/so] <booked>
    | <booking> steht | <i_have> [sie/es/das/ihn | den termin] [<when>] [so/fest] <booked>
    | ich trage sie [<when>] ein | (es | dann) bleibt [es] dabei | dabei bleibt es
    | wir sehen uns dann | dann sehen wir uns | wir erwarten sie | (ich bin | wir sind) [dann] da
"""

# Agreement on its own, but a brush-off when all that follows is a goodbye: "Gut, tschüss."
OKAY = "<good> | alles klar | sehr gern/gerne | okey"

ECHO = """
    [[das] macht/sind | es sind | fur] [insgesamt] @total [insgesamt/gesamt/komplett/pauschal/glatt]
    | [der] (gesamtpreis/festpreis/endpreis) [ist] @total | @total (festpreis/endpreis)
    | <when> | [fur] @service | [dann] bis [dann] [zum] @day | <meet> [dann] <when>
    | (ich bin | wir sind) <when> (da | bei ihnen)
    | <term> (<fits> | ist [<very>] <good> | geht klar)
    | es bleibt bei (@total | <when>)
"""

# Says nothing against the terms, and nothing for all of them.
COURTESY = """
    (danke [schon/sehr/ihnen/auch] | dankeschon | [vielen] [vielen/herzlichen/besten/lieben] dank
      | ich danke [ihnen]) [fur (den/ihren auftrag | die/ihre buchung/reservierung/bestatigung)]
    | bitte [schon/sehr] | gern/gerne [geschehen] | keine ursache | nichts zu danken
    | [wir] freuen uns
    | [gar/uberhaupt] kein problem/thema/ding | ohne probleme | keine sorge/frage | ich freue mich
    | mhm/mhmm/aha | mm hmm | verstanden | verstehe | dann
    | [fur | auf den namen] [herrn/frau] @mention
    | wie besprochen/vereinbart/gesagt | das ist alles | das wars | <term> ist <right>
    | alles (inklusive/inbegriffen/drin/dabei) | (inklusive/inkl) (allem | <extras> [und <extras>])
    | <extras> [ist] inklusive
    | (keine/ohne) (versteckten/weiteren/zusatzlichen/weitere/extra) kosten
    | (keine/ohne) (zusatzkosten/extrakosten/aufpreis/einwande/anderungen/uberraschungen)
    | nichts (hinzuzufugen | zu andern/erganzen) | [da/es] kommt nichts [mehr] dazu
    | nicht mehr und nicht weniger | kein/keinen cent mehr
"""

FAREWELL = """
    tschuss/tschus/tschau/ciao/servus/ade | [auf] wiederhoren/wiedersehen | bis dann/bald/dahin/denn
    | [ihnen] [noch] [einen] schonen (tag/abend) [noch] | schones wochenende | ihnen auch
    | gleichfalls/ebenso/ebenfalls | machen sie es gut | wir sehen uns
    | (danke [schon] | vielen/herzlichen/besten dank) fur ihren/den anruf
"""

FILLER = "ah/ahm/oh/ach/hm/mm/mmm/na/ahem/aeh/aehm"

# These promise more words, so a reply cannot end on one.
LINK = "und | also | nun | entschuldigung | doch"

# After an echo, these ask for agreement as often as they give it: "Dienstag um zehn, ja".
TAGS = ("ja", "richtig", "korrekt", "okay", "ok", "stimmt")
