"""Checks the promises against a call's log.

The audit reads the log and nothing else. It does not see the call record, and it works out for
itself what was played, what was said when, and what the owner allowed. So a fault in a step cannot
book unless the audit has the same fault. The two share only how words are read and said.
"""

from collections.abc import Sequence

from pydantic import ValidationError

from ambient.call.audit import conduct, consent
from ambient.call.audit.breach import Breach
from ambient.call.audit.story import Story
from ambient.call.log import Head, Link
from ambient.call.result import Proof

__all__ = ["Breach", "audit"]


def audit(links: Sequence[Link], head: Head, proof: Proof | None = None) -> list[Breach]:
    """Every breach in the log. With `proof`, also all that stands in the way of booking it."""
    if broken := _broken_link(links, head):
        return [broken]
    try:
        story = Story.read(links)
    except (ValidationError, ValueError) as error:
        return [Breach(None, f"an entry cannot be read: {str(error).splitlines()[0]}")]
    proof = proof or story.booked
    booking = (
        [*consent.clean_yes(story, proof), *conduct.owners_terms(story, proof)] if proof else []
    )
    return [*conduct.disclosure(story, proof), *booking, *conduct.manners(story, proof)]


def _broken_link(links: Sequence[Link], head: Head) -> Breach | None:
    previous = ""
    for number, link in enumerate(links, start=1):
        if link.number != number:
            return Breach(None, f"link {number} is missing or out of place")
        if link.hash != link.digest(previous):
            return Breach(None, f"link {number} does not match its hash")
        previous = link.hash
    if (len(links), previous) != (head.length, head.hash):
        return Breach(
            None, f"the log ends at link {len(links)}, and its head is link {head.length}"
        )
    return None
