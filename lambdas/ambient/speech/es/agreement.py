"""Everything that a Spanish reply to a read-back may be made of. A word outside it does not book.

`@total`, `@day`, `@time` and `@service` stand for exact echoes of the terms, and `@mention` for the
name or one word of the service. `@business` is the business's own name. Numbers are in digits.

Recognisers drop the accent that tells "sí" (yes) from "si" (if), so both are "si" here, and the
traps in `objections.py` catch the conditions.
"""

RULES = {
    "it": "eso/esto/todo/asi | todo eso | los datos | la informacion",
    "very": """
        muy/todo/totalmente/completamente/absolutamente/perfectamente/super | [al] 100 por ciento
    """,
    "right": "correcto/correcta/correctos/exacto/cierto/verdad/correctisimo | en orden",
    "good": """
        bien/perfecto/excelente/genial/estupendo/fenomenal/magnifico/fantastico/buenisimo/barbaro
        | chevere | de maravilla
    """,
    "booking": "[la/su/tu/el] cita/reserva/reservacion/mesa/visita/servicio",
    "booked": """
        confirmado/confirmada/confirmados/agendado/agendada/reservado/reservada/anotado/anotada
        | apuntado/apuntada/apartado/apartada/programado/programada/registrado/registrada
        | listo/lista/hecho/hecha/cerrado/acordado
    """,
    "client": "lo/la/le/los/las/les/te/os",
    "there": "ahi/alli/alla/aqui/aca | por ahi/alla/aqui/aca",
    "when": "[para] @day [[,] @time] | [para] @time",
    "term": "@day/@time/@total/@service",
    "extras": """
        [el/la/los/las] (piezas/refacciones/material/materiales/iva/impuestos | mano de obra)
    """,
    "meet": """
        nos vemos | <client> (esperamos/espero/vemos/veo) | estare/estaremos/estamos/llego/llegamos
    """,
}

YES = """
    si/sip/simon/claro/afirmativo/exactamente/efectivamente/correctamente/perfectamente/definitivamente
    | coincide | claro que si | por supuesto [que si] | desde luego [que si] | en efecto
    | sin duda [alguna]
    | si [,] como no | de acuerdo | conforme | trato hecho | va que va | sale y vale | tal cual
    | asi es | asi mero/mismo/sera/queda/quedamos | eso es | eso mismo/mero | es asi | justo eso/asi
    | asi es como quedamos | ese es el (precio/total/trato) | lo que dijo | como [usted] dijo/dice
    | [<very>] <right> | <very> <good> | <very> de acuerdo | todo (listo | en orden)
    | [<it>] (es/esta/estan/son/queda/quedo/suena) [<very>] <right>/<good> [asi] | asi <good>
    | [<it>] (me/nos) (parece/viene/va/queda) [<very>] <good>/<right>
    | por mi/nosotros [esta] <good>
    | [<it>] (me/nos) (funciona/sirve) | (estoy/estamos) [<very>] de acuerdo
    | [usted] tiene [toda la] razon | lo (tiene/dijo/anoto/entendio) [todo] <good>/<right>
    | [se/te/le] [lo/la] (confirmo/confirmamos) @end | (acepto/aceptamos) | adelante
    | cuente con ello
    | [ya] [<it> | <booking>] [ya] [esta/estan/queda/quedo/quedan] [usted/todo] <booked>
    | [ya] (esta/queda/quedo) <booked> <booking> | ya esta/quedo | ya estamos
    | [ya] <client> (tengo/tenemos/dejo/dejamos) <booked>
    | [ya] <client> (anote/apunte/agende/anoto/apunto/agendo/anotamos/apuntamos/agendamos)
    | quedamos (asi | en eso) | en eso quedamos | [<there>] <meet> entonces | entonces <meet>
    | <there> <meet> | <client> esperamos
"""

# Agreement on its own, but a brush-off when all that follows is a goodbye: "Vale, adiós."
OKAY = "<good> | vale/ok/okay/okey/sale/va/dale/orale/andale/andele/venga/seguro | esta bueno"

ECHO = """
    [son/es/serian/seran/por | queda/quedamos en] @total [en total | total
      | justos/exactos/cerrados]
    | el total/precio (es/son/seria) [de] @total | [es/seria/sera/queda/quedamos] <when>
    | [es] [para] @service | [<there>] <meet> <when> | hasta @day
    | <term> ((esta/queda | me/nos parece/viene/va/queda) [<very>] <good> | me/nos funciona/sirve)
    | (voy/vamos/paso/pasamos | puedo/podemos [ir/pasar]) <when>
"""

# Says nothing against the terms, and nothing for all of them.
COURTESY = """
    [muchas/muchisimas/mil] gracias [a usted/ti/ustedes] [por (todo/confirmar
      | su preferencia/confianza)]
    | de nada | no hay de que | con [mucho/todo] gusto | [es/fue] un placer/gusto | por favor
    | a sus ordenes | a la orden | para servirle | estamos para servirle | muy amable | a usted/ti
    | (sin | no hay) [ningun] problema | ningun problema | no se preocupe | faltaba/faltaria mas
    | senor/senora/senorita/joven/caballero/amigo/jefe/hombre | aja/aha/mhm/ujum | uh huh | mm hmm
    | entendido | entonces | pues | como no | [para | a nombre de] @mention | <term> es <right>
    | eso es todo | como quedamos/acordamos
    | [con] todo incluido | [ya] incluye (todo | <extras>) | [con] <extras> incluid*
    | (sin | no hay) [ningun] (cargo/cargos/costo/costos/coste/gastos) (extra*/adicional*/oculto*)
    | sin sorpresas/extras | ni mas ni menos | ni un/1 peso/centavo/dolar/euro mas
    | nada [mas] que (agregar/anadir/cambiar/corregir) | no falta nada
"""

FAREWELL = """
    adios/chao/chau/bye | hasta luego/pronto/entonces | nos vemos | igualmente | cuidese/cuidate
    | que (tenga/tengas/tengan/pase) [un] [muy] buen/buena/bonito/bonita/lindo/excelente dia/tarde
    | que le/te vaya [muy] bien | que este bien | buen dia | saludos
    | [muchas] gracias por (llamar/llamarnos/elegirnos | llamar/elegir [a] @business
      | su/la/tu llamada)
"""

FILLER = "eh/em/ah/oh/mm/mmm/este"

# These promise more words, so a reply cannot end on one.
LINK = "y | bueno | mire | perdon | disculpe | ya"

# After an echo, these ask for agreement as often as they give it: "El martes, verdad".
TAGS = ("verdad", "cierto", "correcto", "vale", "ok", "si", "de acuerdo", "sale", "va")
