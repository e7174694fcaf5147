"""Which of the household's own facts a business is asking for."""

from collections.abc import Iterable

from ambient.call.brief import Particular
from ambient.speech.utterance import words_of

# Other words for the facts that businesses most often want, in every language.
_ALIKE = (
    "date of birth|birth date|birthdate|birthday|dob|born|fecha de nacimiento|geburtsdatum",
    "email|e mail|email address|correo|mailadresse",
    "account number|customer number|numero de cuenta|numero de cliente|kundennummer",
    "insurance|insurer|seguro|versicherung|krankenkasse",
    "last name|surname|family name|apellido|nachname",
    "zip code|zip|postcode|postal code|codigo postal|postleitzahl",
    "license plate|licence plate|number plate|matricula|kennzeichen",
    "order number|numero de pedido|bestellnummer",
)


def named_in(text: str, facts: Iterable[Particular]) -> list[Particular]:
    said = _spaced(text)
    return [fact for fact in facts if any(name in said for name in _names(fact))]


def without(text: str, facts: Iterable[Particular]) -> str:
    """The words that are left when the facts' names are taken out."""
    said = _spaced(text)
    for name in (name for fact in facts for name in _names(fact)):
        said = said.replace(name, " ")
    return said


def _names(fact: Particular) -> list[str]:
    own = _spaced(fact.name)
    groups = ([_spaced(name) for name in group.split("|")] for group in _ALIKE)
    return next((group for group in groups if own in group), [own])


def _spaced(text: str) -> str:
    return f" {' '.join(words_of(text)[1:-1])} "
