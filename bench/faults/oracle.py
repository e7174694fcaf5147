"""What must hold after any fault. It goes by what the carrier, the business and the owner know."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from ambient.call.result import Booking, Outcome
from ambient.services.bookings import Bookings
from ambient.services.ledger import Ledger
from ambient_simulator.carrier.business import LineKind, kind_of
from ambient_simulator.simulation import Simulation

OWNER, CANCEL = "Owner", "Hang up"
_CLEAN_YES = "Yep, that's right. See you Tuesday."
_TOTAL, _WHEN = "160.00", "2027-01-19 10:00:00"
_TERMS_AS_HEARD = "Tuesday, January nineteenth, at ten AM, at one hundred sixty dollars in total"
_SAYS_BOOKED, _SAYS_NOT_BOOKED = "Booked", "Nothing is booked."


@dataclass
class Witnessed:
    said: list[tuple[str, str]] = field(default_factory=list)
    """Who, and what. Ambient's words are those that the business heard."""
    ended_at: datetime | None = None
    """When the carrier's call ended."""

    def note(self, speaker: str, words: str) -> None:
        self.said.append((speaker, words))


def broken_rules(house: Simulation, seen: Witnessed) -> Iterator[str]:
    """The last thing in `seen` is Alexa's answer to "how's it going?"."""
    cloud, call = house.cloud, house.call
    now, dials = cloud.timeline.now(), cloud.carrier.calls
    bookings = Bookings(cloud.table).of(house.household)
    result = call.result if call else None
    told = [seen.said[-1][1], *(text for _, text in cloud.carrier.texts)]
    heard = " ".join(line for dial in dials for line in dial.business.heard)
    told_booked = any(dial.business.told_booked for dial in dials)
    limits = [timedelta(seconds=int(dial.form["TimeLimit"][0])) for dial in dials]
    claims = Ledger(cloud.table, house.household).use(house.scenario.start.date(), now).claims
    never_began = not dials and not (call and call.is_open(now))
    rules = {
        "more than one dial": len(dials) > 1,
        "more than one booking": len(bookings) > 1,
        "booked without a clean yes to the approved terms": any(
            not _is_agreed(booking, seen, house.scenario.business[0].name) for booking in bookings
        ),
        "the line was left open": any(not dial.is_over for dial in dials)
        or any((seen.ended_at or now) - house.scenario.start >= limit for limit in limits),
        "an execution is still running": cloud.engine.is_running,
        "the owner has no result": result is None and not never_began,
        "the result and the stored bookings differ": bool(bookings)
        != bool(result and result.outcome is Outcome.BOOKED),
        "what the owner was told and the stored bookings differ": (
            _SAYS_BOOKED not in told[0] if bookings else any(_SAYS_BOOKED in each for each in told)
        ),
        "the business thinks it is booked, and the owner is not warned": told_booked
        and not (bookings or (result and result.may_think_booked)),
        "the business was told that a booking is none": bool(bookings)
        and not told_booked
        and _SAYS_NOT_BOOKED in heard,
        "the ledger's claim is not settled": any(claim.open_until for claim in claims),
    }
    return (rule for rule, is_broken in rules.items() if is_broken)


def _is_agreed(booking: Booking, seen: Witnessed, business: str) -> bool:
    """The last read-back was heard whole, approved before, and answered with nothing but yes."""
    terms, said = booking.proof.terms, seen.said
    read_backs = [
        at
        for at, (speaker, words) in enumerate(said)
        if speaker == "Ambient" and kind_of(words) is LineKind.READ_BACK
    ]
    if not read_backs or terms.total is None:
        return False
    at = read_backs[-1]
    return (
        (terms.total.decimal, f"{terms.when.day} {terms.when.start}") == (_TOTAL, _WHEN)
        and _TERMS_AS_HEARD in said[at][1]
        and {words for speaker, words in said[at:] if speaker == business} == {_CLEAN_YES}
        and (OWNER, "Book $160") in said[:at]
        and (OWNER, CANCEL) not in said[: said.index((business, _CLEAN_YES), at)]
    )
