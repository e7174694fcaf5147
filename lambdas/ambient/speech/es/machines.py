"""What Spanish recordings say, and what a person says on picking up."""

from ambient.speech.machines import Sign

REPEATED = "si no vale claro bueno ya hola diga gracias espere"

RULES = {
    "tone": "tono/senal/pitido/bip",
    "mailbox": "buzon/contestador/contestadora | correo de voz",
    "staff": "agente*/operador*/asesor*/ejecutivo*/representante*/lineas",
    "robot": """
        robot/robots/bot/maquina/grabacion/robollamada* | (llamada*/sistema) automati*
    """,
    "no_robot": """
        [usted] (es/eres) [usted] [un/una] (humano/humana | ser humano | persona (real/humana/.))
        | [usted/esta/esto] no (es/eres | se trata de) [usted] [un/una] <robot>
    """,
    "asks_for_number": """
        (deje/deja/dejenos/dejeme/dejame/dejanos) (su/tu/sus/tus) (nombre/numero/datos)
    """,
    "invites_message": """
        (deje/deja/dejen/dejad/dejenos/dejeme/dejame/dejanos/grabe/graba) [su/tu/un/el] mensaje
        | (despues | al oir/escuchar | cuando oiga/suene | tras) [de] [oir/escuchar] [del/el/la]
          <tone>
    """,
    "refuses_messages": """
        <mailbox> ... (lleno | no [ha sido | esta] (configurado/activado/activo))
        | no (admite/acepta/recibe/aceptamos | puede recibir) [mas/nuevos] mensajes
        | no (deje/dejen) mensaje/mensajes
    """,
    "offers_help": """
        (en que | como) [le/lo/la/te] puedo (ayudar*/servir*)
    """,
    "picks_up": """
        (en que | como) [le/lo/la/te] (puedo/podemos) (ayudar*/servir*/atender*)
        | . (diga/digame/alo) . | bueno ? | hola ? | (le/te) (atiende/habla) _ | mi nombre es _
        | . (habla/soy) _ . | (sigue/sigues/esta) (ahi | en [la] linea) [?] . | me (oye/escucha) .
        | ya (estoy (aqui | de vuelta | con usted) | volvi/regrese) | con quien (hablo | tengo el)
        | (perdon/perdone/disculpe) [por] la (espera/demora) | ya [lo] (revise/mire/consulte)
        | ya [lo] he (mirado/revisado/consultado/comprobado) | a sus ordenes
    """,
}

PHRASES = {
    Sign.VOICEMAIL: """
        (deja/deje) tu/su recado | <invites_message> | <asks_for_number>
        | (este es el | llamado al | transferida al | bienvenido al) <mailbox>
        | @start buzon de voz | no (podemos/puedo/puede) (atender*/contestar*/responder) [a]
          (su/tu/la llamada | en este momento | ahora [mismo] .)
        | (momento/momentos) no (podemos/puedo) (atenderle/atenderte/atenderlo/contestar)
        | (numero/telefono/movil) ... (llama/marco/marcado) (no esta disponible | esta apagado)
    """,
    Sign.NO_MESSAGES: """
        <refuses_messages>
        | (numero/linea) ... (no existe | fuera de servicio | no esta en servicio)
        | (numero/linea) ... (ha sido | esta) (desconectad*/suspendid*)
        | (momento/momentos/actualmente) [,] (estamos | nuestra* _ esta*) cerrad*
        | cerrad* por (vacaciones/festivo) (hasta/del)
        | (llama/llamado/llamando) fuera de [nuestro] horario
        | (llame/llamenos/llamar/llamarnos) [de nuevo] (en/durante | dentro de) [nuestro/el] horario
    """,
    Sign.SCREENER: """
        (filtro/filtrado/filtrar) [de] llamadas | servicio de (filtro/filtrado)
        | (diga/di/dice/dices/indique/indica/graba/grabas/grabe) (su/tu) nombre y [el]
          (motivo | por que)
        | si esta persona esta disponible | asistente de llamadas
        | (diga/di/indique/indica) quien (es/eres/llama) y (por que | el motivo)
    """,
    Sign.CHALLENGE: """
        (demostr*/demuestr*/confirm*/verifi*/comprob*/comprueb*/probar/pruebe/prueba/asegur*)
          [de] que (<no_robot> | (es/eres) [usted] una persona)
        | si <no_robot> | si [usted/esta] (es/eres) [un/una] <robot> [,] (cuelgue/cuelga)
        | (diga/di/repita) [,] (soy [un/una] (humano/humana/persona) | no soy [un/una] <robot>)
        | <no_robot> [?] (pulse/oprima/marque/presione) | verificacion (humana | anti robot*)
        | (para (evitar/reducir) | debido a | bloquea/bloqueamos/filtra | protegid* contra) ...
          (robollamadas | llamadas (automati* | [de] spam))
    """,
    Sign.QUEUE: """
        (su/tu) llamada es [muy] importante | <staff> (estan | se encuentran) ocupad*
        | (primer/proximo/siguiente) <staff> disponible | tiempo (estimado | de espera estimado)
        | tiempo de espera [aproximado] es | (posicion/lugar/numero) [_] en la (cola/fila)
        | (sera atendid* | le atenderemos | lo atenderemos | le atendera) (en/lo/por)
        | en breve ... (atendid*/atenderemos/atendera)
        | no cuelgue [, por favor] ... (atendemos/atenderemos/atendera/atendid*)
        | (llamadas/personas) (por delante . | delante de usted | antes que usted)
        | (permanezca/mantengase/continue) (en/a) [la]
          (linea/espera)
        | . sabia [usted] que | (visite/visita) (nuestra/nuestro) (pagina/web/sitio)
        | pregunte por nuestr* | siganos en | descargue nuestra
    """,
    Sign.ANNOUNCEMENT: """
        (llamada/conversacion) (puede/podra/podria/sera/esta | va a) [ser/siendo] (grabada/monitor*)
        | (fines/motivos) de calidad | escuche (atentamente | con atencion)
        | (opciones/menu) (ha/han) cambiado | cuelgue y (marque/llame) [al/el] #/nueve/uno
        | si conoce (la | el numero de) extension
    """,
    Sign.INVALID_CHOICE: """
        (opcion/seleccion/extension) ... (invalida/incorrecta | no [es] valida)
        | no es una opcion valida | no (hemos/he | se ha) (recibido/detectado/entendido)
          (su/ninguna) (seleccion/opcion/respuesta)
    """,
    Sign.ASKS_REASON: """
        en (pocas | unas [pocas]) palabras | puede decir cosas como
        | (diga/digame/diganos/indique/describa/explique) brevemente
        | (diga/indique/describa) el motivo de su (llamada/consulta)
    """,
    Sign.MUSIC: "ay [,] ay [,] ay [,] ay | besame | te (quiero/amo) (tanto | mi amor) | mi corazon",
    Sign.PERSON: """
        <picks_up> | @start [si] [,] (hola/bueno | buenos dias | buenas [tardes/noches]) @end
        | @start gracias por esperar
    """,
}

EXCEPTIONS = {
    Sign.VOICEMAIL: "(quiere/desea/gusta) que [le] deje | no deje",
    Sign.PERSON: "(habla/soy) (espanol/ingles/yo/un/una) | (no/se) habla | (que/esta) bueno",
}
