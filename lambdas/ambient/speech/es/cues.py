"""What a Spanish line does, apart from its figures. A match that overlaps an exception is void."""

from ambient.speech.findings import Cue

RULES = {
    "cant": "no [se/le/te/lo/les] [lo] (puedo/podemos/podria/podriamos/sabria)",
    "whose": "el/la/su/tu/un/una/algun",
    # The ways of asking for a fact, which is named next.
    "ask": """
        cual (es/seria) | me (da/das/dice/deja/regala/proporciona/indica/confirma/repite/pasa)
        | me (puede/podria) (dar/decir/dejar/indicar) | deme/digame/dame/necesito/necesitamos
        | tiene
    """,
    "moment": "momento/momentito/momentico/segundo/segundito/minuto/minutito/instante",
    "robot": "robot/bot/maquina/computadora/ordenador/grabacion/ia/alexa | inteligencia artificial",
    "human": "persona/humano/humana/real | ser humano | alguien real",
    "price": "precio/precios/presupuesto/cotizacion/costo/coste/total/cifra",
    "extra": """
        piezas/pieza/refaccion*/repuesto*/material*/iva/impuesto*/desplazamiento/traslado/visita
        | gasolina/propina/envio/salida | mano de obra
    """,
    "fee": """
        si cancela* ... (cobra*/paga*) | prepago
        | deposito/anticipo/enganche/adelanto/fianza | una senal | por adelantado
        | (cargo/cuota/tarifa/penalizacion/cobro) (por/de) (cancela*/reserva*)
    """,
    "opening": ". [y/pero/oiga/perdon/disculpe/bueno/si/entonces]",
}

PHRASES = {
    Cue.HOLD: """
        un <moment> | espere/espereme/espera/esperame/aguarde/permitame/permiteme | no [me] cuelgue
        | (dejeme/dejame/deje
          | voy a) (ver/checar/mirar/consultar/comprobar/preguntar/revis*)
        | no se retire | (permanezca/mantengase) en [la] linea | . momento/momentito .
    """,
    Cue.TRANSFER: """
        (le/lo/la/te) (paso/comunico/pongo) con/a/al | (le/lo/la/te) (transfiero/comunico)
        | se (lo/la) paso | voy a (transferir*/comunicarl*) | voy a pasar* con
    """,
    Cue.GREETING: """
        . hola/alo/buenas | buenos dias | buen dia | @start bueno/diga/digame @end | . bueno ?
        | (en que | como) [le/lo/la/te] (puedo/podemos) (ayudar*/servir*) | a sus ordenes
        | . [le] (habla/atiende) _ | . diga/digame .
    """,
    Cue.REPEAT: """
        . mande . | . [perdon] (como/que) ? | @start (perdon/disculpe) ? | como (dijo/dice)
        | que dijo
        | repetir*/repita*/repite* | otra vez [por favor] . | se (corta/corto)
        | mas despacio
        | no [le/lo/la/te/se] (entendi/escuche/oi/oigo/escucho/escucha/oye/entiendo)
    """,
    Cue.ASKS_IF_ROBOT: """
        (es/eres | hablo/hablando con) [usted/esto] [un/una] <robot>
        | (eres | es usted | usted [no] es) [un/una] <human>
        | (hablo/hablando) con [un/una] <human> | . es (un/una) <human> | . es real/humano/humana
    """,
    Cue.ASKS_WHO: """
        quien (habla/llama/es/eres) | de parte de quien | con quien (hablo/tengo)
        | de donde (llama/habla)
        | de que (empresa/compania) | . de parte ?
    """,
    Cue.ASKS_NAME: """
        a nombre de quien | (que/cual) nombre | <ask> <whose> nombre/apellido | como se llama
        | <opening> [<whose>] nombre (? | por favor | y | completo) | para quien (es/seria)
        | y [su] nombre
    """,
    Cue.ASKS_ADDRESS: """
        que (direccion/domicilio) | <ask> <whose> direccion/domicilio/ubicacion
        | y [la/su] direccion
        | <opening> [<whose>] direccion/domicilio (? | por favor | y)
        | donde (vive/viven/es/seria/queda/esta/estan | se encuentra/ubica) | adonde | a donde
    """,
    Cue.ASKS_PHONE: """
        que (numero/telefono) | <ask> <whose> numero/telefono/celular/movil
        | y [su/un] telefono/numero
        | <opening> [<whose>] (telefono/numero) (? | por favor | de contacto/telefono)
    """,
    Cue.ASKS_JOB: """
        (cual es el | que) (problema/motivo) | que (necesita/necesitan/pasa/ocurre/servicio/trabajo)
        | que le (pasa/ocurre) | de que se trata | que tipo de | para que es | cuantas personas
        | en que [le/lo/la/te] (puedo/podemos) (ayudar*/servir*) | para cuantos | que hay que
    """,
    Cue.ASKS_WHEN: """
        para cuando | cuando
          (le/les/te/quiere/quieren/puede/podria/seria/lo/prefiere/necesita/desea)
        | que (dia/dias/hora/fecha/horario) | . cuando ? | manana o [por/en] [la] tarde
    """,
    Cue.ASKS_BUDGET: """
        (cual es su/el | que | tiene [un/algun] | cuanto es su) (presupuesto/limite)
        | cuanto ... (pagar/gastar/ofrece)
    """,
    Cue.ASKS_CONSENT: """
        (le/les/te) (parece/conviene/sirve/funciona/interesa/acomoda)
        | (le/les/te) (viene/va/queda) bien
        | (esta bien [asi] | de acuerdo | vale | sale) ?
        | quiere que [se] [lo/la/le] (agend*/reserv*/apunt*)
        | (lo/la) (agendo/agendamos/reservo/apunto/anoto) ?
    """,
    Cue.ASKS_IF_DONE: """
        algo mas [_] (? | @end) | (es/seria) todo ?
    """,
    Cue.QUESTION: """
        ? | <opening> (cual/cuales/quien/cuanto/cuanta/cuantos/cuantas/donde) | verdad .
        | <opening> (tiene/quiere/puede/necesita/desea) usted | algo mas
    """,
    Cue.AGREES: """
        . [bueno/pues/ah] (si/claro/vale/ok/okay/sale/va/dale/perfecto/correcto/hecho/andale/orale)
        | de acuerdo | esta bien | por supuesto | trato hecho | (sin | no hay) problema | acepto
        | me parece bien | (puedo/podemos) hacer (eso/ese) | (puedo/podemos) hacerlo
        | se lo dejo en eso
    """,
    Cue.REFUSES: """
        . [pues/uy/bueno] no . | <cant> | no se puede | imposible | no es (posible/negociable)
        | (muy/demasiado) (poco/bajo) | precio [es] fijo | lo (minimo/menos) | no me (sale/conviene)
        | ni hablar | no (hacemos/damos) descuento*
    """,
    Cue.OBJECTS: """
        no (quiero/acepto/autorizo/consiento) ... (grab*/transcri*) | no [me] (grabe/graben)
        | no (hablo/hablamos/atiendo/atendemos) (con/a) [un/una] (robot*/maquina*)
        | (prefiero/quiero) hablar con (una persona | _ directamente)
    """,
    Cue.CANNOT_HELP: """
        no (aceptamos/tomamos) (reservas/reservaciones/citas)
        | numero (equivocado/incorrecto) | se (equivoco | ha equivocado) | esta equivocado de
        | no (hacemos/hago/ofrecemos/reparamos/arreglamos/manejamos/cubrimos) _ | no nos dedicamos
        | <cant> ayudar* | no (damos/prestamos) [ese] servicio | fuera de nuestra (zona/area)
        | no (aceptamos/tomamos | estamos aceptando/tomando) (nuevos _ | _ nuevos)
    """,
    Cue.NO_PRICE: """
        <cant> (dar*/decir*) [un/el/una] <price> | <cant> (cotizar* | decir* cuanto) | depende
        | <cant> (decir*/saber*) ... (hasta/sin) | no (damos/doy/tengo/tenemos/hay) [un] <price>
        | (tengo/tendria/tenemos/hay/habria) que (verlo/verla/revisarlo/revisarla) | no se cuanto
    """,
    Cue.EXTRA_CHARGE: """
        mas [el/la/los/las] <extra> | mas lo (que/de) | aparte | por separado | recargo
        | (es/son/cobra/cobran/cuesta/cargo/costo/#) (extra/adicional*)
        | no [esta/estan/va/van] inclu*
        | sin (incluir/contar) | sin [el/la/los/las] <extra> | solo [la] mano de obra
    """,
    Cue.ALL_INCLUSIVE: """
        todo incluido | (incluye/cubre) todo | <extra> [ya] [esta/estan] incluid* | con todo
        | (incluye/incluyendo) [el/la/los/las] <extra> | precio (final/cerrado)
        | (sin | no hay) [ningun] (cargo*/costo*/coste*) (extra*/adicional*/oculto*)
        | con [el/la/los/las] <extra> ... total
    """,
    Cue.FREE: """
        (es/sale/seria) (gratis/gratuito/gratuita) . | . gratis . | sin costo/coste/cargo @end
        | no cuesta nada .
    """,
    Cue.FEE: "<fee>",
    Cue.MOVES_TIME: """
        (hora/hueco/horario) ya (esta/se) (ocup*/fue)
        | (puede/podemos/mejor) ... mas (tarde/temprano)
    """,
    Cue.DATE_OPEN: """
        (no se | <cant> decir*) [todavia/aun] (cual | que fecha/semana) | fecha [esta] por confirmar
        | (no tengo/tenemos/hay | <cant> dar*/confirmar*) [una/la] fecha | confirm* la fecha
    """,
    Cue.CALL_BACK: """
        llameme/llamenos/llamame/marqueme/marquenos | (vuelva/vuelve) a (llamar*/marcar*)
        | (llame/llama/marque) (luego/despues/manana | mas tarde) | <cant> esperar
        | me (llama/avisa)
        | tengo que colgar
    """,
}

EXCEPTIONS = {
    Cue.HOLD: "(lo/la/le/los/les/te/se) espera | (lista/sala) de espera",
    Cue.GREETING: "que tenga [un] buen dia | . habla (ingles/espanol/usted/con)",
    Cue.REPEAT: "(que/como) (nombre/dia/hora/direccion) | (repite/repetir*) <whose> _",
    Cue.ASKS_WHO: "(para | nombre de) quien",
    Cue.ASKS_WHEN: "(se/decir*/depende/confirm*/aviso) [de/todavia/aun] [a] que/cuando",
    Cue.QUESTION: "(es/de/la) verdad",
    Cue.AGREES: """
        no (esta/acepto/puedo/podemos/me | estoy de) | claro que no
        | (esta bien [asi] | de acuerdo) ?
        | . si (no/quiere/paga/hay/necesita/le/me/usted)
    """,
    Cue.CANNOT_HELP: """
        no _ [los/el/por/en] [la] (descuento*/rebaja*/presupuesto*/precio*/cotizacion*/#/menos/nada)
        | no _ [los/el/por/en] [la]
          (lunes/martes/miercoles/jueves/viernes/sabado*/domingo*/fines/tarde)
        | no _ (eso/ese) (por/precio) | no _ [el/la/los/las] <extra> | no _ ... pero
    """,
    Cue.EXTRA_CHARGE: """
        (sin/no/nada/ningun) [hay/se] [ningun] [_] (extra/adicional*/aparte/recargo)
    """,
    Cue.ALL_INCLUSIVE: "no [esta/estan/es] (inclu*/cubre/todo) | con todo gusto",
    Cue.FEE: "(sin/no) [se/le] [_] [_] [un/ningun] <fee>",
    Cue.CALL_BACK: "(no/nunca) [nos/me] (vuelva/llame/marque)",
}
