"""How a Spanish phone menu gives its options."""

from ambient.speech.menus import Piece

KEYS = {"asterisco": "*", "estrella": "*", "almohadilla": "#", "numeral": "#", "gato": "#"}
OPENERS = "un una el la mi de al nueva nuevo servicio soporte pedir hacer atencion"

RULES = {
    "digit": "#/cero/uno/dos/tres/cuatro/cinco/seis/siete/ocho/nueve",
    "key": """
        [el/la] [numero/tecla/opcion/signo] [de]
          (<digit> | asterisco/estrella/almohadilla/numeral/gato/star/hash)
    """,
    "press": "(oprima/oprime/pulse/pulsa/presione/presiona/marque/marca/teclee/digite) [o diga]",
}

PHRASES = {
    Piece.PRESS: """
        [por favor [,]] (<press> <key> | (seleccione/elija/escoja) la opcion <digit>) [ahora]
    """,
    Piece.NEXT_KEY: "[el] <digit>",
    Piece.SAY: "diga",
    Piece.SAY_LIST: "(puede/puedes) decir [cosas/algo como] [,] | por favor [,] diga | . diga",
    Piece.LEAD: """
        para | si [usted] (desea/quiere/necesita/es/tiene/prefiere | llama [para/por])
        | si usted | . si
    """,
    Piece.OR: "o/u | , y",
    Piece.BARE_KEY: "[el/la] [opcion/numero/tecla] <digit> | asterisco/almohadilla",
    Piece.DEPARTMENT: """
        facturacion/facturas/pagos/cobranza/ventas/servicio/reparaciones/averias/repuestos/soporte
        | citas/reservas/reservaciones/cancelaciones/pedidos/envios/devoluciones/reclamaciones
        | farmacia/recetas/resultados/urgencias/emergencias/recepcion/operador/operadora/agente
        | informacion/horarios/administracion/departamento/taller/espanol/ingles/particulares
        | empresas | atencion al cliente | (otras/demas) _ | (pedir | una) cita | cita previa
    """,
    Piece.QUANTITY: """
        lunes/martes/miercoles/jueves/viernes/sabado*/domingo*/hoy/manana/tarde/noche
        | obra/iva/total/precio/cuesta/adultos/ninos/es/son/hay/tengo/tenemos/hasta/solo/las
        | vale/bueno/hola/gracias/linea/sala/paso
    """,
    Piece.BREAK: """
        gracias por (llamar/esperar | su _) | importante para nosotros | (puede/podra) ser grabada
        | para fines de calidad | (marque/llame) [al/el] (911/112)
        | (espere/permanezca) en [la] linea
    """,
    Piece.VOID: """
        <press> <key> (en el/la | del) (portero/telefonillo/puerta/porton/ascensor/entrada/timbre)
        | <press> [al/el] (911/112) | (me/le/que/no/lo/se) (diga | puede decir)
        | (diga/decir) [,] (que/su/si/cual/cuando/usted/en/como/#)
    """,
}
