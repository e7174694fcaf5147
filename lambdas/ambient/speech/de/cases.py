"""How a ticket number, a promised day and "I don't know" are said in German."""

from ambient.speech.cases import Deadline, PromiseWords, Unit
from ambient.speech.tickets import TicketWords

_UNITS = {
    Unit.HOUR: "stunden?",
    Unit.DAY: "tag(?:en?|es)?",
    Unit.WORKING_DAY: "(?:werk|arbeits)tag(?:en?|es)?",
    Unit.WEEK: "wochen?",
    Unit.MONTH: "monat(?:en?|s)?",
}

TICKETS = TicketWords(
    ticket="(?:vorgangs|ticket|fall|referenz|bearbeitungs|reklamations|schadens?|bestatigungs)"
    " ?nummer|aktenzeichen|ticket|vorgang|referenz",
    other_number="(?:telefon|ruf|handy|konto|kunden|bestell|rechnungs|karten)nummer|durchwahl"
    "|postleitzahl|pin|preis|betrag|erstattung|adresse",
    is_="ist|lautet|war|ware|unter",
    link="die|der|das|nummer|also|ahm|es|ja",
    correction="nein|entschuldigung|pardon|ich meinte?|sondern|quatsch",
    refusal="nicht(?: die)?|statt",
    aside="fur|zu",
    units="|".join(_UNITS.values()),
)

PROMISES = PromiseWords(
    count={"ein": 1, "eine": 1, "einer": 1, "einem": 1, "einen": 1, "eines": 1},
    units=_UNITS,
    deadlines={
        Deadline.END_OF_DAY: "ende des tages|feierabend",
        Deadline.END_OF_WEEK: "ende der woche|dieser? woche",
        Deadline.END_OF_NEXT_WEEK: "(?:nachste|kommende)[nr]? woche",
        Deadline.END_OF_MONTH: "ende des monats|monatsende|diese[nms] monats?",
        Deadline.END_OF_NEXT_MONTH: "(?:nachste|kommende)[nr] monats?",
    },
    not_promised_before="seit|letzten?|nicht bis|vor(?= \\w+ (?:tag|woche|monat))|schönen",
    but="aber|und|sondern",
    not_promised_after="her|alt|garantie",
    until="bis(?= (?:zum |sp[aä]testens )?[^\\W\\d])(?: zum)?",
)

DOES_NOT_KNOW = """
    (weiss/wissen/wusste) [ich/wir] [es/das] [leider/auch/jetzt] [auch/noch/gar] nicht
    | keine ahnung
    | nicht [ganz/so] sicher | (kann/konnen) ... nicht [genau] (sagen/beantworten) | schwer zu sagen
    | (mussten/mussen) sie ... (fragen/nachfragen) | uberfragt
"""
KNOWS = "nicht [,] ob sie [es/das] (wissen/wussten)"
