"""What earlier calls learnt of a business. It is data, and approves nothing."""

from pydantic import AwareDatetime

from ambient.call.result import Outcome
from ambient.call.terms import Terms
from ambient.frozen import Frozen


class Recollection(Frozen):
    business: str
    phone: str = ""
    at: AwareDatetime
    job: str
    outcome: Outcome
    quote: Terms | None = None
    language: str | None = None
    """The one that a person there spoke."""
    ways: dict[str, tuple[str, ...]] = {}
    """For each aim, the labels of the options that led through their menu to a person."""
