"""How a business asks in Spanish for a text message, and gives its number."""

from ambient.speech.receipts import Phrase

PLUS = "mas"

RULES = {
    "text": "(un/el/la) (mensaje [de texto] | mensajito/sms/texto/confirmacion)",
    "send": """
        mandeme/mandame/mandenos/envieme/enviame/envienos/mande/envie | me (manda/envia)
        | (puede/podria) (mandarme/enviarme) | me (puede/podria) (mandar/enviar)
    """,
}

PHRASES = {
    Phrase.COURTESY: """
        si/claro/vale/bueno/perfecto/correcto/adios/pues/eh/ok | por favor | [muchas] gracias
        | de acuerdo | muy bien | esta bien | hasta luego | claro que si
    """,
    Phrase.ASKS_FOR_TEXT: """
        <send> <text> [a este numero] | <text> (por favor | estaria bien) | escribame/escribeme
        | (mandemelo/enviemelo/mandamelo/enviamelo) por (mensaje/sms/texto)
    """,
    Phrase.LEAD_IN: """
        es/el/al/apunte/anote/mandelo/envielo | (mi/el/nuestro) (numero/movil/celular/telefono)
    """,
}
