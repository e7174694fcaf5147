"""Opt-outs and requests for secrets, in Spanish. They are listened for on every call."""

from ambient.speech.findings import Cue

RULES = {
    "no": "no/nunca/jamas | nunca mas",
    "call": """
        llame/llamen/llames/llameis/marque/marquen/marques/moleste/molesten/molestes/contacte
        | contacten/contactes/hablen/comunique/comuniquen
    """,
    "to_call": "llamar*/marcar*/molestar*/contactar*/hablarnos/hablarme/comunicarse/insistir",
    "calling": "llamando*/marcando*/molestando*/insistiendo/fastidiando/hablando",
    "us": "nos/me/se",
    "list": "lista/listas/base/sistema/registro/registros/contactos/archivo/archivos/agenda",
    "remove": "quit*/borr*/elimin*/saque*/saca*/retir*",
    "want": "quiero/queremos/deseo/deseamos/acepto/aceptamos/autorizo/autorizamos/interesa*",
    "secret": """
        contrasena*/clabe/curp/dni/credenciales | (el/su/tu/un) (nip/pin/iban) | seguro social
        | seguridad social | un solo uso | apellido de soltera | pregunta de seguridad
        | (codigo/clave/numero) de [la/su/tu]
          (verificacion/seguridad/acceso/autorizacion/alarma/puerta)
        | (codigo/clave) de (confirmacion | # digitos | _ digitos) | (su/tu/la) clave
        | clave secreta
        | (numero/numeros/datos/digitos/vencimiento/caducidad/codigo) ... (de/del) [la/su/tu/una]
          (tarjeta/cuenta/banco/pasaporte/licencia)
        | datos bancarios | cuenta bancaria | numero de ruta
        | (digit*/numer*) (de atras/detras | del reverso)
        | (codigo/digitos/clave) ... (llego/llegaron/llegar/envi*/mand*/recibi*/mensaje/sms)
        | (envi*/mand*/llego/llegar/llegado/recibi*) ... un/el codigo
        | ultimos cuatro/4 [digitos] de
    """,
    "press": """
        [,] [por favor] [,] (oprima/pulse/presione/marque) [el/la] [numero/tecla]
          (#/cero/uno/dos/tres/cuatro/cinco/seis/siete/ocho/nueve)
    """,
    "opting_out": "<list> [de no llamar] | llamadas/baja",
    "give": "dig*/dic*/deme/dame/da/dar*/pas*/lea*/lee*/repit*/confirm*/proporcion*/necesit*",
}

PHRASES = {
    Cue.OPT_OUT: """
        <no> [<us>] (vuelva/vuelvan/vuelvas/volvais/volver) a (<to_call> | hablar)
        | <no> [<us>] <call> | no [<us>] (hable/hables) mas | no [<us>] <to_call> mas
        | no [<us>] (este/esten/estes/siga/sigan/sigas/ande/anden) <calling>
        | (deje/dejen/dejes/deja/dejad/dejar/pare/paren/basta | absten*) [ya] de (<to_call>
          | llamadas | (estar*/andar*/seguir*) <calling>)
        | (<remove> | de baja) ... de (su/sus/la/las/tu/esa/vuestra) <list>
        | (<remove>/olvid*/bloque*) (este/nuestro/mi) numero/telefono | <remove> nuestros/mis datos
        | (den*/dem*/dar*/da/dame/de) de baja | no mas llamadas | lista robinson
        | lista de no llamar
        | no [nos/me] <want> [recibir] [mas] [estas/sus | este tipo de] llamadas
        | no [nos/me] <want> que [<us>] <call>
        | no [nos/me] <want> que [<us>] (vuelva*/siga*) [a] <to_call>/<calling>
        | no <want> (ser contactad* | saber [nada] mas de) | (deje*/deja*) [<us>] en paz
        | (vuelve*/vuelva*/sigue*) [a] <to_call>/<calling> ... (denunci*/report*/policia/demand*)
        | (es/sea) la ultima vez que [<us>] (llama*/llame*/marca*) | prohib* [que] [<us>] llam*
    """,
    Cue.SECRET_REQUEST: """
        <secret> | <give> el/ese/su/tu codigo | cual es el codigo | que codigo le
        | (mensaje/mensajito/sms) ... <give> ... (numer*/digitos/codigo)
        | <give> ... numer* ... (mensaje/sms)
        | (necesit*/deme/dame | me da/deja/pasa) una/su tarjeta
        | tarjeta para (apartar/reservar/garantizar)
    """,
}

EXCEPTIONS = {
    Cue.OPT_OUT: """
        no [<us>] <call>
          (antes/despues/hasta/hoy/manana/ahora/ahorita/entre/durante/tan/senor/senora)
        | no [<us>] <call> (por la | en la | a la/las | los/el _) | no se moleste [en] .
        | (no/nunca) (dije/digo/dijimos | he dicho) que no
        | (si/yo/todavia/aun | por que) no [<us>] <call>
        | no (deje/dejen/dejes) de | <list> de espera | no (borre/olvide) este/nuestro/mi
        | no <call> (el/al) (#/uno/dos/cero)
        | para/si ... <opting_out> [_] [_] <press> | <press> para/si ... <opting_out>
    """,
    Cue.SECRET_REQUEST: """
        (no/nunca/jamas) [le/les/te/me/nos/se]
          (pedi*/pid*/necesit*/solicit*/requi*/compart*/de/diga)
          ... <secret>
        | (no/nunca/jamas) [le/les] (pedi*/necesit*) ... (ni/o) [su/el/la] <secret>
        | no (hace falta | es necesari*) ... <secret> | no necesit* una/su tarjeta
        | codigo (postal | de error/falla/area/descuento/promocion/barras | promocional)
        | (su/el) codigo de confirmacion es | (clave/contrasena) del wifi/internet
        | la clave (es/esta)
        | tarjeta de (presentacion/visita) | nuestr* <secret>
        | para/si ... <secret> [_] [_] <press> | <press> para/si ... <secret>
    """,
}
