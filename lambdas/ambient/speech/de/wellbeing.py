"""How people say in German that they are well or unwell."""

from ambient.speech.wellbeing import Denial, Flag, Reply

LINKS = "oder noch"

RULES = {
    "i_am": "mir (gehts | geht es) | es geht mir | ich (bin | fuhle mich)",
    "limb": "arm/bein/hand/gesicht/mund/mundwinkel/seite",
    "fine": "[sehr/ganz/vollig] (gut/bestens/prima/wunderbar/klar/normal/fit/frei | in ordnung)",
    "bit": "etwas/so/ganz/sehr/ziemlich | [ein] (bisschen/wenig)",
}

SYMPTOMS = {
    Flag.DIZZY: """
        schwindel*/schwindlig/schwummer*/schwummrig/wackel*/wacklig/duselig/taumel*/ohnmacht*/benommen
        | dreht sich | schwarz vor [den] augen | kreislaufproblem* | unsicher auf den beinen
        | kreislauf ... (spinnt/schlapp/probleme/keller) | mich festhalten | weiche knie
    """,
    Flag.CONFUSED: """
        verwirr*/durcheinander/orientierungslos/konfus/benebelt/tuddelig/wirr
        | weiss [gar] nicht [mehr] [,] (wo ich | welcher tag | ob ich) | welcher tag ist
        | nicht [mehr] klar denken | vergesse (alles/standig/dauernd)
    """,
    Flag.BREATHING: """
        atemnot/luftnot/kurzatmig*/atemproblem*/atembeschwerden/keuch*/japs*/schnauf*
        | (keine/schlecht/schwer/kaum/wenig | nicht genug/richtig/gut) luft | ausser (atem/puste)
        | aus der puste | atmen ... schwer | (schwer/schlecht/kaum/nicht) [zu] atmen
        | luft ... (knapp/weg)
        | (probleme/muhe) (beim | mit dem) atmen
    """,
    Flag.NOT_SWEATING: """
        (schwitze/schwitz/schwitzen) [tu/tue] [ich] [gar/uberhaupt/fast/auch] (nicht/kaum)
        | nicht [mehr] (geschwitzt/schwitzen) | aufgehort zu schwitzen | haut ... trocken
        | trockene haut
    """,
    Flag.CHEST_PAIN: """
        brustschmerz*/herzinfarkt/herzrasen/herzstolpern/herzschmerz*
        | (schmerz*/druck*/stech*/sticht/enge/eng/zieh*) ... brust
        | brust ... (weh/eng/druckt/schmerzt)
    """,
    Flag.FALL: """
        gesturzt/hingefallen/gefallen/umgefallen/umgekippt/ausgerutscht/gestolpert/sturz
        | liege ... boden | (komme/komm) nicht [mehr] hoch | nicht [mehr] aufstehen
    """,
    Flag.STROKE: """
        schlaganfall/gelahmt/lalle | <limb> ... (taub/hangt/kribbel*/schief/lahm)
        | <limb> nicht [mehr] [richtig] (heben/bewegen) | (sehe/seh) (doppelt/verschwommen)
        | nicht [mehr] richtig sprechen | (worte/worter) ... nicht [richtig] (raus/heraus)
    """,
    Flag.NEEDS_HELP: """
        hilfe/krankenwagen/notarzt/rettungswagen/erbrochen/ubergeben | helfen sie mir | hilf mir
        | (brauche/rufen) [sie] (einen/den) arzt | <i_am> [<bit>] (schlecht/elend/schwach/krank)
        | <i_am> [gar] nicht [<bit>] (gut/wohl) | mir ist [<bit>] (ubel/schlecht) | kein wasser
        | nichts [mehr] (getrunken/gegessen | zu trinken) | keinen strom | ventilator ... kaputt
    """,
}

DENIALS = {
    Denial.BEFORE: "nicht/kein/keine/keinen/keinerlei/nie/weder/ohne | kein bisschen",
    Denial.AFTER: """
        (ist/war/bin/habe/hab/brauche) (mir/ich) [heute] [auch] [gar/uberhaupt] (nicht/keine/keinen)
          .
    """,
    Denial.VOID: """
        (gut/einen/hat | hat mir) gefallen | (ihre/die/deine) hilfe
        | vor [_] jahren ... (gesturzt/sturz)
    """,
}

REPLIES = {
    Reply.YES: """
        . [na/ach/nun/oh] (ja/jo/jawohl/doch) | [ein] (bisschen/wenig/bissel)
        | etwas/manchmal/leicht/vorhin
        | ab und zu | hin und wieder | gelegentlich/zeitweise/kaum
        | nicht (viel/sehr/so/besonders/oft)
        | nicht (mehr/schlimmer) [als] | wie (immer/sonst) | nur (wenn/beim/kurz/morgens/heute)
        | nichts (schlimmes/ernstes) | halb so (schlimm/wild) | [es] geht (so/schon)
        | ich glaube schon
    """,
    Reply.NO: """
        nein/nee/ne/no/nie/keineswegs | (gar/uberhaupt/naturlich/absolut) nicht | kein bisschen
        | nicht im geringsten | keine (spur/probleme) | ach (was/wo) | nichts dergleichen
    """,
    Reply.WELL: """
        [<i_am> | alles [ist] | ich atme] <fine> [im kopf] | ich (bekomme/kriege) gut luft
    """,
    Reply.SWEATS: """
        ich schwitze [noch] [ganz]
          [normal/ordentlich/viel/genug | wie (immer/verruckt) | ein bisschen]
    """,
    Reply.NEEDS_NOTHING: """
        [ich brauche | mir fehlt] [gar] nichts | ich (habe/hab) alles [[,] was ich brauche] [da]
        | (im moment | gerade) nicht | ich bin [gut] versorgt | ich glaube nicht
    """,
    Reply.COURTESY: """
        ach/oh/ah/ahm/heute/und/ich/mir/bin/ist/habe/auch | danke [schon/sehr] | vielen dank
        | dankeschon
        | der nachfrage | (sehr | das ist) (nett/lieb) [von ihnen] | keine sorge
    """,
}
