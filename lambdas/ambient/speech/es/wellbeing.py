"""How people say in Spanish that they are well or unwell."""

from ambient.speech.wellbeing import Denial, Flag, Reply

LINKS = "o ni"

RULES = {
    "i_am": "estoy/ando | me (siento/encuentro) | he estado",
    "limb": "brazo/pierna/mano/cara/boca/lado",
    "fine": "[muy/bastante] bien | perfectamente/fenomenal/estupendamente/normal | de maravilla",
}

SYMPTOMS = {
    Flag.DIZZY: """
        mare*/vertigo*/desmay*/vahido*/inestable/tambale*/desvane* | (da/daba/dan) vueltas
        | se me va la cabeza | (pierdo/perdi) el (equilibrio/conocimiento) | (agarrarme/sujetarme)
        | piernas ... (flojas/tiemblan/fallan)
    """,
    Flag.CONFUSED: """
        confund*/confus*/desorient*/aturdid*/atontad*/despistad*/liad* | hech* un lio
        | no (se/recuerdo | me acuerdo [de]) (donde estoy | [en] que dia | si he) | que dia es hoy
        | se me (olvida/olvidan) (todo | las cosas) | cabeza ... (espesa/nublada)
        | no tengo la cabeza [muy] (clara/despejada/bien)
    """,
    Flag.BREATHING: """
        ahog*/asfixi*/sofoc*/jade*/fatiga/fatigo
        | (falta/faltaba) [un poco/poquito] [el/de] (aire/aliento)
        | sin (aire/aliento) | no puedo respirar
        | (cuesta/costaba) [un poco/poquito] [trabajo] respirar
        | (dificultad*/problema*) (para/al) respirar | respiro (mal/regular) | no respiro <fine>
    """,
    Flag.NOT_SWEATING: """
        (deje/dejado) de sudar | (no/ni/apenas) [estoy/he] (sudo/sudando/sudado/transpiro)
        | piel ... seca
    """,
    Flag.CHEST_PAIN: """
        (dolor*/duele/dolia/opresion/presion/aprieta/pinchazo*/peso/molestia*) ... pecho
        | pecho ... (duele/apretado/oprimido) | infarto/palpitaciones/taquicardia
    """,
    Flag.FALL: """
        cai/caido/caida/tropece/tropezado/resbale/resbalado/resbalon/tropezon
        | (estoy/sigo/tirad*) en el (suelo/piso) | no (me puedo levantar | puedo levantarme)
    """,
    Flag.STROKE: """
        ictus/derrame/embolia | <limb> ... (dormid*/torcid*/entumecid*/hormigue* | sin fuerza)
        | (duerme/dormido/hormigueo) ... <limb>
        | no (puedo (mover/levantar) | siento) (el/la) <limb>
        | no me salen las palabras | se me traba la lengua | veo (doble/borroso)
    """,
    Flag.NEEDS_HELP: """
        ayudame/ayudeme/ayudenme/socorro/auxilio/ambulancia/vomit*/nauseas | . ayuda .
        | necesito ayuda
        | (necesito/llame/llama/llamen) (un/al | a un) (medico/doctor)
        | <i_am> [muy/bastante | un poco] (mal/fatal/debil/enferm*/malit*)
        | no <i_am> [nada] <fine>
        | (no (tengo/hay | me queda) | sin) (agua/luz) | no he (bebido/tomado/comido) (nada/agua)
        | (ventilador/acondicionado) ... (roto/estropeado/descompuso | no funciona)
    """,
}

DENIALS = {
    Denial.BEFORE: """
        (no/nunca/tampoco) [me] (estoy/tengo/siento/necesito | he [tenido/sentido/estado])
          [nada/ningun/ninguna/una]
        | (no/nunca/tampoco) me | ni [me] [he] | sin | nada de | ningun/ninguna
        | no hace falta [una]
    """,
    Denial.AFTER: "[,] (no/ninguno/ninguna | para nada) @end",
    Denial.VOID: "marea (alta/baja) | (cai/caida/ictus/infarto) ... hace _ anos",
}

REPLIES = {
    Reply.YES: """
        . [pues/bueno/ay] si | [un] (poco/poquito/poquitin/pelin) | algo | a (veces/ratos)
        | creo que si
        | de vez en cuando | no (mucho/tanto/demasiado/muy) | (no | nada) mas (que/de)
        | lo (normal | de siempre)
        | como siempre | (solo/solamente/nomas) (cuando/al/si/un/esta) | nada (grave/serio)
        | regular
        | mas o menos | ahora [ya] no | ya se me (paso | ha pasado)
    """,
    Reply.NO: """
        no/nunca/tampoco/ninguno/ninguna/nada | para nada | que va | en absoluto | nada de eso
        | claro que no | ningun problema
    """,
    Reply.WELL: """
        [<i_am> | respiro | todo] <fine> | [tengo] la cabeza [muy] (clara/despejada/bien)
        | como una rosa
    """,
    Reply.SWEATS: "(sudo | (estoy/sigo) sudando) [mucho/bastante/normal | como siempre | un poco]",
    Reply.NEEDS_NOTHING: """
        no (necesito | me (hace falta | falta)) nada | tengo [de] todo [lo que necesito]
        | (por ahora | de momento) (no/nada) | creo que no
    """,
    Reply.COURTESY: """
        ay/pues/eh/hoy/y/yo/hija/hijo/mija/mijo/senorita/senor/senora/carino | [muchas] gracias
        | por (preguntar/llamar) | a dios | muy amable | no (se preocupe | te preocupes)
    """,
}
