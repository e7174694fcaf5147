"""How a ticket number, a promised day and "I don't know" are said in Spanish."""

from ambient.speech.cases import Deadline, PromiseWords, Unit
from ambient.speech.tickets import TicketWords

_WORKING = "habil(?:es)?|laborables?|laborales"
_UNITS = {
    Unit.HOUR: "horas?",
    Unit.DAY: f"dias?(?! (?:{_WORKING}))",
    Unit.WORKING_DAY: f"dias? (?:{_WORKING})",
    Unit.WEEK: "semanas?",
    Unit.MONTH: "mes|meses",
}

TICKETS = TicketWords(
    ticket="caso|ticket|tique|referencia|folio|incidencia|expediente|reclamacion|reclamo|reporte"
    "|localizador|confirmacion|seguimiento",
    other_number="telefono|movil|celular|extension|postal|tarjeta|cuenta|pedido|factura|precio"
    "|importe|total|reembolso|direccion",
    is_="es|era|seria|sera",
    link="el|la|numero|pues|con|si",
    correction="no|perdon|perdone|disculpe|digo|mejor dicho|quise decir",
    refusal="no es(?: el)?|y no|en vez de",
    aside="de|para",
    units="|".join(_UNITS.values()),
)

PROMISES = PromiseWords(
    count={"un": 1, "una": 1, "par de": 2},
    units=_UNITS,
    deadlines={
        Deadline.END_OF_DAY: "final del dia",
        Deadline.END_OF_WEEK: "final(?:es)? de (?:la )?semana|esta semana",
        Deadline.END_OF_NEXT_WEEK: "proxima semana|semana (?:que viene|proxima)",
        Deadline.END_OF_MONTH: "fin(?:al|ales)? del? mes(?! que| proximo)|este mes",
        Deadline.END_OF_NEXT_MONTH: "proximo mes|mes (?:que viene|proximo)",
    },
    not_promised_before="no (?:le )?(?:puedo|podemos) (?:prometer|garantizar|asegurar)\\w*|hace"
    "|desde|se envió|buen(?= d[ií]a)",
    but="pero|y",
    not_promised_after="atras|de (?:retraso|garantia)|al dia",
    until="(?:no \\w+ )?hasta|antes de(?=l? )l?",
)

DOES_NOT_KNOW = """
    no [lo] (se/sabemos) (. | si/cuando/que/cuanto/decirle/nada/exactamente/la) | no sabria
    | ni idea
    | no tengo [ni] idea | no estoy segur* | no (le/se) [lo] (puedo/se) decir | no puedo decirle
    | no (tengo/tenemos) (esa/ese) (informacion/dato) | lo desconozco | quien sabe
    | (tendria/tiene/tendra) que (preguntar*/consultar* | hablar con)
"""
KNOWS = "no se si (sabe/sabia/usted)"
