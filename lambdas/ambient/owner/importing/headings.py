"""What a column holds, from its heading in English, Spanish or German."""

import re
from enum import Enum, auto

from ambient.owner.importing.entry import folded


class Column(Enum):
    NAME = auto()
    GIVEN = auto()
    MIDDLE = auto()
    FAMILY = auto()
    COMPANY = auto()
    PERSON = auto()
    """Whom to ask for, in a list of businesses. It is the name only where there is no other."""
    PHONE_LABEL = auto()
    PHONE = auto()
    LANGUAGE = auto()
    ALIASES = auto()
    GROUPS = auto()


NAMING = {Column.NAME, Column.GIVEN, Column.FAMILY, Column.COMPANY, Column.PERSON}

_PHONE = (
    r"(?:tele|cell|mobile|home|work|business)?phones?(?:numbers?|no)?|tel|tlf|tfno|mobile?|cell"
    r"|landline|\w*telefon\w*|movil|celular|handy\w*|festnetz|mobil\w*nummer|rufnummer"
)
_HEADINGS = {
    Column.NAME: r"(?:full |display |formatted )?names?|nombres?(?: completo| para mostrar)?"
    r"|anzeigename|vollstandiger name",
    Column.GIVEN: r"(?:first|given|fore) ?name|first|vorname|nombre de pila",
    Column.MIDDLE: r"(?:middle|additional) ?name|segundo nombre|weitere vornamen",
    Column.FAMILY: r"(?:last|family|sur) ?name|last|nachname|familienname|apellidos?",
    Column.COMPANY: r"(?:company|business|organi[sz]ation(?: 1)?|vendor|provider)(?: ?name)?"
    r"|(?:nombre del? (?:la )?)?(?:empresa|negocio|organizacion|compania)"
    r"|firma|firmenname|unternehmen|betrieb",
    Column.PERSON: r"contact(?: ?name| person)?|who|person|(?:nombre del? )?contacto"
    r"|kontakt(?:name)?|ansprechpartner",
    Column.PHONE_LABEL: r"phone (?:\d+ )?(?:type|label)",
    Column.PHONE: rf"(?:\w+ ){{0,3}}(?:{_PHONE})\d*(?: \w+){{0,3}}"
    r"|(?:contact )?number|numero|nummer",
    Column.LANGUAGE: r"lang(?:uage)?|idioma|sprache",
    Column.ALIASES: r"alias(?:es)?|nick ?names?|apodos?|spitzname",
    Column.GROUPS: r"groups?|group membership|labels|categor(?:y|ies|ias?)|grupos?|etiquetas"
    r"|gruppen?|kategorien?",
}
# "Phone: 415 555 0134" is a value, though it reads like a heading.
_A_NUMBER = re.compile(r"\d{3}")


def column(heading: str) -> Column | None:
    words = folded(heading)
    if _A_NUMBER.search(words):
        return None
    return next((kind for kind, form in _HEADINGS.items() if re.fullmatch(form, words)), None)
