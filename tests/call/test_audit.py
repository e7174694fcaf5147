"""`Book` trusts the log alone, and refuses one that lacks any part of the proof."""

import pytest

from ambient.call import log
from ambient.call.audit import audit
from ambient.call.events import Answered, Interrupted, Played, Speech, SpeechBegan
from ambient.call.log import Dialling, Head, LimitChecked, Received, Reported
from ambient.call.move import Given
from ambient.call.result import Ending
from ambient.call.steps.closing import book
from tests.support import OVER_THE_LIMIT, YES, Talk, usd


@pytest.fixture(scope="module")
def talk():
    return Talk([OVER_THE_LIMIT], answers=["book"])


def rewritten(talk, change):
    """A log whose chain is whole, but in which `change` has replaced each entry with any number."""
    head, links = Head(), ()
    for link in talk.memory.links:
        entry = link.read()
        entries = [] if isinstance(entry, Reported) else change(entry)
        head, more = log.extend(head, entries, talk.call.created_at.fromisoformat(link.at))
        links += more
    return head, links


def run_book(talk, change=lambda entry: [entry], **proof):
    head, links = rewritten(talk, change)
    call = talk.call.but(log=head, booking=None, result=None, proof=talk.call.proof.but(**proof))
    return book(call, Given(now=talk.result.at, log=links))


def came(entry, kind, words=""):
    event = entry.event if isinstance(entry, Received) else None
    return isinstance(event, kind) and words in getattr(event, "text", "")


def without(is_dropped):
    return lambda entry: [] if is_dropped(entry) else [entry]


def after_the_yes(make):
    return lambda e: [e, make(e.event.at)] if came(e, Speech, YES) else [e]


def test_book_writes_a_whole_record(talk):
    assert run_book(talk).effects[0].booking == talk.result.booking


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (without(lambda e: came(e, Played, "transcribed")), "the disclosure did not play"),
        (without(lambda e: isinstance(e, LimitChecked)), "were not checked"),
        (without(lambda e: came(e, Answered)), "did not approve $180"),
        (without(lambda e: came(e, Played, "eighty")), "did not play to its end"),
        (without(lambda e: came(e, Speech, YES)), "never said the reply"),
        (without(lambda e: came(e, SpeechBegan)), "not known to have begun after"),
        (
            after_the_yes(lambda at: Received(event=Speech(id="x", at=at, text="Plus tax."))),
            "which adds a charge",
        ),
        (
            lambda e: (
                [e, Received(event=Interrupted(id="x", at=e.event.at))]
                if came(e, Played, "eighty")
                else [e]
            ),
            "did not play to its end",
        ),
        (lambda e: [e, e] if isinstance(e, Dialling) else [e], "dialled twice"),
    ],
)
def test_book_refuses_a_record_that_lacks_its_proof(talk, change, reason):
    move = run_book(talk, change)
    assert (move.effects, move.call.booking, move.call.ending) == ((), None, Ending.NOT_PROVEN)
    assert reason in move.entries[0].reason


def test_book_refuses_a_reply_that_is_not_a_clean_yes(talk):
    def hedged(entry):
        is_yes = came(entry, Speech, YES)
        return [Received(event=entry.event.but(text="Yes, I guess.")) if is_yes else entry]

    assert (
        "the reply is not sure" in run_book(talk, hedged, reply="Yes, I guess.").entries[0].reason
    )


def test_book_refuses_terms_other_than_those_read_back(talk):
    move = run_book(talk, terms=talk.terms.but(total=usd(140)))
    assert "does not say 'at one hundred forty dollars in total'" in move.entries[0].reason


def test_a_changed_a_missing_and_a_dropped_last_link_are_named(talk):
    links, head = list(talk.memory.links), talk.call.log
    changed = links[4].but(entry=links[4].entry | {"note": "x"})
    assert audit(links, head) == []
    assert "link 5 does not match" in str(audit([*links[:4], changed, *links[5:]], head)[0])
    assert "link 5 is missing" in str(audit([*links[:4], *links[5:]], head)[0])
    assert "the log ends at link" in str(audit(links[:-1], head)[0])
