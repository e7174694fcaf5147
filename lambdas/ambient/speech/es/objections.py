"""What can be wrong with a Spanish reply to a read-back."""

from ambient.speech.findings import Objection

# Every word of these is agreeable, and the whole is not.
TRAPS = {
    # With no comma, "si" may be "if": "si son 160 está bien", "está bien si es el martes".
    Objection.CONDITION: """
        si (es/son/queda/serian/voy/vamos/puedo/podemos) [para] @total/@day/@time/@service ...
          (si/bien/vale/perfecto/claro/acuerdo/entonces/adelante/vemos)
        | si (todo/eso/asi) esta/queda ... (entonces/adelante/vemos/esperamos/confirmo/queda)
        | (bien/vale/perfecto/acuerdo/acepto/vemos/esperamos/@total/@day/@time) [,] si
          (es/son/todo/esta/queda/puedo/podemos) _
        | si (puedo/podemos) | si [,] si (es/son/puedo/podemos) [para] @total/@day/@time
        | si [usted] tiene razon _
    """,
    Objection.HEDGE: """
        @start si [,] si [,] (claro/seguro | como no) @end | ah [,] si @end
        | ya le/te confirmo/confirmamos | @start @day [ya] esta reservado/apartado
    """,
    Objection.OTHER_FIGURE: "y @time @end",
}

# These only choose the follow-up. A reply that none of them fits still does not book.
PHRASES = {
    Objection.CHARGE: """
        mas (el/la/los/las/un/una/lo/#) | aparte/extra/extras/adicional*/ademas/recargo/cargo/cobra*
        | piezas/refacciones/material*/iva/impuesto*/gasolina/propina/desplazamiento/traslado
        | anticipo/deposito/enganche/adelanto/senal | mano de obra | por adelantado
    """,
    Objection.RATE: """
        cada | (por/la/el/al) (hora/persona/cabeza/pieza/dia/noche/metro/unidad/cuarto/visita/mes)
    """,
    Objection.CONDITION: """
        pero/aunque/salvo/excepto/depende/dependiendo/mientras/solo/cuando | siempre que/y
        | a menos que | con tal | en cuanto | si (no/me/nos/le/se/hay/paga/tiene/puede)
    """,
    Objection.NEGATION: """
        no/nunca/jamas/tampoco/negativo/incorrecto/mal/falso/equivoc*/imposible/cancel* | para nada
    """,
    Objection.HEDGE: """
        quiza/quizas/creo/supongo/probablemente/aproximadamente/alrededor/unos/ojala/diria/intent*
        | tal vez | a lo mejor | mas o menos | puede ser/que | en principio | por ahi | no se .
    """,
}

EXCEPTIONS = {Objection.NEGATION: "no se .", Objection.CHARGE: "mas o menos"}
