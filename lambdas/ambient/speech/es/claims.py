"""What only a fixed line may say, in Spanish. A match that overlaps an exception is void."""

from ambient.speech.findings import Claim

RULES = {
    "booked": "reservad*/confirmad*/agendad*/apartad*/programad*/anotad*/apuntad*/cerrad*",
    "booking": "cita/reserva/reservacion/mesa/visita",
    "fine": "bien/perfecto/genial/excelente/razonable/justo/aceptable/estupendo",
    "human": "persona/humano/humana/mujer/hombre | ser humano | de carne y hueso",
    "robot": "robot/bot/maquina/computadora/ordenador/ia/grabacion/inteligencia/programa",
}

PHRASES = {
    Claim.MONEY: """
        dolar/dolares/euros/pesos/centavos/centimos/cien/ciento/mil/quinient*/doscient*/trescient*
        | (presupuesto/limite/maximo/tope/pagar*/pago/gastar/ofre*/precio/total) ... #
        | # (como maximo | de presupuesto) | (menos de | mas de | hasta | que tal | dej* en) #
        | (dentro/fuera/encima/debajo) (de/del) [su/mi/nuestro] presupuesto/limite
    """,
    Claim.ACCEPTANCE: """
        trato hecho | . (hecho/vale/aceptado) . | de acuerdo
        | acepto/aceptamos/acepta/aprobamos/aprueba
        | (esta/parece/viene/va/queda/suena) [muy] <fine> | (me/nos/eso) (sirve/funciona/conviene)
        | (lo/la) (tomo/tomamos/queremos) | (me/nos) (lo/la) (quedo/quedamos) | . adelante (. | con)
        | reservelo/reservela/agendelo/agendela/agendeme/agendenos/apuntenos/apunteme/hagamoslo
    """,
    Claim.BOOKING: """
        (esta/estan/estamos/queda/quedan/quedo/quedamos/todo/sido/he/hemos/ya) <booked>
        | <booking> (<booked> | esta hecha) | . <booked> (. | para) | confirmo/confirmamos
        | nos vemos | (lo/la/le/los/les) (esperamos/espero/espera/vemos/veo)
        | quedamos (asi/en/el/para)
        | (alli/ahi) (estare/estaremos/estara)
        | hasta el (lunes/martes/miercoles/jueves/viernes/sabado) .
    """,
    Claim.BEING_HUMAN: """
        (soy | habla* con) [un/una] <human> | soy (real | de verdad) | . [una] persona real
        | no soy [un/una/ningun/ninguna] <robot> | no (es | habla con) [un/una] <robot>
    """,
}

EXCEPTIONS = {
    Claim.MONEY: "(las/la/el) # | # (personas/minutos/horas/dias/semanas/anos/kilos)",
    Claim.ACCEPTANCE: """
        (no/si/cuando/que) [se/le/les/lo] (acept*/aprueba | esta/parece/viene/va/queda)
        | no (me/nos) _ | (le/les) (parece/viene/va/queda) | de acuerdo con (el/la/su/lo)
        | acepta (tarjeta*/efectivo/seguro*/nuevos/usted)
    """,
    Claim.BOOKING: """
        (no/nada/si | antes de) [hay] [nada/se/lo/le/ha] [esta/queda/he/hemos/sido]
          (<booked>/confirm*)
        | (ninguna/sin) <booking>
    """,
    Claim.BEING_HUMAN: "no (soy | habla* con) [un/una] <human>",
}
